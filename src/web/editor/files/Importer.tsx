import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { baseNameOf } from '../../../battle/files/format.ts';
import type { BattleData } from '../../../battle/index.ts';
import { FileButton } from '../../kit/FileButton.tsx';
import { useText } from '../../kit/language.tsx';
import { Remarks, type ImportOutcome } from '../common/Remarks.tsx';
import { importBattle, remarksOn, type Imported } from './exchange.ts';

interface Props {
  /** It supplies the rest, when only parts of a battle are chosen. */
  readonly base: BattleData;
  /** Called even with faults, if they can be mended in the editor. */
  readonly onRead: (data: BattleData, hasRemarks: boolean) => void;
}

export function Importer({ base, onRead }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const [last, setLast] = useState<Imported | 'unreadable' | null>(null);
  const take = async (files: File[]): Promise<void> => {
    const imported = await importBattle(files, base).catch(() => null);
    setLast(imported ?? 'unreadable');
    if (imported?.data) onRead(imported.data, remarksOn(text, imported).length > 0);
  };
  const outcomeOf = (imported: Imported | 'unreadable'): ImportOutcome => {
    const refused = t('app.editor.files.refused');
    if (imported === 'unreadable') return { heading: refused, lines: [t('app.home.unreadableFile')] };
    const files = imported.read.map(baseNameOf).join(', ');
    return {
      heading: imported.data ? t('app.editor.files.read', { files }) : refused,
      lines: remarksOn(text, imported),
    };
  };
  return (
    <>
      <div class="tabs">
        <FileButton
          name="battle-files"
          takes="files"
          label={t('app.editor.files.importFiles')}
          onFiles={(files) => void take(files)}
        />
        <FileButton
          name="battle-folder"
          takes="folder"
          label={t('app.editor.files.importFolder')}
          onFiles={(files) => void take(files)}
        />
      </div>
      <Remarks outcome={last && outcomeOf(last)} />
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BattleData, Checked, Fault } from '../../../battle/index.ts';
import { describeFault } from '../../../text/index.ts';
import { useText } from '../../language.tsx';
import { FileButton } from '../FileButton.tsx';
import { Remarks } from '../Remarks.tsx';
import { importBattle } from './exchange.ts';

interface Props {
  /** It supplies what loose files lack. A folder must be whole. */
  readonly base: BattleData;
  /** Called even with faults, if they can be mended in the editor. */
  readonly onRead: (data: BattleData, faults: readonly Fault[]) => void;
}

export function Importer({ base, onRead }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const [last, setLast] = useState<Checked | 'unreadable' | null>(null);
  const take = async (files: File[], from?: BattleData): Promise<void> => {
    const read = await importBattle(files, from).catch(() => null);
    setLast(read ?? 'unreadable');
    if (read?.data) onRead(read.data, read.faults);
  };
  const outcome = last && {
    heading: t(last !== 'unreadable' && last.data ? 'app.editor.files.read' : 'app.editor.files.refused'),
    lines:
      last === 'unreadable'
        ? [t('app.home.unreadableFile')]
        : last.faults.map((fault) => describeFault(text, fault)),
  };
  return (
    <>
      <div class="tabs">
        <FileButton
          name="battle-files"
          takes="files"
          label={t('app.editor.files.importFiles')}
          onFiles={(files) => void take(files, base)}
        />
        <FileButton
          name="battle-folder"
          takes="folder"
          label={t('app.editor.files.importFolder')}
          onFiles={(files) => void take(files)}
        />
      </div>
      <Remarks outcome={outcome} />
    </>
  );
}

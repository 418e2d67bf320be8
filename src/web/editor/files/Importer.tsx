import type { JSX } from 'preact';
import type { BattleData } from '../../../battle/index.ts';
import { FileButton } from '../../kit/FileButton.tsx';
import { useText } from '../../kit/language.tsx';
import { ImportReport } from '../common/ImportReport.tsx';
import { reportLinesOf, type Imported } from './exchange.ts';
import { DropTarget, tellOnOpening } from './ImportDrop.tsx';
import { useImport, type Importing } from './use-import.ts';

export function ImportButtons({
  importing: { take, isReading, outcome },
}: {
  importing: Importing;
}): JSX.Element {
  const { t } = useText();
  return (
    <>
      <p class="quiet">{t('app.editor.exchange.dropHint')}</p>
      <div class="tabs">
        <FileButton
          name="battle-files"
          takes="files"
          label={t('app.editor.files.importFiles')}
          onFiles={take}
        />
        <FileButton
          name="battle-folder"
          takes="folder"
          label={t('app.editor.files.importFolder')}
          onFiles={take}
        />
      </div>
      {isReading && <p class="quiet">{t('app.editor.exchange.reading')}</p>}
      <ImportReport outcome={outcome} />
    </>
  );
}

interface Props {
  /** It supplies the rest, when only parts of a battle are chosen. */
  readonly base: BattleData;
  /** Called even with faults, if they can be mended in the editor. With no remarks, the battle is to be opened. */
  readonly onRead: (data: BattleData, hasReport: boolean, scan: Imported['scan']) => void;
}

/** Makes a new battle of the files that are chosen or dropped. */
export function Importer({ base, onRead }: Props): JSX.Element {
  const text = useText();
  const importing = useImport(base, (data, imported) => {
    const hasReport = reportLinesOf(text, imported).length > 0;
    const news = imported.scan ? 'came' : 'none';
    if (!hasReport) tellOnOpening(news);
    onRead(data, hasReport, imported.scan);
    return news;
  });
  return (
    <>
      <DropTarget importing={importing} />
      <ImportButtons importing={importing} />
    </>
  );
}

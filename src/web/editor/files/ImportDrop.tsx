import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../../kit/language.tsx';
import type { Editing } from '../common/editing.ts';
import { ImportReport } from '../common/ImportReport.tsx';
import './files.css';
import { useFileDrop } from './use-file-drop.ts';
import { useImportInto, type Importing, type ScanNews } from './use-import.ts';

/** What became of the scan of a battle just imported, to be shown once the editor opens it. */
let waiting: ScanNews | null = null;

export function tellOnOpening(news: ScanNews): void {
  waiting = news;
}

function takeWaiting(): ScanNews | null {
  const news = waiting;
  waiting = null;
  return news;
}

/** Imports what is dropped on the page, and says so while files are held over it. */
export function DropTarget({ importing }: { importing: Importing }): JSX.Element | null {
  const { t } = useText();
  const isOver = useFileDrop(importing.take);
  return isOver ? <p class="drop-target">{t('app.editor.exchange.drop')}</p> : null;
}

/** Lets each page of an open battle take files, and tells what came of them. */
export function ImportDrop({ editing }: { editing: Editing }): JSX.Element {
  const { t } = useText();
  const importing = useImportInto(editing);
  const [scan, setScan] = useState(takeWaiting);
  const { isReading, outcome } = importing;
  const note = isReading ? t('app.editor.exchange.reading') : scan && t(`app.editor.exchange.scan.${scan}`);
  const dismiss = (): void => {
    setScan(null);
    importing.dismiss();
  };
  return (
    <div class="import-news">
      <DropTarget importing={importing} />
      {outcome ? (
        <ImportReport outcome={outcome} />
      ) : (
        note && (
          <p class="notice" role="status">
            {note}
          </p>
        )
      )}
      {(outcome ?? scan) && (
        <button aria-label={t('app.editor.news.dismiss')} onClick={dismiss}>
          OK
        </button>
      )}
    </div>
  );
}

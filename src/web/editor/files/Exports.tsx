import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../../kit/language.tsx';
import type { Editing } from '../common/editing.ts';
import { exportBattle, exportFolder, exportWorkbook } from './exchange.ts';
import './files.css';

/** The three forms of a battle, each with what it holds. */
export function Exports({ editing: { data, scanning } }: { editing: Editing }): JSX.Element {
  const text = useText();
  const { t } = text;
  const [withScan, setWithScan] = useState(true);
  const [workbook, setWorkbook] = useState<'writing' | 'failed' | null>(null);
  const { picture, alignment } = scanning;
  const writeWorkbook = (): void => {
    if (workbook === 'writing') return;
    setWorkbook('writing');
    exportWorkbook(text, data).then(
      () => setWorkbook(null),
      () => setWorkbook('failed'),
    );
  };
  return (
    <>
      <div class="exports">
        <button data-control="export-file" onClick={() => exportBattle(data)}>
          {t('app.editor.files.exportFile')}
        </button>
        <p class="quiet">{t('app.editor.exchange.kinds.file')}</p>
        <button data-control="export-workbook" onClick={writeWorkbook}>
          {t('app.editor.exchange.exportWorkbook')}
        </button>
        <p class="quiet">{t('app.editor.exchange.kinds.workbook')}</p>
        <button
          data-control="export-folder"
          onClick={() => exportFolder(text, data, picture && withScan ? { picture, alignment } : null)}
        >
          {t('app.editor.files.exportFolder')}
        </button>
        <p class="quiet">{t('app.editor.exchange.kinds.folder')}</p>
        {picture && (
          <div class="scan-choice">
            <label>
              <input
                type="checkbox"
                name="with-scan"
                checked={withScan}
                onChange={() => setWithScan(!withScan)}
              />
              {t('app.editor.exchange.withScan')}
            </label>
            <p aria-live="polite">
              {t(withScan ? 'app.editor.exchange.scanIn' : 'app.editor.exchange.scanOut')}
            </p>
          </div>
        )}
      </div>
      {workbook === 'failed' && (
        <p class="alert" role="alert">
          {t('app.editor.exchange.exportFailed')}
        </p>
      )}
    </>
  );
}

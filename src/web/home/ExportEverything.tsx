import type { JSX } from 'preact';
import { useText } from '../kit/language.tsx';
import { lazy, NotLoaded } from '../kit/lazy.tsx';
import { IS_ONE_FILE } from '../kit/one-file.ts';
import { usePersistenceRefused } from '../storage/browser/use-persistence.ts';
import type { Transfer } from './use-transfer.ts';

const TransferReport = lazy(async () => (await import('./TransferReport.tsx')).TransferReport);

interface Props {
  readonly transfer: Transfer;
  readonly hosting: boolean;
  readonly onExport: () => void;
  readonly onImport: () => void;
}

/** The export of everything, and why it may be needed. */
export function ExportEverything({ transfer, hosting, onExport, onImport }: Props): JSX.Element {
  const { t } = useText();
  const refused = usePersistenceRefused();
  const { state } = transfer;
  return (
    <section class="safekeeping">
      <h2>{t('app.transfer.title')}</h2>
      <div role="status">
        {refused && <p class="unkept">{t(IS_ONE_FILE ? 'app.oneFile.unkept' : 'app.storage.unkept')}</p>}
      </div>
      <p>
        {IS_ONE_FILE ? (
          t('app.oneFile.everything')
        ) : (
          <>
            {t('app.transfer.what')} <strong>{t('app.transfer.keys')}</strong>
          </>
        )}
      </p>
      <div class="ways">
        <button data-control="export-all" aria-disabled={state === 'busy'} onClick={onExport}>
          {t('app.transfer.export')}
        </button>
        <button data-control="import-all" aria-disabled={state === 'busy'} onClick={onImport}>
          {t('app.transfer.import')}
        </button>
      </div>
      <div role="status">
        {state === 'busy' ? (
          <p>{t('app.transfer.busy')}</p>
        ) : state === 'notLoaded' ? (
          <p class="alert">
            <NotLoaded />
          </p>
        ) : (
          state && <TransferReport report={state} onAdopt={hosting ? transfer.adoptSeats : null} />
        )}
      </div>
    </section>
  );
}

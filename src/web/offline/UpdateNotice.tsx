import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useText } from '../kit/language.tsx';
import { IS_ONE_FILE } from '../kit/one-file.ts';
import { keepOffline, type TakeOver } from './installation.ts';
import './offline.css';

/** Installs the service worker, and offers each new version. Mounted after the first screen, so as not to delay it. */
export function UpdateNotice({ saveAll }: { saveAll: () => Promise<unknown> }): JSX.Element | null {
  const { t } = useText();
  const [offered, setOffered] = useState<{ update: TakeOver } | null>(null);
  useEffect(() => {
    if (import.meta.env.PROD && !IS_ONE_FILE) void keepOffline((update) => setOffered({ update }));
  }, []);
  if (!offered) return null;

  const accept = async (): Promise<void> => {
    await offered.update();
    await saveAll();
    location.reload();
  };
  return (
    <aside class="update" aria-label={t('app.offline.newVersion')}>
      <p role="alert">
        <b>{t('app.offline.newVersion')}</b> {t('app.offline.kept')}
      </p>
      <button class="primary" data-control="update" onClick={() => void accept()}>
        {t('app.offline.update')}
      </button>
      <button data-control="update-later" onClick={() => setOffered(null)}>
        {t('app.offline.later')}
      </button>
    </aside>
  );
}

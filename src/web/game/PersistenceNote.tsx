import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../language.tsx';
import { read, write } from '../storage/pocket.ts';
import { usePersistenceRefused } from '../storage/use-persistence.ts';

const READ = 'quatre-bras-unkept-read';

/** For a player who came by a link, and may never see the home screen. Once closed, it does not come back. */
export function PersistenceNote(): JSX.Element | null {
  const { t } = useText();
  const refused = usePersistenceRefused();
  const [closed, setClosed] = useState(() => read(READ) !== null);
  if (!refused || closed) return null;
  const close = (): void => {
    write(READ, 'yes');
    setClosed(true);
  };
  return (
    <p class="unkept">
      {t('app.storage.unkeptInGame')}{' '}
      <button class="link" onClick={close}>
        {t('app.storage.understood')}
      </button>
    </p>
  );
}

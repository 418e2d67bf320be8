import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../language.tsx';
import { read, write } from '../storage/pocket.ts';
import { usePersistenceRefused } from '../storage/use-persistence.ts';

const READ = 'quatre-bras-unkept-battles-read';

/** Says that the browser may clear its battles, before hours go into one. Once closed, it does not come back. */
export function UnkeptNote(): JSX.Element | null {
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
      {t('app.editor.storage.unkept')}{' '}
      <button class="link" onClick={close}>
        {t('app.storage.understood')}
      </button>
    </p>
  );
}

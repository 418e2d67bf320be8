import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../language.tsx';
import { read, write } from './pocket.ts';
import { usePersistenceRefused } from './use-persistence.ts';

const NOTES = {
  /** For a player who came by a link, and may never see the home screen. */
  game: { says: 'app.storage.unkeptInGame', key: 'quatre-bras-unkept-read' },
  /** Before hours go into a battle. */
  editor: { says: 'app.editor.storage.unkept', key: 'quatre-bras-unkept-battles-read' },
} as const;

/** Says that the browser may clear what it holds. Once closed, it does not come back. */
export function PersistenceNote({ place }: { place: keyof typeof NOTES }): JSX.Element | null {
  const { says, key } = NOTES[place];
  const { t } = useText();
  const refused = usePersistenceRefused();
  const [closed, setClosed] = useState(() => read(key) !== null);
  if (!refused || closed) return null;
  const close = (): void => {
    write(key, 'yes');
    setClosed(true);
  };
  return (
    <p class="unkept">
      {t(says)}{' '}
      <button class="link" onClick={close}>
        {t('app.storage.understood')}
      </button>
    </p>
  );
}

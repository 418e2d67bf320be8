import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../../kit/language.tsx';
import { read, write } from '../../kit/local-storage.ts';
import { IS_ONE_FILE } from '../../kit/one-file.ts';
import { useHasStored, usePersistenceRefused } from './use-persistence.ts';

const NOTES = {
  /** For a player who came by a link, and may never see the home screen. */
  game: { says: 'app.storage.unkeptInGame', key: 'quatre-bras-unkept-read' },
  /** Before hours go into a battle. */
  editor: { says: 'app.editor.storage.unkept', key: 'quatre-bras-unkept-battles-read' },
} as const;

/**
 * Says that the browser may clear what it holds or, in the one file, that it may tie it to the file's place.
 * Once closed, it does not come back.
 */
export function PersistenceNote({ place }: { place: keyof typeof NOTES }): JSX.Element | null {
  const { says, key } = NOTES[place];
  const { t } = useText();
  const refused = usePersistenceRefused();
  const stored = useHasStored();
  const [closed, setClosed] = useState(() => read(key) !== null);
  if (!(IS_ONE_FILE ? stored : refused) || closed) return null;
  const close = (): void => {
    write(key, 'yes');
    setClosed(true);
  };
  return (
    <p class="unkept">
      {t(IS_ONE_FILE ? 'app.oneFile.note' : says)}{' '}
      <button class="link" onClick={close}>
        {t('app.storage.understood')}
      </button>
    </p>
  );
}

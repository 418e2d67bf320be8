import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../kit/language.tsx';
import { exportSave } from '../storage/games/save-file.ts';
import type { SavedGame } from '../storage/games/saved-game.ts';

/** Says that saving has failed, or that the game goes on in a copy because another tab played it. */
export function StorageNotice({ game }: { game: SavedGame }): JSX.Element | null {
  const { t } = useText();
  const [acknowledged, setAcknowledged] = useState<string | null>(null);
  const failed = game.status === 'failed';
  if (!failed && (!game.forked || acknowledged === game.id)) return null;
  return (
    <p class="alert notice" role="alert">
      <span>{t(failed ? 'app.storage.failed' : 'app.storage.forked')}</span>
      {failed ? (
        <button onClick={() => exportSave(game)}>{t('app.export')}</button>
      ) : (
        <button onClick={() => setAcknowledged(game.id)}>{t('app.close')}</button>
      )}
    </p>
  );
}

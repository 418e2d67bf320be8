import type { JSX } from 'preact';
import { isOver } from '../../rules/index.ts';
import { addressOf } from '../address.ts';
import { useText } from '../language.tsx';
import type { Library } from '../storage/library.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { ReplayTable } from './ReplayTable.tsx';

/** A replay shows both sides' secrets, so only a finished game has one. */
export function Replay({ game, library }: { game: SavedGame; library: Library }): JSX.Element {
  const { t } = useText();
  if (isOver(game.table.record.game)) return <ReplayTable game={game} library={library} />;
  return (
    <main class="no-replay">
      <h1>{t('app.debrief.unfinished.title')}</h1>
      <p role="alert">{t('app.debrief.unfinished.why')}</p>
      <nav>
        <a class="button primary" href={addressOf(game.id)}>
          {t('app.debrief.unfinished.resume')}
        </a>
        <a class="button" href={addressOf(null)}>
          {t('app.home.link')}
        </a>
      </nav>
    </main>
  );
}

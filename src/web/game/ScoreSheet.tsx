import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { resultOf } from '../../record/index.ts';
import { isOver, type GameEvent, type View } from '../../rules/index.ts';
import { addressOf, replayAddressOf } from '../address.ts';
import '../debrief/debrief.css';
import { Items } from '../debrief/Items.tsx';
import { useText } from '../language.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { later } from '../parts/later.tsx';
import type { SavedGame } from '../storage/saved-game.ts';

const Analysis = later(async () => (await import('../debrief/Analysis.tsx')).Analysis);

interface Props {
  readonly game: SavedGame;
  readonly shown: View;
  /** In a replay, the history as far as `shown`. */
  readonly replayed?: readonly GameEvent[];
  readonly onClose: () => void;
}

/** The report on a game: final once it is over, and as it stands before. It reads only what is public. */
export function ScoreSheet({ game, shown, replayed, onClose }: Props): JSX.Element {
  const { t } = useText();
  const over = isOver(shown);
  const result = resultOf(shown);
  const events = useMemo(() => replayed ?? game.table.events(null), [shown]);
  return (
    <Dialog name="score-sheet" title={t(over ? 'app.score.final' : 'app.score.title')} onClose={onClose}>
      {over && (
        <div class="outcome">
          <p class="result" data-side={result}>
            {t(`app.score.result.${result}`)}
          </p>
          {!replayed && (
            <nav>
              <a class="button primary" data-open="replay" href={replayAddressOf(game.id)}>
                {t('app.debrief.watch')}
              </a>
              <a class="button" href={addressOf(null)}>
                {t('app.home.link')}
              </a>
            </nav>
          )}
        </div>
      )}
      <div class="report">
        <Items shown={shown} />
        <Analysis shown={shown} events={events} />
      </div>
    </Dialog>
  );
}

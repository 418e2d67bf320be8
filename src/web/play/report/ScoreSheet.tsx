import type { ComponentChildren, JSX } from 'preact';
import { resultOf } from '../../../record/index.ts';
import { isOver, type GameEvent, type View } from '../../../rules/index.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { useText } from '../../kit/language.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { PointsBySource } from './PointsBySource.tsx';
import './report.css';

const GameAnalysis = lazy(async () => (await import('./GameAnalysis.tsx')).GameAnalysis);

interface Props {
  readonly shown: View;
  /** The history as far as `shown`. */
  readonly events: readonly GameEvent[];
  /** What can be done once the game is over. */
  readonly afterGame?: ComponentChildren;
  readonly onClose: () => void;
}

/** The report on a game: final once it is over, and as it stands before. It reads only what is public. */
export function ScoreSheet({ shown, events, afterGame, onClose }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { resigned } = shown.position;
  const over = isOver(shown);
  const result = resultOf(shown);
  return (
    <Dialog name="score-sheet" title={t(over ? 'app.score.final' : 'app.score.title')} onClose={onClose}>
      {over && (
        <div class="outcome">
          <p class="result" data-side={result}>
            {t(`app.score.result.${result}`)}
            {resigned !== null && <small>{t('log.resigned', { side: text.armies[resigned] })}</small>}
          </p>
          {afterGame}
        </div>
      )}
      <div class="report">
        <PointsBySource shown={shown} />
        <GameAnalysis shown={shown} events={events} />
      </div>
    </Dialog>
  );
}

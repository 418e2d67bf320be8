import type { ComponentChildren, JSX } from 'preact';
import { resultOf } from '../../record/index.ts';
import { isOver, type GameEvent, type View } from '../../rules/index.ts';
import { describeSide } from '../../text/index.ts';
import '../debrief/debrief.css';
import { Items } from '../debrief/Items.tsx';
import { useText } from '../language.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { later } from '../parts/later.tsx';

const Analysis = later(async () => (await import('../debrief/Analysis.tsx')).Analysis);

interface Props {
  readonly shown: View;
  /** The history as far as `shown`. */
  readonly events: readonly GameEvent[];
  /** What can be done once the game is over. */
  readonly sequel?: ComponentChildren;
  readonly onClose: () => void;
}

/** The report on a game: final once it is over, and as it stands before. It reads only what is public. */
export function ScoreSheet({ shown, events, sequel, onClose }: Props): JSX.Element {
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
            {resigned !== null && <small>{t('log.resigned', { side: describeSide(text, resigned) })}</small>}
          </p>
          {sequel}
        </div>
      )}
      <div class="report">
        <Items shown={shown} />
        <Analysis shown={shown} events={events} />
      </div>
    </Dialog>
  );
}

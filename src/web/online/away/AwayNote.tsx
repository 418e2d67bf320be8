import type { JSX } from 'preact';
import { atNextTurn, isGivenFor } from '../../../ai/subordinates/orders-ahead.ts';
import { isDeciding } from '../../../rules/index.ts';
import { hasFreeSeat } from '../../../table/index.ts';
import { listed } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { RemoteGame } from '../connection/remote-game.ts';

interface Props {
  readonly game: RemoteGame;
  readonly hasUnsealed: boolean;
  readonly onOpen: () => void;
}

/**
 * Under the prompt: why a deputy has called the player back or, while he waits, what he has arranged for his absence.
 */
export function AwayNote({ game, hasUnsealed, onOpen }: Props): JSX.Element | null {
  const text = useText();
  const { t } = text;
  const { view } = game.received!;
  const { question, latestAbsence: absence } = game;
  const namesOf = (ids: readonly string[]): string =>
    listed(
      text,
      view.battle.formations.filter(({ id }) => ids.includes(id)).map(({ name }) => name),
    );
  if (question) {
    return (
      <p class="away-note" role="status" data-question={question.reason}>
        {t(`app.away.question.${question.reason}`, { names: namesOf(question.formations) })}
      </p>
    );
  }
  if (isDeciding(view, view.side!) || hasFreeSeat(game.company!.names)) return null;

  const turn = atNextTurn(view, view.side!)?.position.turn;
  const count = Object.keys(absence.formations).length;
  const orders = hasUnsealed ? 'draft' : turn && isGivenFor(absence.ahead, turn) ? 'given' : 'none';
  if (turn === undefined && !game.welcome!.aids.subordinates) return null;
  return (
    <p class="away-note" data-orders={orders}>
      <span>
        {turn !== undefined && t(`app.away.note.${orders}`, { turn })}{' '}
        {count > 0 && t('app.away.note.left', { count })}
      </span>
      <button data-open="away-note" onClick={onOpen}>
        {t('app.away.title')}
      </button>
    </p>
  );
}

import { ALLIED, FRENCH, type Side } from '../../battle/index.ts';
import { isNote, type GameEvent, type Note } from '../core/events.ts';
import { copyPosition } from '../core/position.ts';
import type { Situation } from '../core/state.ts';
import { copyPlay } from './game.ts';

/** What one side knows, or with a null side, what a spectator does. Enough for every query. */
export interface View extends Situation {
  readonly side: Side | null;
}

/** Built up from what is public and the side's own orders: the cup and the chance are never in it. */
export function viewOf(s: Situation, side: Side | null): View {
  return {
    battle: s.battle,
    scenario: s.scenario,
    position: copyPosition(s.position),
    play: copyPlay(s.play),
    secrets: [side === FRENCH ? s.secrets[FRENCH] : null, side === ALLIED ? s.secrets[ALLIED] : null],
    side,
  };
}

/** Whether an event, in memory or in its named form, is for its own side alone. */
export function isSecret<Event extends { readonly type: GameEvent['type'] }>(
  event: Event,
): event is Extract<Event, { type: 'planned' | Note['type'] }> {
  return event.type === 'planned' || isNote(event);
}

export function isSeenBy(event: GameEvent, side: Side | null): boolean {
  return !isSecret(event) || event.side === side;
}

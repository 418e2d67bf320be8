import isEqual from 'fast-deep-equal';
import type { GameEvent } from '../../../rules/index.ts';

/** Every gesture of a deputy logs an `inAbsence` event. This drops the repeats within one marker. */
export function withoutRepeats(events: readonly GameEvent[]): GameEvent[] {
  let told: GameEvent | null = null;
  return events.filter((event) => {
    if (event.type === 'marker' || event.type === 'turn') told = null;
    if (event.type !== 'inAbsence') return true;
    const isNew = !isEqual(event, told);
    told = event;
    return isNew;
  });
}

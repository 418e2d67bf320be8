// Filters what is sent to one reader: a side, or a spectator (null). Each result is built up from what is public and
// what is that side's own, never by deleting secrets.
import { SIDE_NAMES, type Side } from '../battle/index.ts';
import type { NamedEvent, NamedSituation, SavedEntry } from '../record/index.ts';
import { isSecret } from '../rules/index.ts';
import type { SeenEntry } from '../table/index.ts';

export function eventsSeenBy(events: readonly NamedEvent[], side: Side | null): NamedEvent[] {
  return events.filter((event) => !isSecret(event) || (side !== null && event.side === SIDE_NAMES[side]));
}

/** An entry without its action, which in phase A would reveal the orders. */
export function entrySeenBy({ side: actor, follows, events }: SavedEntry, side: Side | null): SeenEntry {
  return { side: actor, follows, events: eventsSeenBy(events, side) };
}

/** `viewOf` for a situation that is already named: naming it anew for each reader would double a gesture's cost. */
export function viewSeenBy({ position, play, secrets }: NamedSituation, side: Side | null): NamedSituation {
  const own = side === null ? null : { [SIDE_NAMES[side]]: secrets[SIDE_NAMES[side]] };
  return { position, play, secrets: { french: null, allied: null, ...own } };
}

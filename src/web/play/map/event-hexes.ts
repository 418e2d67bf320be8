import { createContext } from 'preact';
import type { Hex, Scenario } from '../../../battle/index.ts';
import type { GameEvent } from '../../../rules/index.ts';

/** For each event, the hexes where its units were at the time. A test or a status has no hex of its own. */
export type EventHexes = WeakMap<GameEvent, readonly Hex[]>;

export const EventHexesContext = createContext<EventHexes>(new WeakMap());

/** Follows the units through a history, and adds each event that `known` lacks. */
export function addEventHexes(known: EventHexes, scenario: Scenario, events: readonly GameEvent[]): void {
  const hexes = scenario.arrivals.map(({ hex }) => hex);
  for (const event of events) {
    if (event.type === 'moved') for (const unit of event.units) hexes[unit] = event.path.at(-1)!;
    if (known.has(event)) continue;
    const units = 'units' in event ? event.units : 'unit' in event ? [event.unit] : [];
    known.set(
      event,
      units.map((unit) => hexes[unit]),
    );
  }
}

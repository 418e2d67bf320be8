import { CAVALRY, type Battle } from '../battle/index.ts';
import type { GameEvent } from '../rules/index.ts';

/**
 * The events counted to judge whether a game looks like a Napoleonic battle. `cavalryShocks` are those made with no
 * charge.
 */
export const INCIDENTS = ['charges', 'cavalryShocks', 'squares', 'forcedMarches', 'noRecoil'] as const;
type Incident = (typeof INCIDENTS)[number];
export type Incidents = Record<Incident, number>;

/** Attacks count as they are declared, and pursuits, breakthroughs and counter-shocks not at all. */
function incidentOf({ units }: Battle, event: GameEvent): Incident | null {
  switch (event.type) {
    case 'attack':
      if (event.kind === 'charge') return 'charges';
      return event.kind === 'shock' && event.units.some((unit) => units[unit].arm === CAVALRY)
        ? 'cavalryShocks'
        : null;
    case 'square':
      return event.formed ? 'squares' : null;
    case 'moved':
      return event.forced ? 'forcedMarches' : null;
    case 'eliminated':
      return event.cause === 'noRecoil' ? 'noRecoil' : null;
    default:
      return null;
  }
}

export function countIncidents(battle: Battle, events: Iterable<GameEvent>): Incidents {
  const counts = { charges: 0, cavalryShocks: 0, squares: 0, forcedMarches: 0, noRecoil: 0 };
  for (const event of events) {
    const incident = incidentOf(battle, event);
    if (incident) counts[incident]++;
  }
  return counts;
}

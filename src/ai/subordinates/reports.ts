// What makes a subordinate turn to the player for new orders.
import { enemyOf, type Hex, type Marker, type Unit } from '../../battle/index.ts';
import { isHeldBy, isUnrouted, ROUTED, type Situation } from '../../rules/index.ts';
import { enemyTroops } from '../judgement/forces.ts';
import type { GivenMission, MissionKind } from './delegation.ts';

/** An enemy this near has been met. */
const CONTACT = 3;

export type SubordinateReport =
  /** The mission is done: the formation has come to its hex, or taken it. */
  | { readonly kind: 'arrived' | 'taken' }
  /** The hex that it was to hold is the enemy's. */
  | { readonly kind: 'lost' }
  | { readonly kind: 'losses'; readonly count: number }
  | { readonly kind: 'enemy'; readonly formations: readonly Marker[]; readonly hexes: readonly Hex[] };

function unitsLeft(s: Situation, formation: Marker): Unit[] {
  return s.scenario.formationUnits[formation].filter((unit) => s.position.step[unit] < ROUTED);
}

function hexesHeld(s: Situation, formation: Marker): Hex[] {
  return unitsLeft(s, formation)
    .filter((unit) => isUnrouted(s, unit))
    .map((unit) => s.position.hex[unit]);
}

/** How far from its hex a formation spreads, one unit to a hex. */
export function spreadOf(s: Situation, formation: Marker): number {
  return Math.max(1, Math.min(3, unitsLeft(s, formation).length >> 1));
}

function lossesOf(s: Situation, formation: Marker): number {
  return s.scenario.formationUnits[formation].length - unitsLeft(s, formation).length;
}

function enemiesNear(s: Situation, formation: Marker, hexes: readonly Hex[]): Unit[] {
  const { grid, formations } = s.battle;
  return enemyTroops(s, formations[formation].side).filter((foe) =>
    hexes.some((hex) => grid.distance(hex, s.position.hex[foe]) <= CONTACT),
  );
}

function formationsOf(s: Situation, units: readonly Unit[]): Marker[] {
  return [...new Set(units.map((unit) => s.battle.units[unit].formation))];
}

/** How the mission has ended, if it has. */
function outcomeOf(s: Situation, formation: Marker, { kind, hex }: GivenMission): SubordinateReport | null {
  const { grid, formations } = s.battle;
  const { side } = formations[formation];
  if (kind === 'screen') return null;
  if (kind === 'hold') return isHeldBy(s.position, hex, enemyOf(side)) ? { kind: 'lost' } : null;
  const distances = hexesHeld(s, formation).map((held) => grid.distance(held, hex));
  const near = distances.filter((distance) => distance <= spreadOf(s, formation));
  if (kind === 'attack') return near.length > 0 && isHeldBy(s.position, hex, side) ? { kind: 'taken' } : null;
  // Guns may be unable to follow, so most of the formation is enough.
  const hasArrived = Math.min(...near) <= 1 && 2 * near.length > unitsLeft(s, formation).length;
  return hasArrived ? { kind: 'arrived' } : null;
}

/** What a formation has met since the player last spoke to its subordinate. */
export function reportsOf(s: Situation, formation: Marker, mission: GivenMission): SubordinateReport[] {
  const outcome = outcomeOf(s, formation, mission);
  const count = lossesOf(s, formation) - mission.losses;
  const foes = enemiesNear(s, formation, hexesHeld(s, formation)).filter(
    (foe) => !mission.met.includes(s.battle.units[foe].formation),
  );
  const hexes = [...new Set(foes.map((foe) => s.position.hex[foe]))];
  return [
    ...(outcome ? [outcome] : []),
    ...(count > 0 ? [{ kind: 'losses', count } as const] : []),
    ...(foes.length > 0 ? [{ kind: 'enemy', formations: formationsOf(s, foes), hexes } as const] : []),
  ];
}

/**
 * A mission as given now. If it is done already, it becomes one to hold the hex; one to hold an enemy's hex becomes
 * an attack. Enemies near the formation, or near a hex to be fought for, count as met and will not be reported.
 */
export function missionGiven(
  s: Situation,
  formation: Marker,
  wanted: MissionKind,
  hex: Hex,
  known: readonly Marker[] = [],
): GivenMission {
  const asked = { kind: wanted, hex, met: known, losses: lossesOf(s, formation) };
  const outcome = outcomeOf(s, formation, asked);
  const kind = !outcome ? wanted : outcome.kind === 'lost' ? 'attack' : 'hold';
  const about = [...hexesHeld(s, formation), ...(kind === 'march' || kind === 'fallBack' ? [] : [hex])];
  const met = [...new Set([...known, ...formationsOf(s, enemiesNear(s, formation, about))])];
  return { ...asked, kind, met };
}

/** The mission that a subordinate goes on with once his reports have been heard. */
export function carriedOn(s: Situation, formation: Marker, { kind, hex, met }: GivenMission): GivenMission {
  return missionGiven(s, formation, kind, hex, met);
}

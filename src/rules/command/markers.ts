import { NEVER, type Marker, type Side } from '../../battle/index.ts';
import type { Orders } from '../core/actions.ts';
import { ascending, countOf } from '../core/lists.ts';
import { ELIMINATED, type Situation } from '../core/state.ts';

function hasUnitsLeft({ scenario, position }: Situation, formation: Marker): boolean {
  return scenario.formationUnits[formation].some((unit) => position.step[unit] !== ELIMINATED);
}

/** How many of a formation's two markers the scenario has released by this turn. */
function released({ scenario, position }: Situation, formation: Marker): number {
  const [first, second] = scenario.markerTurns[formation];
  return Number(first <= position.turn) + Number(second <= position.turn);
}

/** 2.1.1, 2.2.1: how many markers each formation has this turn. */
export function markersDue(s: Situation): number[] {
  const { committed, demoralised } = s.position;
  return s.scenario.reservePrices.map((reserve, formation) => {
    if (!hasUnitsLeft(s, formation)) return 0;
    const markers = reserve ? committed[formation] : released(s, formation);
    return demoralised[formation] ? Math.min(markers, 1) : markers;
  });
}

/** 2.1.3: the formations that a division's pair would cover this turn; none while it is not available. */
export function formationsOfPair(s: Situation, pair: Marker): Marker[] {
  const { battle, scenario } = s;
  const mayPrecede = battle.data.divisions[pair - battle.formations.length].mayPrecede ?? [];
  const covered: Marker[] = [];
  for (const formation of battle.markers[pair].formations) {
    const markers = scenario.reservePrices[formation] ? s.play.due[formation] : released(s, formation);
    const absent = scenario.markerTurns[formation][0] === NEVER;
    if (markers === 2) covered.push(formation);
    else if (!absent && !mayPrecede.includes(battle.formations[formation].id)) return [];
  }
  return covered;
}

export function pairsOnOffer(s: Situation, side: Side): Marker[] {
  const pairs: Marker[] = [];
  s.battle.markers.forEach((info, marker) => {
    if (info.kind !== 'division' || info.side !== side) return;
    if (formationsOfPair(s, marker).some((formation) => s.play.due[formation] > 0)) pairs.push(marker);
  });
  return pairs;
}

/** 2.1.2: a special marker's uses left, as of the start of this turn. */
export function usesLeft({ scenario, play }: Situation, marker: Marker): number {
  const uses = scenario.specials.find((special) => special.marker === marker)?.uses ?? 0;
  return uses - countOf(play.spent, marker);
}

export function specialsOnOffer(s: Situation, side: Side): Marker[] {
  return s.scenario.specials
    .filter(({ marker, fromTurn }) => s.battle.markers[marker].side === side && fromTurn <= s.position.turn)
    .map(({ marker }) => marker)
    .filter((marker) => usesLeft(s, marker) > 0);
}

/** 12: what the enemy scores for each marker of this reserve committed on that turn. */
export function reservePrice({ scenario }: Situation, formation: Marker, turn: number): number {
  const prices = scenario.reservePrices[formation]!;
  return (prices.findLast(({ fromTurn }) => fromTurn <= turn) ?? prices[0]).points;
}

/** 2.2.1: the reserve formations that the side could commit now, each listed once for each marker. */
export function reservesOnOffer(s: Situation, side: Side): Marker[] {
  const reserves: Marker[] = [];
  s.battle.formations.forEach((info, formation) => {
    if (info.side !== side || !s.scenario.reservePrices[formation] || !hasUnitsLeft(s, formation)) return;
    for (let left = released(s, formation) - s.position.committed[formation]; left > 0; left--)
      reserves.push(formation);
  });
  return reserves;
}

/** Every marker that a side has this turn, given its orders, in ascending order. */
export function markersOf(
  s: Situation,
  side: Side,
  { pair, specials }: Pick<Orders, 'pair' | 'specials'>,
): Marker[] {
  const markers = pair === null ? [...specials] : [...specials, pair, pair];
  const setAside = pair === null ? [] : formationsOfPair(s, pair);
  s.play.due.forEach((due, formation) => {
    if (s.battle.formations[formation].side !== side || setAside.includes(formation)) return;
    for (let copy = 0; copy < due; copy++) markers.push(formation);
  });
  return ascending(markers);
}

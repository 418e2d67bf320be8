import isEqual from 'fast-deep-equal';
import { placementsIn } from '../../../battle/checks/located.ts';
import type { BattleData } from '../../../battle/index.ts';
import type { ScenarioData } from '../../../battle/schema/scenario.ts';

/** The turn from which each of a formation's two markers is in play. */
type MarkerTurns = ScenarioData['markersFromTurn'][string];

const LAST_TURN = 99;

/** The first turn on which a formation has a unit set up or due. */
interface FirstAppearance {
  readonly turn: number;
  /** None of its units is set up. */
  readonly isReinforcement: boolean;
}

/** By formation, for those that take part. */
export function firstAppearancesOf(
  { units }: BattleData,
  scenario: ScenarioData,
): Map<string, FirstAppearance> {
  const formationOf = new Map(units.map(({ id, formation }) => [id, formation]));
  const earliest = new Map<string, number>();
  for (const { id, turn } of placementsIn(scenario, [])) {
    const formation = formationOf.get(id);
    if (formation !== undefined) earliest.set(formation, Math.min(turn, earliest.get(formation) ?? turn));
  }
  return new Map(
    [...earliest].map(([formation, turn]) => [
      formation,
      { turn: Math.max(turn, scenario.firstTurn), isReinforcement: turn > 0 },
    ]),
  );
}

/** A formation's default markers: both on its first turn, but the second a turn later for a reinforcement. */
export function usualMarkers({ turn, isReinforcement }: FirstAppearance): MarkerTurns {
  return [turn, Math.min(turn + Number(isReinforcement), LAST_TURN)];
}

/** A formation's markers once its first appearance has moved. A delay that the author gave them is kept. */
function followed(
  markers: MarkerTurns,
  from: FirstAppearance,
  to: FirstAppearance,
  lastTurn: number,
): MarkerTurns {
  if (isEqual(markers, usualMarkers(from))) return usualMarkers(to);
  const first = Math.min(...markers);
  // Its author may have moved the markers first, and they must not move twice.
  const isAhead = to.turn < from.turn && first < from.turn;
  if (first === to.turn || (isAhead && first < to.turn) || from.turn === to.turn) return markers;
  const shifted = isAhead ? to.turn : first + to.turn - from.turn;
  return startingOn(markers, Math.min(shifted, Math.max(to.turn, lastTurn)));
}

/** The same two markers, as far apart, with the earlier on `turn`. */
export function startingOn(markers: MarkerTurns, turn: number): MarkerTurns {
  const shift = Math.max(1, turn) - Math.min(...markers);
  return [Math.min(markers[0] + shift, LAST_TURN), Math.min(markers[1] + shift, LAST_TURN)];
}

function markersIn({ markersFromTurn }: ScenarioData, formation: string): MarkerTurns | undefined {
  return Object.hasOwn(markersFromTurn, formation) ? markersFromTurn[formation] : undefined;
}

/** Sets a formation's markers. If it is a reserve, its prices shift by as many turns. */
export function withMarkers(scenario: ScenarioData, formation: string, markers: MarkerTurns): ScenarioData {
  const old = markersIn(scenario, formation);
  const moved = { ...scenario, markersFromTurn: { ...scenario.markersFromTurn, [formation]: markers } };
  if (!old || !Object.hasOwn(scenario.reserves, formation)) return moved;
  const prices = scenario.reserves[formation];
  const turns = prices.map(({ fromTurn }) => fromTurn);
  const wanted = Math.min(...markers) - Math.min(...old);
  const shift = Math.min(Math.max(wanted, 1 - Math.min(...turns)), LAST_TURN - Math.max(...turns));
  const shifted = prices.map((price) => ({ ...price, fromTurn: price.fromTurn + shift }));
  return { ...moved, reserves: { ...scenario.reserves, [formation]: shifted } };
}

/** A formation's markers or a special one, and the turns to which an edit took them. */
export interface Followed {
  readonly id: string;
  readonly turns: readonly number[];
}

function followIn(
  before: BattleData,
  after: BattleData,
  index: number,
  note: (moved: Followed) => void,
): ScenarioData {
  const old = before.scenarios[index];
  let scenario = after.scenarios[index];
  const { firstTurn, lastTurn } = scenario;
  const appearances = firstAppearancesOf(before, old);
  for (const [id, to] of firstAppearancesOf(after, scenario)) {
    const [from, markers] = [appearances.get(id), markersIn(scenario, id)];
    // Markers that the edit itself changed are left alone.
    if (isEqual(from, to) || !isEqual(markers, markersIn(old, id))) continue;
    const turns = markers
      ? from
        ? followed(markers, from, to, lastTurn)
        : startingOn(markers, Math.min(to.turn, ...markers))
      : usualMarkers(to);
    if (isEqual(turns, markers)) continue;
    scenario = withMarkers(scenario, id, turns);
    note({ id, turns });
  }
  if (firstTurn === old.firstTurn) return scenario;
  // A special marker that was there from the start still is. The others keep their hour.
  const specialMarkers = scenario.specialMarkers.map((special) => {
    if (special.fromTurn !== old.firstTurn) return special;
    note({ id: special.marker, turns: [firstTurn] });
    return { ...special, fromTurn: firstTurn };
  });
  return { ...scenario, specialMarkers };
}

/**
 * An edited battle, with markers that follow whatever changed the turn on which a formation is first there. A
 * division's pair needs no care: it comes with the markers of its formations (2.1.3).
 */
export function withMarkersFollowing(
  before: BattleData,
  after: BattleData,
): { data: BattleData; moved: Followed[] } {
  const moved: Followed[] = [];
  const isUntouched = before.scenarios === after.scenarios && before.units === after.units;
  if (isUntouched || before.scenarios.length !== after.scenarios.length) return { data: after, moved };
  const scenarios = after.scenarios.map((_, index) =>
    followIn(before, after, index, (each) => moved.push(each)),
  );
  return { data: { ...after, scenarios }, moved };
}

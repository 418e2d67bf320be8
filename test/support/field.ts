import {
  FACING_NAMES,
  readBattle,
  standardBattle,
  withEdition,
  type BattleData,
  type Edition,
  type RuleName,
} from '../../src/battle/index.ts';
import { withFormerCohesion } from '../../src/battle/revisions.ts';
import { place, setSquare, setStep, type Game } from '../../src/rules/index.ts';

export const STANDARD = standardBattle();
/** The drills' dice are scripted for these ratings, under either edition. */
const CAST = withFormerCohesion(STANDARD.data);

/** That of a field which names no options. The rule tests run once under each. */
export const EDITION: Edition = process.env.QUATRE_BRAS_EDITION === 'second' ? 'second' : 'first';

type ScenarioData = BattleData['scenarios'][number];

/** A few counters under QB1's rules. */
export interface Field {
  /** By unit or commander id: a hex, then any of a facing, `disordered`, `routed`, `eliminated` and `square`. */
  counters: Record<string, string>;
  /** The turn on which play starts; by default 6, when no ban or order limit holds. */
  turn?: number;
  /** The options that are as the second edition has them; the others are then as in the first. */
  options?: readonly RuleName[];
  /** A special marker that the standard battle lacks. */
  special?: BattleData['specialMarkers'][number];
  /** Keeps the real map. Otherwise all is clear and level, but for what `map` adds. */
  realMap?: boolean;
  map?: Partial<BattleData['map']>;
  scenario?: Partial<ScenarioData>;
  /** Any other change to the battle's data. */
  edit?: (data: BattleData) => void;
}

/**
 * Two formations whose one unit waits off the map. Their markers are drawn when a test scripts no draw, so that
 * play halts at a prompt once the activation under test is over, with no die rolled and no counter in the way.
 */
export const BYSTANDERS = ['bystanders-1', 'bystanders-2'];

function addBystanders(data: BattleData, scenario: ScenarioData) {
  const model = data.units.find(({ type }) => type === 'infantry')!;
  for (const id of BYSTANDERS) {
    data.formations.push({ id, name: id, side: 'allied', nationality: 'none', initiative: 0 });
    data.units.push({ ...model, id: `${id}-unit`, formation: id });
    scenario.markersFromTurn[id] = [1, 1];
    scenario.arrivals.push({ turn: 1, hex: '0101', counters: [`${id}-unit`] });
  }
}

export function battleFor({
  counters,
  turn = 6,
  options,
  special,
  realMap,
  map,
  scenario: changes,
  edit,
}: Field) {
  const data = structuredClone(
    options ? withEdition(withEdition(CAST, 'first'), 'second', options) : withEdition(CAST, EDITION),
  );
  if (special) data.specialMarkers.push(special);
  const scenario: ScenarioData = {
    ...data.scenarios[0],
    firstTurn: turn,
    setup: Object.fromEntries(Object.entries(counters).map(([id, spec]) => [id, spec.slice(0, 4)])),
    orderedAtStart: [],
    arrivals: [],
    entryOrder: [],
    markersFromTurn: Object.fromEntries(data.formations.map(({ id }) => [id, [1, 1]])),
    specialMarkers: data.specialMarkers.map(({ id }) => ({ marker: id, fromTurn: 1, uses: 1 })),
    reserves: {},
    ...structuredClone(changes),
  };
  addBystanders(data, scenario);
  data.scenarios = [scenario];
  if (!realMap) Object.assign(data.map, { terrain: {}, elevation: {}, roads: [], streams: [], places: [] });
  Object.assign(data.map, map);
  edit?.(data);
  return readBattle(data);
}

/** Gives the counters the facings and states that the field names. */
export function arrange({ battle, position }: Game, { counters }: Field) {
  for (const [id, spec] of Object.entries(counters)) {
    const unit = battle.unitById.get(id);
    if (unit === undefined) continue;
    const hex = position.hex[unit];
    for (const word of spec.split(' ').slice(1)) {
      const facing = (FACING_NAMES as readonly string[]).indexOf(word);
      const step = ['disordered', 'routed', 'eliminated'].indexOf(word) + 1;
      if (facing >= 0) place(battle, position, [unit], hex, facing);
      else if (step > 0) setStep(battle, position, unit, step);
      else if (word === 'square') setSquare(battle, position, hex, true);
      else throw new Error(`Unknown word "${word}" for ${id}`);
    }
  }
}

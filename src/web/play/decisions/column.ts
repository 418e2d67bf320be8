import {
  BARRED,
  costField,
  FACINGS,
  POINT,
  type Arm,
  type Hex,
  type Side,
  type Unit,
} from '../../../battle/index.ts';
import {
  applyLegal,
  ascending,
  canMove,
  decisionOf,
  destinations,
  GONE,
  inEnemyZone,
  isLegalStack,
  isTroops,
  boundsOf,
  lowest,
  Random,
  ratingsOf,
  routeTo,
  sampleGame,
  unitsIn,
  WAITING,
  type ActionOf,
  type Situation,
  type View,
} from '../../../rules/index.ts';
import { facedForOneHex, suggestedFacing } from './facing.ts';

/** One unit's part in a march. */
export interface Leg {
  readonly action: ActionOf<'move'>;
  /** The hex that it leaves, if it is on the map, then those that it enters. */
  readonly way: readonly Hex[];
  /** Those of its units that make a forced march. */
  readonly forced: readonly Unit[];
}

/** Penalties in half movement points, for halting off the road and in a hex that is already occupied. */
const OFF_ROAD = 3 * POINT;
const CROWDED = 4 * POINT;

/** 2 on a road, 1 on a track, and 0 across country. */
function roadRank({ battle }: Situation, hex: Hex): number {
  const ways = battle.ground.road.slice(hex * 6, hex * 6 + 6);
  return ways.includes('road') ? 2 : Number(ways.includes('track'));
}

/** A march leaves behind units in square or in an enemy zone of control. */
function mayMarch(s: Situation, side: Side, unit: Unit): boolean {
  const { position } = s;
  const hex = position.hex[unit];
  return (
    canMove(s, unit) && (hex === WAITING || (!position.square[unit] && !inEnemyZone(position, hex, side)))
  );
}

export function marchers(s: Situation, side: Side): Unit[] {
  return s.play.activation!.units.filter((unit) => mayMarch(s, side, unit));
}

/** The movement cost from each hex to a goal, worked out once for each arm. */
class CostsToGoal {
  readonly goal: Hex;
  private readonly view: View;
  private readonly side: Side;
  private readonly fields: (Float32Array | undefined)[] = [];

  constructor(view: View, side: Side, goal: Hex) {
    this.view = view;
    this.side = side;
    this.goal = goal;
  }

  remaining(unit: Unit, hex: Hex): number {
    const { arm } = this.view.battle.units[unit];
    return (this.fields[arm] ??= this.fieldOf(arm))[hex];
  }

  private fieldOf(arm: Arm): Float32Array {
    const { view, goal } = this;
    const { grid, ground } = view.battle;
    // Hexes about the goal serve too, since it may be closed to this arm.
    const goals = [goal, ...grid.within(goal, 2)].map((hex) => ({
      hex,
      cost: 4 * POINT * grid.distance(hex, goal),
    }));
    return costField(grid, ground.stepCost[arm], boundsOf(view, this.side).banned, goals);
  }
}

/**
 * A sort key: the nearest to the goal moves first. Among reinforcements the slowest enter last, or they would
 * block the rest.
 */
function placeInColumn(s: Situation, costs: CostsToGoal, unit: Unit): number {
  const hex = s.position.hex[unit];
  const place = hex === WAITING ? BARRED - ratingsOf(s, unit).movement : costs.remaining(unit, hex);
  return place + (isTroops(s, unit) ? 0 : 0.5);
}

/** Where a party does best to stop; undefined if it does best to stay. */
function haltOf(s: Situation, side: Side, costs: CostsToGoal, units: readonly Unit[]): Hex | undefined {
  const { battle, position } = s;
  const [unit] = units;
  const from = position.hex[unit];
  const shortfall = (hex: Hex): number => {
    const mates = unitsIn(position, hex).filter((other) => other !== unit);
    const crowded = mates.some((other) => isTroops(s, other) === isTroops(s, unit));
    const strays = roadRank(s, hex) < roadRank(s, costs.goal);
    return costs.remaining(unit, hex) + (crowded ? CROWDED : 0) + (strays ? OFF_ROAD : 0);
  };
  const staying = from === WAITING ? Infinity : shortfall(from);
  const gains = (hex: Hex): boolean =>
    from === WAITING ||
    (costs.remaining(unit, hex) < costs.remaining(unit, from) && shortfall(hex) <= staying);
  const open = destinations(s, units).filter((hex) => !inEnemyZone(position, hex, side) && gains(hex));
  return lowest(lowest(open, shortfall), (hex) => battle.grid.distance(hex, costs.goal)).at(0);
}

/** Whether a reinforcement enters in one stack with the unit that leads. */
type Packing = (s: Situation, unit: Unit) => boolean;

/**
 * Each stack that enters costs the next one more (5.2), so these are tried in turn: singly, guns with troops,
 * full stacks.
 */
const PACKINGS: readonly Packing[] = [() => false, (s, unit) => !isTroops(s, unit), () => true];

/** Plans a march greedily, unit by unit from the van, playing each move on a copy of the game. */
function plan(view: View, side: Side, costs: CostsToGoal, joins: Packing): Leg[] {
  const game = sampleGame(view, Random.from('march'));
  const { position, play } = game;
  const { activation } = play;
  const legs: Leg[] = [];
  const present = activation!.units.filter((unit) => position.hex[unit] !== GONE);
  const column = present.toSorted((a, b) => placeInColumn(game, costs, a) - placeInColumn(game, costs, b));
  const done = new Set<Unit>();
  const isAble = (unit: Unit): boolean => !done.has(unit) && mayMarch(game, side, unit);
  while (play.activation === activation && decisionOf(game)!.kind === 'move') {
    const leader = column.find(isAble);
    if (leader === undefined) break;
    const from = position.hex[leader];
    const units = [leader];
    for (const unit of from === WAITING ? present : []) {
      const party = [...units, unit];
      if (unit === leader || !joins(game, unit) || !isLegalStack(game, party)) continue;
      if (isAble(unit) && destinations(game, party).length > 0) units.push(unit);
    }
    const to = haltOf(game, side, costs, units);
    done.add(leader);
    if (to === undefined) continue;
    const facing = suggestedFacing(game, side, to, FACINGS);
    const action = facedForOneHex(game, { type: 'move', units: ascending(units), to, facing }, FACINGS);
    const way = [...(from === WAITING ? [] : [from]), ...routeTo(game, leader, to)!.path];
    legs.push({ action, way, forced: units.filter((unit) => routeTo(game, unit, to)!.forced) });
    applyLegal(game, side, action);
  }
  return legs;
}

/**
 * The moves that take the activated units toward a hex. Bound for a road, they keep to it in column. None
 * enters an enemy zone, and a unit that can get no nearer stays, and may still move.
 */
export function columnTo(view: View, side: Side, goal: Hex): Leg[] {
  const costs = new CostsToGoal(view, side, goal);
  const waiting = view.play.activation!.units.filter((unit) => view.position.hex[unit] === WAITING);
  const plans = PACKINGS.slice(0, waiting.length > 0 ? undefined : 1).map((joins) =>
    plan(view, side, costs, joins),
  );
  const leftOut = (legs: readonly Leg[]): number =>
    waiting.filter((unit) => !legs.some(({ action }) => action.units.includes(unit))).length;
  return lowest(plans, leftOut)[0];
}

import {
  CAVALRY,
  enemyOf,
  INFANTRY,
  NO_HEX,
  type Goal,
  type Hex,
  type Marker,
  type Side,
} from '../../battle/index.ts';
import {
  hasEnemyWithin,
  isHeld,
  isUnrouted,
  ratingsOf,
  unroutedUnits,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { distanceToNearest, enemyTroops } from '../judgement/forces.ts';
import { holdsKeyPoint, keyPointOf } from '../judgement/key-point.ts';
import { makeFor, endgameCautionOf, type Doctrine, type Mission } from '../judgement/mission.ts';
import { swingOf, turnsLeft } from '../judgement/worth.ts';
import { WEIGHTS } from '../weights.ts';
import { acrossOf, depthOf, hexOnAxis } from './axis.ts';
import { isPassable } from './line.ts';
import type { ArmyPlan, FormationTask } from './plan.ts';
import { planForTurn } from './planner.ts';

/** In hexes: the distance from the goal at which an attack's lanes start to converge on it. */
const CONVERGING_DISTANCE = 4;
/** In movement points: a post's penalty for each hex that it lies outside the formation's frontage. */
const OFF_FRONTAGE = 1;
/** How far behind the line a reserve waits. */
const RESERVE_DEPTH = 2;

/** How many hexes `across` lies outside a task's frontage. */
function hexesOffFrontage({ from, to }: FormationTask, across: number, narrowing = 1): number {
  const [middle, half] = [(narrowing * (from + to)) / 2, (to - from) / 2];
  return Math.max(0, Math.abs(across - middle) - half);
}

/** In movement points: what it costs to pass through a hex outside the formation's lane. */
function laneTollOf(
  { battle: { grid } }: Situation,
  { axis }: ArmyPlan,
  task: FormationTask,
): (hex: Hex) => number {
  return (hex) => {
    const narrowing = Math.max(0.3, Math.min(1, depthOf(grid, axis, hex) / CONVERGING_DISTANCE));
    return WEIGHTS.offLane * Math.min(3, hexesOffFrontage(task, acrossOf(grid, axis, hex), narrowing));
  };
}

function attackOn(goal: Hex): Mission {
  return makeFor(goal, { pull: WEIGHTS.assaultPull, caution: WEIGHTS.assaultCaution });
}

/** A mission to attack the enemy's troops, those nearest `from` first. */
function attackTroops(s: Situation, side: Side, from: Hex): Mission {
  const { grid } = s.battle;
  const hexes = enemyTroops(s, side).map((foe) => s.position.hex[foe]);
  const goal = best(hexes, (hex) => -grid.distance(hex, from));
  if (goal === undefined) return attackOn(from);
  const posts = hexes.map((hex) => ({
    hex,
    cost: WEIGHTS.remoteFoe * (grid.distance(hex, from) - grid.distance(goal, from)),
  }));
  return { goal, posts, pull: WEIGHTS.pressPull, caution: WEIGHTS.pressCaution };
}

/** Whether any of a side's battalions has come to grips with the enemy. */
function isInfantryEngaged(s: Situation, side: Side): boolean {
  return unroutedUnits(s, side).some(
    (unit) => s.battle.units[unit].arm === INFANTRY && hasEnemyWithin(s, s.position.hex[unit], side, 2),
  );
}

/** Until the infantry is engaged, cavalry follows an attack up to open ground within a charge of the enemy, and waits there. */
function waitToCharge(
  s: Situation,
  side: Side,
  plan: ArmyPlan,
  task: FormationTask,
  attack: Mission,
): Mission {
  const { grid, ground, charts } = s.battle;
  const { maxDistance } = charts.charge;
  const foes = enemyTroops(s, side);
  const near = new Set(foes.flatMap((foe) => grid.within(s.position.hex[foe], Math.min(6, maxDistance))));
  const posts = [...near]
    .filter(
      (hex) => ground.effects[hex].charge && distanceToNearest(s, hex, foes) >= Math.min(6, maxDistance) - 1,
    )
    .map((hex) => ({
      hex,
      cost:
        OFF_FRONTAGE * hexesOffFrontage(task, acrossOf(grid, plan.axis, hex)) +
        0.5 * grid.distance(hex, attack.goal),
    }));
  return posts.length === 0 ? attack : { ...attack, posts };
}

/** A mission to man the formation's stretch of the line or, for a reserve, to wait behind it. */
function holdLine(s: Situation, { axis }: ArmyPlan, task: FormationTask, line: readonly Hex[]): Mission {
  const { grid } = s.battle;
  const behind = (hex: Hex): Hex =>
    hexOnAxis(grid, axis, depthOf(grid, axis, hex) - RESERVE_DEPTH, acrossOf(grid, axis, hex));
  const posts = line
    .map((hex): Goal => ({
      hex: task.role === 'hold' ? hex : behind(hex),
      cost: OFF_FRONTAGE * hexesOffFrontage(task, acrossOf(grid, axis, hex)),
    }))
    .filter(({ hex }) => isPassable(s, hex));
  const nearest = posts.filter(({ cost }) => cost === 0);
  const goal = (nearest[nearest.length >> 1] ?? posts[0])?.hex ?? axis.goal;
  return {
    goal,
    posts: posts.length > 0 ? posts : [{ hex: goal, cost: 0 }],
    pull: WEIGHTS.defendPull,
    caution: WEIGHTS.defendCaution,
  };
}

/** On the last turns, cavalry makes for an objective that stands open within its reach. */
function raidFor(s: Situation, side: Side, formation: Marker): Hex | undefined {
  const horse = s.scenario.formationUnits[formation].find(
    (unit) => s.battle.units[unit].arm === CAVALRY && isUnrouted(s, unit),
  );
  if (horse === undefined || turnsLeft(s) > 1) return undefined;
  const ride = ratingsOf(s, horse).movement * (turnsLeft(s) + 1);
  const open = s.scenario.objectives
    .filter(({ hex }, index) => s.position.control[index] === enemyOf(side) && !isHeld(s.position, hex))
    .map(({ hex }) => hex)
    .filter((hex) => s.battle.grid.distance(s.position.hex[horse], hex) <= ride);
  return best(open, (hex) => swingOf(s, hex));
}

function missionUnder(s: Situation, side: Side, plan: ArmyPlan, formation: Marker): Mission {
  const raid = raidFor(s, side, formation);
  if (raid !== undefined) return attackOn(raid);
  const { course, axis } = plan;
  const task = plan.tasks[formation] ?? { role: 'reserve', from: -2, to: 2 };
  const key = keyPointOf(s);
  const holds = holdsKeyPoint(s, side);
  // The plan changes only between turns. Until then, a key point just lost is attacked, and the enemy is driven from
  // around one just won.
  if (course.kind === 'defence')
    return plan.holdsKeyPoint && !holds ? attackOn(key) : holdLine(s, plan, task, course.line);
  const attack =
    key === NO_HEX ? attackTroops(s, side, axis.goal) : holds ? attackTroops(s, side, key) : attackOn(key);
  if (task.role !== 'reserve') return { ...attack, toll: laneTollOf(s, plan, task) };
  return isInfantryEngaged(s, side) ? attack : waitToCharge(s, side, plan, task, attack);
}

/** The missions that a plan gives. */
export function doctrineOf(plan: ArmyPlan): Doctrine {
  return (s, side, formation) => {
    const mission = missionUnder(s, side, plan, formation);
    return { ...mission, caution: mission.caution * endgameCautionOf(s, side) };
  };
}

/** The missions of a plan made on the spot, for a caller that does not know the side's own plan. */
export function offhandDoctrine(s: Situation, side: Side): Doctrine {
  return doctrineOf(planForTurn(s, side, null, 0));
}

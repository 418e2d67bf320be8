// Every level keeps an army plan, made from the terrain, the forces and the key point: an attack on one wing
// (`attack.ts`), or a line of defence (`defence.ts`). Among plans that are about as good, the player's seed decides.
// `missions.ts` turns the plan into each formation's mission.
import { enemyOf, NO_HEX, type Side } from '../../battle/index.ts';
import { foldEvent, Random, startingPosition, type GameEvent, type PlanReason } from '../../rules/index.ts';
import { holdsKeyPoint, keyPointOf } from '../judgement/key-point.ts';
import { WEIGHTS } from '../weights.ts';
import { chooseAttack, attackTasks } from './attack.ts';
import { axisOf, depthOf, hexNearest } from './axis.ts';
import { brigadesOf, centreOfMass, weightIn, type Brigade } from './brigades.ts';
import { chooseDefence, isTurned, defenceTasks } from './defence.ts';
import type { ArmyPlan, TurnStart } from './plan.ts';

/** A main effort that is down to this share of its weight is spent. */
const SPENT = 0.5;

interface Appraisal {
  /** The side's own formations, then the enemy's. */
  readonly armies: readonly [Brigade[], Brigade[]];
  readonly holdsKeyPoint: boolean;
  readonly hasEnemyCome: boolean;
  /** The side's weight divided by the enemy's. */
  readonly odds: number;
}

function appraise(s: TurnStart, side: Side): Appraisal {
  const armies = [brigadesOf(s, side), brigadesOf(s, enemyOf(side))] as const;
  return {
    armies,
    holdsKeyPoint: holdsKeyPoint(s, side),
    hasEnemyCome: s.position.hex.some((hex, unit) => hex >= 0 && s.battle.units[unit].side !== side),
    odds: (1 + weightIn(armies[0])) / (1 + weightIn(armies[1])),
  };
}

/** It takes more to start an attack than to keep one up, so that a plan is not changed at every turn of luck. */
function wouldAttack(s: TurnStart, appraisal: Appraisal, isAttacking: boolean): boolean {
  // An enemy who has yet to come on is met as he does, before he can deploy.
  const mayWait = (appraisal.holdsKeyPoint || keyPointOf(s) === NO_HEX) && appraisal.hasEnemyCome;
  const needed = mayWait ? WEIGHTS.upperHand : WEIGHTS.forlornHope;
  return appraisal.odds >= needed * (isAttacking ? WEIGHTS.persistence : 1);
}

function mainWeightOf({ armies: [own] }: Appraisal, tasks: ArmyPlan['tasks']): number {
  return weightIn(own.filter(({ formation }) => tasks[formation]?.role === 'mainEffort'));
}

function reasonToChange(s: TurnStart, side: Side, appraisal: Appraisal, plan: ArmyPlan): PlanReason | null {
  const { course } = plan;
  const isAttacking = course.kind === 'attack';
  if (appraisal.holdsKeyPoint !== plan.holdsKeyPoint)
    return plan.holdsKeyPoint ? 'keyPointLost' : 'keyPointTaken';
  if (wouldAttack(s, appraisal, isAttacking) !== isAttacking) return isAttacking ? 'outmatched' : 'upperHand';
  if (isAttacking)
    return mainWeightOf(appraisal, plan.tasks) < SPENT * plan.mainWeight ? 'effortSpent' : null;
  return course.stand !== 'close' && isTurned(s, side, plan) ? 'lineTurned' : null;
}

function tasksUnder(
  s: TurnStart,
  { armies: [own] }: Appraisal,
  plan: Pick<ArmyPlan, 'axis' | 'course'>,
  before: ArmyPlan['tasks'],
): ArmyPlan['tasks'] {
  const { axis, course } = plan;
  return course.kind === 'attack'
    ? attackTasks(s, axis, course.wing, own, before)
    : defenceTasks(s, axis, course.line, own, before);
}

function newPlan(
  s: TurnStart,
  side: Side,
  appraisal: Appraisal,
  reason: PlanReason,
  last: ArmyPlan | null,
  random: Random,
): ArmyPlan {
  const { battle } = s;
  const { armies, holdsKeyPoint: holds } = appraisal;
  const [own, enemy] = armies.map((brigades) => centreOfMass(s, brigades));
  const key = keyPointOf(s);
  const attacks = wouldAttack(s, appraisal, reason === 'effortSpent');
  // An attacker makes for the key point or, if he holds it, for the enemy. A defender covers the key point or, if he
  // lacks it, his own position.
  const isForKey = key !== NO_HEX && attacks !== holds;
  const goal = isForKey ? key : hexNearest(battle.grid, attacks ? enemy : own);
  const axis = attacks ? axisOf(battle, goal, side, own) : axisOf(battle, goal, enemyOf(side), enemy);
  const spent = reason === 'effortSpent' && last?.course.kind === 'attack' ? last.course.wing : null;
  const deepest =
    reason === 'lineTurned' ? depthOf(battle.grid, axis, last!.landmark) - 2.5 : isForKey ? Infinity : 0;
  const chosen = attacks
    ? chooseAttack(s, side, axis, armies, spent, random)
    : chooseDefence(s, side, axis, deepest, random);
  const tasks = tasksUnder(s, appraisal, { axis, ...chosen }, []);
  return {
    since: s.position.turn,
    reason,
    axis,
    ...chosen,
    holdsKeyPoint: holds,
    mainWeight: mainWeightOf(appraisal, tasks),
    tasks,
  };
}

/**
 * The plan for a turn: the last one, with a task for each formation that has come up, unless `reasonToChange` finds
 * cause for a new one.
 */
export function planForTurn(s: TurnStart, side: Side, last: ArmyPlan | null, seed: number): ArmyPlan {
  const appraisal = appraise(s, side);
  const reason = last ? reasonToChange(s, side, appraisal, last) : 'opening';
  if (reason)
    return newPlan(s, side, appraisal, reason, last, Random.from(`plan ${seed} ${side} ${s.position.turn}`));
  return { ...last!, tasks: tasksUnder(s, appraisal, last!, last!.tasks) };
}

/** A side's plan on each turn so far. It follows from the seed and the public events, so no save need hold it. */
export function plansOf(
  { battle, scenario }: Omit<TurnStart, 'position'>,
  side: Side,
  events: readonly GameEvent[],
  seed: number,
): ArmyPlan[] {
  const turnStart = { battle, scenario, position: startingPosition(battle, scenario) };
  const plans: ArmyPlan[] = [];
  for (const event of events) {
    foldEvent(battle, scenario, turnStart.position, event);
    if (event.type === 'turn') plans.push(planForTurn(turnStart, side, plans.at(-1) ?? null, seed));
  }
  return plans;
}

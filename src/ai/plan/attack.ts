import { BARRED, costField, INFANTRY, POINT, type Side } from '../../battle/index.ts';
import { boundsOf, WINGS, type Random, type Wing } from '../../rules/index.ts';
import { acrossOf, depthOf, hexOnAxis, hexNearest, type Axis } from './axis.ts';
import { centreOfMass, weightIn, type Brigade } from './brigades.ts';
import type { ArmyPlan, TurnStart, FormationTask } from './plan.ts';

/** In hexes: how far from the axis the middle of each wing's attack lies. */
const OFFSETS: Record<Wing, number> = { left: -3, centre: 0, right: 3 };
/** The hexes of frontage that a battalion gets, and the most that an attack spreads over. */
const FRONTAGE = 0.75;
const MOST_FRONTAGE = 13;
/** The least share of the infantry that makes the main effort. */
const MAIN_SHARE = 0.55;
/**
 * In movement points: the cost of having the enemy's whole army in the way, and how much more than the best a wing
 * may cost.
 */
const RESISTANCE = 8;
const TOLERANCE = 6;

function landmarkOf({ battle: { grid } }: TurnStart, axis: Axis, wing: Wing, depth: number): number {
  return hexOnAxis(grid, axis, Math.max(0, Math.min(6, depth / 2)), OFFSETS[wing] * 1.3);
}

/**
 * Picks at random among the wings that cost little more than the best, by the length of the march and the enemy in
 * the way.
 */
export function chooseAttack(
  s: TurnStart,
  side: Side,
  axis: Axis,
  [own, enemy]: readonly (readonly Brigade[])[],
  shunned: Wing | null,
  random: Random,
): Pick<ArmyPlan, 'course' | 'landmark'> {
  const { grid, ground } = s.battle;
  const start = hexNearest(grid, centreOfMass(s, own));
  const depth = depthOf(grid, axis, start);
  const ways = WINGS.filter((wing) => wing !== shunned).map((wing) => {
    const landmark = landmarkOf(s, axis, wing, depth);
    // It need only pass near, since the landmark itself may be a pond.
    const goals = [landmark, ...grid.within(landmark, 1)].map((hex) => ({ hex, cost: 0 }));
    const field = costField(grid, ground.stepCost[INFANTRY], boundsOf(s, side).banned, goals);
    const inTheWay = enemy.filter(({ hex }) => Math.abs(acrossOf(grid, axis, hex) - OFFSETS[wing]) <= 2.5);
    const march = Math.min(BARRED, field[start] + field[axis.goal]) / POINT;
    return { wing, landmark, cost: march + (RESISTANCE * weightIn(inTheWay)) / Math.max(1, weightIn(enemy)) };
  });
  const least = Math.min(...ways.map(({ cost }) => cost));
  const { wing, landmark } = random.pick(ways.filter(({ cost }) => cost <= least + TOLERANCE));
  return { course: { kind: 'attack', wing }, landmark };
}

/**
 * Gives the infantry lanes side by side, in the order that it stands in, so that no two cross. Those nearest the wing
 * make the main effort, and the rest pin.
 */
function lanesOf(
  { battle: { grid } }: TurnStart,
  axis: Axis,
  wing: Wing,
  brigades: readonly Brigade[],
): Map<number, FormationTask> {
  const widthOf = ({ battalions }: Brigade): number =>
    Math.min(MOST_FRONTAGE, Math.max(2, FRONTAGE * battalions));
  const leading: Brigade[] = [];
  let width = 0;
  for (const brigade of brigades.toSorted(
    (a, b) => grid.distance(a.hex, axis.goal) - grid.distance(b.hex, axis.goal),
  )) {
    if (brigade.isCavalry || brigade.battalions === 0 || width + widthOf(brigade) > MOST_FRONTAGE) continue;
    leading.push(brigade);
    width += widthOf(brigade);
  }
  let edge = OFFSETS[wing] - width / 2;
  const lanes = leading
    .sort((a, b) => acrossOf(grid, axis, a.hex) - acrossOf(grid, axis, b.hex))
    .map((brigade) => ({ brigade, from: edge, to: (edge += widthOf(brigade)) }));
  const offCentre = ({ from, to }: (typeof lanes)[number]): number =>
    Math.abs((from + to) / 2 - 3 * OFFSETS[wing]);
  let short = MAIN_SHARE * weightIn(leading);
  return new Map(
    lanes
      .sort((a, b) => offCentre(a) - offCentre(b))
      .map(({ brigade, from, to }) => {
        const role = short > 0 ? 'mainEffort' : 'pin';
        short -= brigade.weight;
        return [brigade.formation, { role, from, to }];
      }),
  );
}

/** Each formation keeps its lane. Cavalry waits behind the main effort, and infantry that comes later joins it. */
export function attackTasks(
  s: TurnStart,
  axis: Axis,
  wing: Wing,
  brigades: readonly Brigade[],
  before: readonly (FormationTask | null)[],
): (FormationTask | null)[] {
  const tasks = s.battle.formations.map((): FormationTask | null => null);
  const lanes = before.some((task) => task) ? null : lanesOf(s, axis, wing, brigades);
  const behind = { from: OFFSETS[wing] - 4, to: OFFSETS[wing] + 4 };
  for (const { formation, isCavalry } of brigades)
    tasks[formation] = before[formation] ??
      lanes?.get(formation) ?? { role: isCavalry ? 'reserve' : 'mainEffort', ...behind };
  return tasks;
}

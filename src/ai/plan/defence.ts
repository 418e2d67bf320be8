import { enemyOf, type Hex, type Side } from '../../battle/index.ts';
import { isUnrouted, isTroops, STANDS, type Random, type Stand } from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { acrossOf, depthOf, hexOnAxis, type Axis } from './axis.ts';
import type { Brigade } from './brigades.ts';
import { frontalModifier, lineAt } from './line.ts';
import type { ArmyPlan, TurnStart, FormationTask } from './plan.ts';

/** By stand (close, middle or forward): how many hexes in front of the key point its line may be. */
const DEPTHS: Record<Stand, readonly number[]> = { close: [1, 2], middle: [3, 4, 5], forward: [6, 7, 8] };
/** A stand is a good one if its ground falls short of the best by no more than this, as a mean modifier. */
const TOLERANCE = 0.75;
/** In hexes from the axis: the middle of a line, by which its terrain is judged. */
const MIDDLE = 4;
/** A formation with fewer battalions is given no frontage. */
const LEAST_BATTALIONS = 2;

function depthsOf(s: TurnStart, side: Side, axis: Axis): number[] {
  const { battle, scenario, position } = s;
  const troops = scenario.formationUnits
    .flat()
    .filter((unit) => battle.units[unit].side === side && isTroops(s, unit) && isUnrouted(s, unit));
  return troops.map((unit) => depthOf(battle.grid, axis, position.hex[unit]));
}

/** The best line of each stand that the side can man before the enemy comes to it. The close one always counts. */
function standsOpen(
  s: TurnStart,
  side: Side,
  axis: Axis,
  deepest: number,
): { stand: Stand; line: Hex[]; ground: number }[] {
  const { grid } = s.battle;
  const limit = Math.min(
    deepest,
    Math.max(...depthsOf(s, side, axis)),
    Math.min(...depthsOf(s, enemyOf(side), axis)) - 3,
  );
  return STANDS.flatMap((stand) => {
    const lines = DEPTHS[stand]
      .filter((depth) => depth <= Math.max(limit, DEPTHS.close[0]))
      .map((depth) => {
        const line = lineAt(s, axis, depth);
        const heart = line.filter((hex) => Math.abs(acrossOf(grid, axis, hex)) <= MIDDLE);
        const modifiers = heart.reduce((sum, hex) => sum + frontalModifier(s, axis, hex), 0);
        return { stand, line, ground: -modifiers / Math.max(1, heart.length) };
      });
    return best(lines, ({ ground }) => ground) ?? [];
  });
}

/** Picks at random among the good stands no farther out than `deepest`. */
export function chooseDefence(
  s: TurnStart,
  side: Side,
  axis: Axis,
  deepest: number,
  random: Random,
): Pick<ArmyPlan, 'course' | 'landmark'> {
  const { grid } = s.battle;
  const open = standsOpen(s, side, axis, deepest);
  const most = Math.max(...open.map(({ ground }) => ground));
  const { stand, line } = random.pick(open.filter(({ ground }) => ground >= most - TOLERANCE));
  const landmark = best(line, (hex) => -Math.abs(acrossOf(grid, axis, hex))) ?? hexOnAxis(grid, axis, 1, 0);
  return { course: { kind: 'defence', stand, line }, landmark };
}

/** Whether the enemy has so many troops behind a line that it no longer covers the key point. */
export function isTurned(s: TurnStart, side: Side, { axis, landmark }: ArmyPlan): boolean {
  const depth = depthOf(s.battle.grid, axis, landmark);
  return depthsOf(s, enemyOf(side), axis).filter((other) => other < depth - 0.5).length >= 2;
}

/**
 * Each formation that still has battalions keeps its frontage. The others take what is free, from the middle outward,
 * the nearest first. Cavalry, remnants and those who find no room wait in reserve.
 */
export function defenceTasks(
  s: TurnStart,
  axis: Axis,
  line: readonly Hex[],
  brigades: readonly Brigade[],
  before: readonly (FormationTask | null)[],
): (FormationTask | null)[] {
  const { grid, formations } = s.battle;
  const tasks = formations.map((): FormationTask | null => null);
  const places = line.map((hex) => acrossOf(grid, axis, hex));
  const isFit = ({ battalions, isCavalry }: Brigade): boolean => !isCavalry && battalions >= LEAST_BATTALIONS;
  const isFree = (across: number): boolean =>
    !tasks.some((task) => task?.role === 'hold' && across >= task.from && across <= task.to);
  for (const brigade of brigades)
    if (isFit(brigade) && before[brigade.formation]?.role === 'hold')
      tasks[brigade.formation] = before[brigade.formation];

  const farFromLine = ({ hex }: Brigade): number => Math.min(...line.map((post) => grid.distance(hex, post)));
  for (const brigade of brigades.toSorted((a, b) => farFromLine(a) - farFromLine(b))) {
    if (tasks[brigade.formation]) continue;
    const across = acrossOf(grid, axis, brigade.hex);
    const stretches = places
      .map((_, first) => places.slice(first, first + brigade.battalions))
      .flatMap((stretch) => {
        const free = stretch.findIndex((place) => !isFree(place));
        return free < 0 ? [stretch] : free >= LEAST_BATTALIONS ? [stretch.slice(0, free)] : [];
      })
      .filter(({ length }) => length >= LEAST_BATTALIONS);
    // The first to come shares the middle with the next, so that two formations cover the axis between them.
    const isFirst = !tasks.some((task) => task?.role === 'hold') && brigades.filter(isFit).length > 1;
    const wanted = isFirst ? (Math.sign(across || 1) * brigade.battalions) / 2 : 0;
    const stretch = isFit(brigade)
      ? best(stretches, (each) => {
          const middle = (each[0] + each.at(-1)!) / 2;
          return each.length - Math.abs(middle - wanted) - 0.3 * Math.abs(middle - across);
        })
      : undefined;
    const behind = Math.max(-MIDDLE, Math.min(MIDDLE, across));
    tasks[brigade.formation] = stretch
      ? { role: 'hold', from: stretch[0], to: stretch.at(-1)! }
      : before[brigade.formation]?.role === 'reserve'
        ? before[brigade.formation]
        : { role: 'reserve', from: behind - 2, to: behind + 2 };
  }
  return tasks;
}

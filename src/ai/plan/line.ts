import { BARRED, INFANTRY, NO_HEX, opposite, type Hex } from '../../battle/index.ts';
import { groundModifier } from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { acrossOf, depthOf, type Axis } from './axis.ts';
import type { TurnStart } from './plan.ts';

/** How far a line runs to each side of the axis, and how its flanks are drawn back. */
const REACH = 7;
const BEND = 0.06;
/**
 * A line's costs, in points of shock modifier: for each hex to man, each hex of frontage left open, and straying from
 * its depth.
 */
const MANNING = 2.5;
const GAP = 4;
const STRAYING = 0.7;
/** No hex counts as harder to attack than this. */
const IMPREGNABLE = -3;

export function isPassable({ battle }: TurnStart, hex: Hex): boolean {
  return battle.ground.entryCost[INFANTRY][hex] < BARRED;
}

/** The terrain's modifier for the easiest attack on a hex from the attacker's side. */
export function frontalModifier(s: TurnStart, axis: Axis, hex: Hex): number {
  const { grid, ground } = s.battle;
  const depth = depthOf(grid, axis, hex);
  let easiest = IMPREGNABLE;
  for (let direction = 0; direction < 6 && isPassable(s, hex); direction++) {
    const from = grid.neighbours[hex * 6 + direction];
    if (from === NO_HEX || depthOf(grid, axis, from) < depth + 0.4 || !isPassable(s, from)) continue;
    if (ground.stepCost[INFANTRY][from * 6 + opposite(direction)] < BARRED)
      easiest = Math.max(easiest, groundModifier(s, [{ hex, from: 1 << direction }]));
  }
  return Math.min(-IMPREGNABLE, easiest);
}

/** The unbroken line across the axis, about `depth` hexes in front of the goal, that makes the most of the terrain. */
export function lineAt(s: TurnStart, axis: Axis, depth: number): Hex[] {
  const { grid } = s.battle;
  const hexes = [axis.goal, ...grid.within(axis.goal, Math.ceil(depth) + REACH + 1)]
    .map((hex) => {
      const across = acrossOf(grid, axis, hex);
      return { hex, across, astray: Math.abs(depthOf(grid, axis, hex) - depth + BEND * across ** 2) };
    })
    .filter(({ hex, across, astray }) => hex === axis.goal || (Math.abs(across) <= REACH && astray <= 2))
    .sort((a, b) => a.across - b.across);
  // Dynamic programming, from left to right: the cheapest line that ends in each hex.
  const ways = new Map<Hex, { cost: number; across: number; line: Hex[] }>();
  for (const { hex, across, astray } of hexes) {
    const opening = { cost: GAP * (across + REACH), line: [] };
    const before = grid.within(hex, 1).flatMap((other) => {
      const way = ways.get(other);
      return way && way.across < across - 0.2 ? [way] : [];
    });
    const { cost, line } = best([opening, ...before], (way) => -way.cost)!;
    const own = MANNING + frontalModifier(s, axis, hex) / 2 + STRAYING * astray ** 2;
    ways.set(hex, { cost: cost + own, across, line: [...line, hex] });
  }
  return best(ways.values(), ({ cost, across }) => -cost - GAP * (REACH - across))!.line;
}

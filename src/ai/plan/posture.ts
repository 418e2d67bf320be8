// What the plan prefers in a position, beside the learned evaluation. These are bonuses in points, so a good enough
// attack overrides them.
import {
  CAVALRY,
  INFANTRY,
  NO_HEX,
  type Facing,
  type Hex,
  type Side,
  type Unit,
} from '../../battle/index.ts';
import { firstUnit, isHeldBy, isUnrouted, isTroops, unitsIn, type Situation } from '../../rules/index.ts';
import type { Evaluation } from '../evaluation/evaluation.ts';
import type { Stage } from '../evaluation/schedule.ts';
import { WEIGHTS } from '../weights.ts';
import { isPassable } from './line.ts';

/** Whether a flank that rests on this hex is covered: by friends, or by ground that nobody can cross. */
function covers(s: Situation, unit: Unit, hex: Hex): boolean {
  if (hex === NO_HEX || !isPassable(s, hex)) return true;
  const { side } = s.battle.units[unit];
  return (
    isHeldBy(s.position, hex, side) &&
    firstUnit(s.position, hex) !== unit &&
    isUnrouted(s, firstUnit(s.position, hex))
  );
}

/** In points, what a battalion's distance from the next of its brigade costs. A gap of one hex costs a little, since a recoil would split the group. */
function strayingOf(s: Situation, unit: Unit, hex: Hex): number {
  const { grid, units, charts } = s.battle;
  let nearest = Infinity;
  for (const other of s.scenario.formationUnits[units[unit].formation]) {
    if (other !== unit && units[other].arm === INFANTRY && isUnrouted(s, other))
      nearest = Math.min(nearest, grid.distance(hex, s.position.hex[other]));
  }
  if (nearest <= 1 || nearest === Infinity) return 0;
  const astray = nearest - Math.min(2, charts.command.groupDistance);
  return WEIGHTS.gap + (astray > 0 ? WEIGHTS.straggling * (1 + Math.min(6, astray - 1) / 4) : 0);
}

/**
 * The bonus for a unit's hex and facing: a battalion with its flanks covered and near its brigade, and cavalry in the
 * open.
 */
export function postureBonus(s: Situation, unit: Unit, hex: Hex, facing: Facing): number {
  const { grid, ground, units } = s.battle;
  const { arm } = units[unit];
  if (arm !== INFANTRY) return arm === CAVALRY && !ground.effects[hex].charge ? -WEIGHTS.closeGround : 0;
  const flanks = ground.effects[hex].allRound
    ? 1
    : Number(covers(s, unit, grid.neighbours[hex * 6 + ((facing + 1) % 6)])) +
      Number(covers(s, unit, grid.neighbours[hex * 6 + ((facing + 4) % 6)]));
  return WEIGHTS.dressing * flanks - strayingOf(s, unit, hex);
}

/** The expected margin, less what the plan charges for flanks that the enemy could turn. */
export function marginLessOpenFlanks(evaluation: Evaluation, s: Situation, side: Side, stage: Stage): number {
  return evaluation.margin(s, side, stage) - WEIGHTS.openFlank * evaluation.openFlanks(s, side);
}

/** The bonus for having troops in the key point. */
export function garrisonBonus(s: Situation, side: Side, keyPoint: Hex): number {
  const isGarrisoned =
    keyPoint !== NO_HEX &&
    isHeldBy(s.position, keyPoint, side) &&
    unitsIn(s.position, keyPoint).some((unit) => isTroops(s, unit) && isUnrouted(s, unit));
  return isGarrisoned ? WEIGHTS.keyGarrison : 0;
}

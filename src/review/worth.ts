import type { Evaluation } from '../ai/evaluation/evaluation.ts';
import { enemyTroops } from '../ai/judgement/forces.ts';
import { marginLessOpenFlanks } from '../ai/plan/posture.ts';
import { FACINGS, NO_HEX, type Hex, type Side, type Unit } from '../battle/index.ts';
import { frontOf, hasEnemyWithin, hexesOf, isUnrouted, type Situation } from '../rules/index.ts';

/** In hexes: an enemy this near is one that a stack should be facing. */
const NEAR = 2;
/** In points. The evaluation learned from players who never turn their backs, so it underrates this risk. */
const BACK_TURNED = 0.3;

/** The enemy's troops near a stack, if none of them is ahead of it. */
export function foesBehind(s: Situation, side: Side, hex: Hex): Unit[] {
  if (!hasEnemyWithin(s, hex, side, NEAR)) return [];
  const { grid } = s.battle;
  const front = frontOf(s.battle, s.position, hex);
  const ahead = FACINGS.map((direction) =>
    front & (1 << direction) ? grid.neighbours[hex * 6 + direction] : NO_HEX,
  );
  const near = enemyTroops(s, side).filter((foe) => grid.distance(hex, s.position.hex[foe]) <= NEAR);
  const isAhead = (at: Hex): boolean =>
    ahead.some((each) => each !== NO_HEX && grid.distance(each, at) < grid.distance(hex, at));
  return near.some((foe) => isAhead(s.position.hex[foe])) ? [] : near;
}

/** In points: the penalty for the active side's stacks that have their backs to the enemy. */
export function backTurnedPenalty(s: Situation, side: Side): number {
  const units = s.play.activation?.side === side ? s.play.activation.units : [];
  const hexes = hexesOf(
    s,
    units.filter((unit) => isUnrouted(s, unit)),
  );
  return BACK_TURNED * hexes.filter((hex) => foesBehind(s, side, hex).length > 0).length;
}

/** In points, what the end of a movement step is worth to a side. */
export function worthOfStep(evaluation: Evaluation, s: Situation, side: Side): number {
  return marginLessOpenFlanks(evaluation, s, side, 'toAttack') - backTurnedPenalty(s, side);
}

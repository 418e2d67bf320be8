import type { Facing, Hex, Unit } from '../../battle/index.ts';
import {
  chargeOptions,
  hasEnemyWithin,
  moveFacings,
  profileOf,
  withUnitLifted,
  type Action,
  type Situation,
} from '../../rules/index.ts';
import { swingOf } from '../judgement/worth.ts';
import type { FactsWithThreats } from './activation-facts.ts';
import type { HexJudge } from './hex-judge.ts';
import { bestAttackFrom, attackFrom, type PlannedAttack } from './planned-attack.ts';

/**
 * In points. Safety and cover seldom make up for more lost progress than this, so hexes farther behind the best are
 * skipped.
 */
const DETOUR = 0.3;

/** Somewhere that a unit could go, and the attack it would make from there. */
interface Candidate {
  readonly to: Hex;
  readonly worth: number;
  readonly attack: PlannedAttack | null;
  readonly charges: boolean;
}

/** The promising destinations, and every charge, each scored by script. */
export function candidatesFor(
  s: Situation,
  { side, threats, approach }: FactsWithThreats,
  judge: HexJudge,
  destinations: readonly Hex[],
): Candidate[] {
  const { unit } = judge;
  const hexes = destinations.filter((hex) => approach.allows(unit, hex));
  const { shock, mustShock } = profileOf(s);
  const mayAttack = shock && !approach.missionOf(unit).shunsFight;
  const engaged = threats.units.length > 0;
  let farthest = -Infinity;
  for (const hex of hexes) farthest = Math.max(farthest, judge.progress(hex));

  const moves: Omit<Candidate, 'worth'>[] = [];
  for (const to of hexes) {
    const inContact = (engaged || mustShock) && hasEnemyWithin(s, to, side, 1);
    const lags = judge.progress(to) < farthest - (engaged ? DETOUR : DETOUR / 3);
    if (lags && !inContact && swingOf(s, to) === 0) continue;
    const best = inContact && mayAttack ? bestAttackFrom(s, unit, to) : undefined;
    moves.push({ to, attack: best && (best.gain > 0 || mustShock) ? best : null, charges: false });
  }
  for (const { to, target } of chargeOptions(s, [unit]))
    if (approach.allows(unit, to, target))
      moves.push({ to, attack: attackFrom(s, unit, to, target, true), charges: true });
  // The unit is taken off the map meanwhile, or it would seem to guard its own new flank.
  return withUnitLifted(s, unit, () =>
    moves.map(({ to, attack, charges }) => ({
      to,
      attack,
      charges,
      worth: judge.worthAt(to) + (attack?.gain ?? 0),
    })),
  );
}

export function facingsFor(s: Situation, unit: Unit, { to, attack }: Candidate): readonly Facing[] {
  return attack?.facings ?? moveFacings(s, [unit], to);
}

export function actionOf(unit: Unit, { to, attack, charges }: Candidate, facing: Facing): Action {
  return charges
    ? { type: 'charge', units: [unit], target: attack!.target, to, facing }
    : { type: 'move', units: [unit], to, facing };
}

import type { Facing, Hex, Unit } from '../../battle/index.ts';
import {
  chargeOptions,
  facingsToward,
  hasEnemyWithin,
  moveFacings,
  type Action,
  type Situation,
} from '../../rules/index.ts';
import { swingOf } from '../judgement/worth.ts';
import type { Briefing } from './briefing.ts';
import type { Placement } from './placement.ts';

/** Safety and cover seldom make up for more ground than this, so hexes further behind the best are not weighed. */
const DETOUR = 0.3;

/** Somewhere that a unit could go, and the attack it would make from there. */
export interface Candidate {
  readonly to: Hex;
  readonly worth: number;
  readonly target: Hex | null;
  readonly charges: boolean;
}

/** The destinations worth a thought, and every charge, each weighed by script. */
export function candidatesFor(
  s: Situation,
  { side, threats }: Briefing,
  placement: Placement,
  hexes: readonly Hex[],
): Candidate[] {
  const { kind } = s.play.activation!;
  const engaged = threats.units.length > 0;
  let farthest = -Infinity;
  for (const hex of hexes) farthest = Math.max(farthest, placement.progress(hex));

  const candidates: Candidate[] = [];
  for (const to of hexes) {
    const inContact = engaged && hasEnemyWithin(s, to, side, 1);
    const lags = placement.progress(to) < farthest - (engaged ? DETOUR : DETOUR / 3);
    if (lags && !inContact && swingOf(s, to) === 0) continue;
    const attack = inContact && kind !== 'charge' ? placement.attack(to) : null;
    const strikes = attack !== null && (attack.gain > 0 || kind === 'assault');
    const worth = placement.standing(to) + (strikes ? attack.gain : 0);
    candidates.push({ to, worth, target: strikes ? attack.target : null, charges: false });
  }
  for (const { to, target } of chargeOptions(s, [placement.unit])) {
    candidates.push({
      to,
      worth: placement.standing(to) + placement.attack(to, target)!.gain,
      target,
      charges: true,
    });
  }
  return candidates;
}

export function facingsFor(s: Situation, unit: Unit, { to, target }: Candidate): readonly Facing[] {
  return target === null ? moveFacings(s, [unit], to) : facingsToward(s.battle, to, [target]);
}

export function carryOut(unit: Unit, { to, target, charges }: Candidate, facing: Facing): Action {
  return charges
    ? { type: 'charge', units: [unit], target: target!, to, facing }
    : { type: 'move', units: [unit], to, facing };
}

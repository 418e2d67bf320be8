import type { Hex, Unit } from '../../battle/index.ts';
import { isInFront, neighboursOf } from '../core/facing.ts';
import { profileOf } from '../core/marks.ts';
import type { Reason } from '../core/refusals.ts';
import type { Attack, Game, Situation } from '../core/state.ts';
import { pursuers, pursuitTargets } from './advance.ts';
import { announce, launch, plainAttack } from './attack.ts';
import { whyOutOfReach, type ShockOption } from './declare.ts';

/** 8.5: the one further attack of units that have just advanced. */
export interface FollowUp {
  readonly kind: 'breakthrough' | 'counterShock';
  readonly units: readonly Unit[];
}

export function mustPursue(s: Situation, { kind, units }: FollowUp): boolean {
  return kind === 'breakthrough' && pursuitTargets(s, units).length > 0;
}

export function followUpOptions(s: Situation, step: FollowUp): ShockOption[] {
  const { kind, units } = step;
  if (units.length === 0) return [];
  const from = s.position.hex[units[0]];
  if (mustPursue(s, step)) {
    return pursuitTargets(s, units)
      .filter((target) => isInFront(s, from, target))
      .map((target) => ({ target, able: units, required: pursuers(s, units) }));
  }
  // 2.1.2: under a marker that allows only charges, there is no breakthrough that is not a charge.
  if (kind === 'breakthrough' && !profileOf(s).shock) return [];
  return neighboursOf(s.battle, from)
    .filter((target) => !whyOutOfReach(s, units[0], target))
    .map((target) => ({ target, able: units, required: [] }));
}

export function whyNotFollowUp(
  s: Situation,
  step: FollowUp,
  units: readonly Unit[],
  target: Hex,
): Reason | null {
  if (!units.every((unit) => step.units.includes(unit))) return 'notInBreakthrough';
  const option = followUpOptions(s, step).find((offer) => offer.target === target);
  if (!option) return whyOutOfReach(s, units[0], target) ?? 'mustPursue';
  return option.required.every((unit) => units.includes(unit)) ? null : 'mustPursue';
}

export function followUpAttack(s: Situation, step: FollowUp, units: readonly Unit[], target: Hex): Attack {
  const attack = plainAttack(s, step.kind, units, target);
  return mustPursue(s, step) ? { ...attack, chargers: pursuers(s, units), close: true } : attack;
}

export function followUp(game: Game, step: FollowUp, units: readonly Unit[], target: Hex): void {
  const attack = followUpAttack(game, step, units, target);
  announce(game, attack);
  launch(game, attack);
}

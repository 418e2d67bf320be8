import { CAVALRY, enemyOf, type Hex, type Unit } from '../../battle/index.ts';
import { isHeldBy, unitsIn } from '../core/cells.ts';
import { inGoodOrder, isUnrouted, isTroops, terrainAllows } from '../core/counters.ts';
import { isInFront, neighboursOf } from '../core/facing.ts';
import { ascending, sameList } from '../core/lists.ts';
import {
  activationOf,
  chosenUnits,
  isMarked,
  profileOf,
  whyInactive,
  whyTooManyStrikers,
} from '../core/marks.ts';
import type { Reason } from '../core/refusals.ts';
import {
  ATTACKED,
  FAILED_TEST,
  WAS_ATTACKED,
  type Charge,
  type Game,
  type Situation,
} from '../core/state.ts';

/** An enemy-held hex that can be attacked, with who may join and who must. */
export interface ShockOption {
  readonly target: Hex;
  readonly able: readonly Unit[];
  readonly required: readonly Unit[];
}

/** 8.1: why a unit could make no attack at all. */
export function whyUnfit(s: Situation, unit: Unit): Reason | null {
  if (!isTroops(s, unit)) return 'notTroops';
  return s.battle.rules.goodOrderAttacks && !inGoodOrder(s, unit) ? 'disordered' : null;
}

/** 8.1: whether a unit of the activation is cavalry that may attack this hex only by a charge. */
function needsCharge(s: Situation, unit: Unit, target: Hex): boolean {
  const { rules, units, grid } = s.battle;
  if (!rules.cavalryMustCharge || units[unit].arm !== CAVALRY) return false;
  const activation = activationOf(s);
  const origin = activation.origins[activation.units.indexOf(unit)];
  return origin < 0 || grid.distance(origin, target) !== 1;
}

/** 8.1: whether a unit of the activation, facing a hex from its neighbour, could shock it without a charge. */
export function mayStrike(s: Situation, unit: Unit, from: Hex, target: Hex): boolean {
  const { arm } = s.battle.units[unit];
  return !whyUnfit(s, unit) && !needsCharge(s, unit, target) && terrainAllows(s, arm, from, target);
}

/** 8.1: why a unit's hex and facing do not let it strike a hex, whatever it has done so far. */
export function whyOutOfReach(s: Situation, unit: Unit, target: Hex): Reason | null {
  const { side, arm } = s.battle.units[unit];
  const from = s.position.hex[unit];
  if (!isHeldBy(s.position, target, enemyOf(side))) return 'noDefender';
  if (s.position.square[unit]) return 'inSquare';
  if (!isUnrouted(s, unit) || !isInFront(s, from, target)) return 'notInFront';
  return terrainAllows(s, arm, from, target) ? null : 'cannotShockAcross';
}

export function chargeOf(s: Situation, unit: Unit): Charge | undefined {
  return activationOf(s).charges.find((charge) => charge.unit === unit);
}

/** The units that have charged a hex and not yet struck it. */
export function chargersOn(s: Situation, target: Hex): Unit[] {
  const chargers: Unit[] = [];
  for (const charge of activationOf(s).charges) if (charge.target === target) chargers.push(charge.unit);
  return ascending(chargers);
}

export function whyNotAttacker(s: Situation, unit: Unit, target: Hex): Reason | null {
  if (!isTroops(s, unit)) return 'notTroops';
  const inactive = whyInactive(s, [unit]);
  if (inactive) return inactive;
  if (isMarked(s, unit, FAILED_TEST)) return 'failedTest';
  if (isMarked(s, unit, ATTACKED)) return 'alreadyAttacked';
  const outOfReach = whyUnfit(s, unit) ?? whyOutOfReach(s, unit, target);
  if (outOfReach) return outOfReach;
  if (unitsIn(s.position, target).some((other) => isMarked(s, other, WAS_ATTACKED)))
    return 'targetAlreadyAttacked';
  const charge = chargeOf(s, unit);
  if (charge) return charge.target === target ? null : 'chargerBound';
  if (!profileOf(s).shock) return 'chargesOnly';
  return needsCharge(s, unit, target) ? 'cavalryMustCharge' : whyTooManyStrikers(s, [unit]);
}

/** The hexes that a unit of the activation could attack now. */
export function targetsOf(s: Situation, unit: Unit): Hex[] {
  const from = s.position.hex[unit];
  const targets: Hex[] = [];
  if (from < 0 || isMarked(s, unit, ATTACKED)) return targets;
  const enemy = enemyOf(activationOf(s).side);
  const neighbours = neighboursOf(s.battle, from);
  for (let i = 0; i < neighbours.length; i++) {
    const hex = neighbours[i];
    if (isHeldBy(s.position, hex, enemy) && !whyNotAttacker(s, unit, hex)) targets.push(hex);
  }
  return targets;
}

/** 9.2: all of a hex's chargers. 2.1.2: where all must shock, every chosen unit that has no other target. */
function requiredAgainst(s: Situation, target: Hex): Unit[] {
  if (!profileOf(s).mustShock) return chargersOn(s, target);
  return chosenUnits(s).filter(
    (unit) => !whyOutOfReach(s, unit, target) && sameList(targetsOf(s, unit), [target]),
  );
}

export function mayStillShock(s: Situation): boolean {
  return activationOf(s).units.some((unit) => targetsOf(s, unit).length > 0);
}

export function shockOptions(s: Situation): ShockOption[] {
  const options: (ShockOption & { able: Unit[] })[] = [];
  for (const unit of activationOf(s).units) {
    for (const target of targetsOf(s, unit)) {
      const known = options.find((option) => option.target === target);
      if (known) known.able.push(unit);
      else options.push({ target, able: [unit], required: requiredAgainst(s, target) });
    }
  }
  return options;
}

export function whyNotShock(s: Situation, units: readonly Unit[], target: Hex): Reason | null {
  for (const unit of units) {
    const reason = whyNotAttacker(s, unit, target);
    if (reason) return reason;
  }
  const tooMany = whyTooManyStrikers(s, units);
  if (tooMany) return tooMany;
  if (requiredAgainst(s, target).some((unit) => !units.includes(unit))) {
    return profileOf(s).mustShock ? 'assaultMustJoin' : 'chargersMustJoin';
  }
  return whyInactive(s, units);
}

export function whyNotEndCombat(s: Situation): Reason | null {
  if (activationOf(s).charges.length > 0) return 'chargePending';
  return profileOf(s).mustShock && chosenUnits(s).some((unit) => targetsOf(s, unit).length > 0)
    ? 'assaultMustAttack'
    : null;
}

/** 9.2: a charger that can no longer attack its target loses its charge. */
export function lapseCharges(game: Game): void {
  const activation = activationOf(game);
  for (const charge of activation.charges) {
    if (!whyNotAttacker(game, charge.unit, charge.target)) continue;
    activation.charges = activation.charges.filter((other) => other !== charge);
    game.events?.push({ type: 'chargeLapsed', unit: charge.unit, target: charge.target });
  }
}

import { enemyOf, FACINGS, type Facing, type Hex, type Unit } from '../../battle/index.ts';
import type { ActionOf } from '../core/actions.ts';
import { inEnemyZone, isHeld, isHeldBy, unitsIn } from '../core/cells.ts';
import { canEnter, inGoodOrder, isTroops, stacksOf } from '../core/counters.ts';
import { facingsToward, neighboursOf } from '../core/facing.ts';
import { lowest, nonEmptySubsets, sameList } from '../core/lists.ts';
import type { Reason } from '../core/refusals.ts';
import type { Decision, Game, Situation } from '../core/state.ts';
import { relocate } from '../movement/arrive.ts';
import { allowsCharge } from '../movement/charge.ts';
import { isLegalStack } from '../movement/stacking.ts';

export type AdvanceStep = Extract<Decision, { kind: 'advance' }> | { readonly kind: 'counterAdvance' };

export interface AdvanceOption {
  readonly units: readonly Unit[];
  readonly to: Hex;
  readonly facings: readonly Facing[];
}

/** 8.5: of these units, the chargers fit to pursue. */
export function pursuers(s: Situation, units: readonly Unit[]): Unit[] {
  return units.filter((unit) => s.play.attack!.chargers.includes(unit) && inGoodOrder(s, unit));
}

/** 8.5: the hexes that these units must pursue into from the hex they won: every limit but distance and sight. */
export function pursuitTargets(s: Situation, units: readonly Unit[]): Hex[] {
  const { side, target: from } = s.play.attack!;
  const [charger] = pursuers(s, units);
  if (charger === undefined || inEnemyZone(s.position, from, side)) return [];
  return neighboursOf(s.battle, from).filter(
    (hex) => isHeldBy(s.position, hex, enemyOf(side)) && allowsCharge(s, charger, from, hex),
  );
}

/** 8.4: the attackers from one hex, as many as may stack, chargers before others. */
function attackerOptions(s: Situation, breaksThrough: boolean): AdvanceOption[] {
  const { target, attackers, chargers } = s.play.attack!;
  const able = attackers.filter((unit) => canEnter(s, unit, s.position.hex[unit], target));
  const parties: Unit[][] = [];
  for (const stack of stacksOf(s, able)) {
    if (isLegalStack(s, stack)) parties.push(stack);
    else {
      const legal = nonEmptySubsets(stack).filter((units) => isLegalStack(s, units));
      parties.push(...lowest(legal, (units) => -units.length));
    }
  }
  return lowest(parties, (units) => (units.some((unit) => chargers.includes(unit)) ? 0 : 1)).map((units) => {
    const quarry = breaksThrough ? pursuitTargets(s, units) : [];
    return {
      units,
      to: target,
      facings: quarry.length > 0 ? facingsToward(s.battle, target, quarry) : FACINGS,
    };
  });
}

/** 8.5: good-order defending troops not in square, into one hex that the attackers emptied. */
function defenderOptions(s: Situation): AdvanceOption[] {
  const { position } = s;
  const { target, from } = s.play.attack!;
  const fresh = unitsIn(position, target).filter(
    (unit) => isTroops(s, unit) && inGoodOrder(s, unit) && !position.square[unit],
  );
  return from
    .filter((to) => !isHeld(position, to))
    .flatMap((to) =>
      nonEmptySubsets(fresh.filter((unit) => canEnter(s, unit, target, to)))
        .filter((units) => isLegalStack(s, units))
        .map((units) => ({ units, to, facings: FACINGS })),
    );
}

export function advanceOptions(s: Situation, step: AdvanceStep): AdvanceOption[] {
  return step.kind === 'advance' ? attackerOptions(s, step.after === 'breakthrough') : defenderOptions(s);
}

export function whyNotAdvance(
  s: Situation,
  step: AdvanceStep,
  { units, to, facing }: ActionOf<'advance'>,
): Reason | null {
  const option = advanceOptions(s, step).find((offer) => offer.to === to && sameList(offer.units, units));
  if (!option) return 'badAdvance';
  return option.facings.includes(facing) ? null : 'mustPursue';
}

export function advance(game: Game, step: AdvanceStep, { units, to, facing }: ActionOf<'advance'>): void {
  const { stack } = game.play;
  const { side } = game.battle.units[units[0]];
  relocate(game, 'advance', units, [to], facing);
  if (step.kind === 'counterAdvance') stack.push({ kind: 'counterShock', side, units });
  else if (step.after === 'breakthrough') {
    stack.push({ kind: 'breakthrough', side, units: units.filter((unit) => inGoodOrder(game, unit)) });
  }
}

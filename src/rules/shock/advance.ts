import { enemyOf, FACINGS, type Facing, type Hex, type Unit } from '../../battle/index.ts';
import type { ActionOf } from '../core/actions.ts';
import { inEnemyZone, isHeld, isHeldBy, unitsIn } from '../core/cells.ts';
import { canEnter, inGoodOrder, isTroops, stacksOf } from '../core/counters.ts';
import { facingsToward, neighboursOf } from '../core/facing.ts';
import { lowest, nonEmptySubsets } from '../core/lists.ts';
import type { Reason } from '../core/refusals.ts';
import type { Decision, Game, Situation } from '../core/state.ts';
import { relocate } from '../movement/arrive.ts';
import { allowsCharge } from '../movement/charge.ts';
import { filledUp, isLegalStack, mostThatStack, weakestFirst } from '../movement/stacking.ts';
import { hexesAttacked } from './duty.ts';

type AdvanceStep = Extract<Decision, { kind: 'advance' }> | { readonly kind: 'counterAdvance' };

/** A hex that the units of one stack may advance into: any legal stack of `least` or more of them. */
export interface AdvanceOpening {
  readonly able: readonly Unit[];
  readonly to: Hex;
  readonly least: number;
}

interface AdvanceOption {
  readonly units: readonly Unit[];
  readonly to: Hex;
  readonly facings: readonly Facing[];
}

/** 8.5: of these units, the chargers fit to pursue. */
export function pursuers(s: Situation, units: readonly Unit[]): Unit[] {
  return units.filter((unit) => s.play.attack!.chargers.includes(unit) && inGoodOrder(s, unit));
}

/** 8.5: the hexes that these units must pursue into. A charge's limits apply, but for distance and line of sight. */
export function pursuitTargets(s: Situation, units: readonly Unit[]): Hex[] {
  const { side, target: from } = s.play.attack!;
  const [charger] = pursuers(s, units);
  if (charger === undefined || inEnemyZone(s.position, from, side)) return [];
  return neighboursOf(s.battle, from).filter(
    (hex) => isHeldBy(s.position, hex, enemyOf(side)) && allowsCharge(s, charger, from, hex),
  );
}

/** 8.4: the attackers from one hex, as many as may stack, chargers before others. */
function attackerOpenings(s: Situation): AdvanceOpening[] {
  const { target: to, attackers, chargers } = s.play.attack!;
  const able = attackers.filter((unit) => canEnter(s, unit, s.position.hex[unit], to));
  // A charge ends within the stacking limits, so all of a charger's stack advances.
  const stacks = lowest(stacksOf(s, able), (stack) =>
    stack.some((unit) => chargers.includes(unit)) ? 0 : 1,
  );
  return stacks.map((stack) => ({ able: stack, to, least: mostThatStack(s, stack) }));
}

/** 8.5: good-order defending troops not in square, from one hex into a neighbour that the attackers emptied. */
function defenderOpenings(s: Situation): AdvanceOpening[] {
  const { position, battle } = s;
  const attack = s.play.attack!;
  return hexesAttacked(attack).flatMap((hex) => {
    const fresh = unitsIn(position, hex).filter(
      (unit) => isTroops(s, unit) && inGoodOrder(s, unit) && !position.square[unit],
    );
    return attack.from
      .filter((to) => !isHeld(position, to) && battle.grid.distance(hex, to) === 1)
      .map((to) => ({ able: fresh.filter((unit) => canEnter(s, unit, hex, to)), to, least: 1 }))
      .filter(({ able }) => able.length > 0);
  });
}

export function advanceOpenings(s: Situation, step: AdvanceStep): AdvanceOpening[] {
  return step.kind === 'advance' ? attackerOpenings(s) : defenderOpenings(s);
}

/** After a breakthrough, those who must pursue face a hex to pursue into. */
export function advanceFacings(s: Situation, step: AdvanceStep, units: readonly Unit[]): readonly Facing[] {
  const targets = step.kind === 'advance' && step.after === 'breakthrough' ? pursuitTargets(s, units) : [];
  return targets.length > 0 ? facingsToward(s.battle, s.play.attack!.target, targets) : FACINGS;
}

/** Lazily, since a crowded set-up hex may give millions. */
export function* advanceOptions(s: Situation, step: AdvanceStep): Generator<AdvanceOption, void, void> {
  for (const { able, to, least } of advanceOpenings(s, step)) {
    if (able.length === 1) {
      yield { units: able, to, facings: advanceFacings(s, step, able) };
      continue;
    }
    const weakest = weakestFirst(s, able);
    const mayGrowToSize = (units: Unit[]): boolean => {
      if (!isLegalStack(s, units)) return false;
      if (units.length >= least) return true;
      const later = weakest.filter((unit) => unit > units.at(-1)!);
      return filledUp(s, units, later).length >= least;
    };
    for (const units of nonEmptySubsets(able, mayGrowToSize))
      if (units.length >= least) yield { units, to, facings: advanceFacings(s, step, units) };
  }
}

export function whyNotAdvance(
  s: Situation,
  step: AdvanceStep,
  { units, to, facing }: ActionOf<'advance'>,
): Reason | null {
  const takes = (opening: AdvanceOpening): boolean =>
    opening.to === to && units.length >= opening.least && units.every((unit) => opening.able.includes(unit));
  if (!isLegalStack(s, units) || !advanceOpenings(s, step).some(takes)) return 'badAdvance';
  return advanceFacings(s, step, units).includes(facing) ? null : 'mustPursue';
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

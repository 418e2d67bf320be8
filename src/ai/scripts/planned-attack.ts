import { enemyOf, type Facing, type Hex, type Unit } from '../../battle/index.ts';
import {
  chanceAtMost,
  declaredAttack,
  facingsToward,
  inEnemyZone,
  isHeldBy,
  isMarked,
  isOrdered,
  mayStrike,
  MOVED,
  neighboursOf,
  profileOf,
  ratingsOf,
  whyTooManyStrikers,
  FAILED_TEST,
  targetsOf,
  whyUnfit,
  withUnitAt,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { gainBeforeReactions } from '../judgement/worth.ts';
import { WEIGHTS } from '../weights.ts';

/** An attack that a move would set up, and what the unit that moves adds to it. */
export interface PlannedAttack {
  readonly target: Hex;
  readonly facings: readonly Facing[];
  readonly gain: number;
}

/** Whether a comrade who has yet to move could come to join an attack on this hex. */
function mayBeJoined(s: Situation, unit: Unit, target: Hex): boolean {
  const { units, side } = s.play.activation!;
  return units.some((other) => {
    const hex = s.position.hex[other];
    if (other === unit || hex < 0 || whyUnfit(s, other) || isMarked(s, other, MOVED)) return false;
    const isNear = s.battle.grid.distance(hex, target) < ratingsOf(s, other).movement;
    return isNear && !inEnemyZone(s.position, hex, side);
  });
}

/** The facings toward a target, in sets that would take in the same hexes (8.1). */
function facingSets(s: Situation, hex: Hex, target: Hex, charges: boolean): Facing[][] {
  const { battle, position, play } = s;
  const facings = facingsToward(battle, hex, [target]);
  if (charges || !battle.rules.dutyToAttack || battle.ground.effects[hex].allRound) return [facings];
  const enemy = enemyOf(play.activation!.side);
  const hasOther = neighboursOf(battle, hex).some(
    (other) => battle.grid.distance(other, target) === 1 && isHeldBy(position, other, enemy),
  );
  return hasOther ? facings.map((facing) => [facing]) : [facings];
}

/**
 * The attack on a target from a hex, with the comrades already placed for it. It changes `s` meanwhile, and restores
 * it.
 */
export function attackFrom(s: Situation, unit: Unit, hex: Hex, target: Hex, charges: boolean): PlannedAttack {
  const { grid, charts } = s.battle;
  const activation = s.play.activation!;
  const placed = activation.units.filter((other) => {
    const there = s.position.hex[other];
    return (
      other !== unit &&
      there >= 0 &&
      grid.distance(there, target) === 1 &&
      targetsOf(s, other).includes(target)
    );
  });
  const room = profileOf(s).strikers - 1;
  const joined = placed.slice(0, room);
  const assumptions = {
    hope: placed.length === 0 && room > 0 && mayBeJoined(s, unit, target) ? WEIGHTS.hope : 0,
  };
  const gainOf = (attackers: readonly Unit[]): number =>
    gainBeforeReactions(s, declaredAttack(s, attackers, target), assumptions);
  const before = placed.length > 0 ? Math.max(0, gainOf(placed.slice(0, room + 1))) : 0;
  const engages = isOrdered(s, unit) ? 1 : chanceAtMost(ratingsOf(s, unit).engagement);

  const made = activation.charges;
  if (charges) {
    const close = grid.distance(s.position.hex[unit], target) <= charts.charge.closeDistance;
    activation.charges = [...made, { unit, target, close }];
  }
  const attacks = facingSets(s, hex, target, charges).map((facings) => ({
    target,
    facings,
    gain: engages * (withUnitAt(s, unit, hex, facings[0], () => gainOf([unit, ...joined])) - before),
  }));
  activation.charges = made;
  return best(attacks, ({ gain }) => gain)!;
}

/** The best attack without a charge from a hex. */
export function bestAttackFrom(s: Situation, unit: Unit, hex: Hex): PlannedAttack | undefined {
  if (isMarked(s, unit, FAILED_TEST) || whyTooManyStrikers(s, [unit])) return undefined;
  const enemy = enemyOf(s.play.activation!.side);
  const attacks = neighboursOf(s.battle, hex)
    .filter((target) => isHeldBy(s.position, target, enemy) && mayStrike(s, unit, hex, target))
    .map((target) => attackFrom(s, unit, hex, target, false));
  return best(attacks, ({ gain }) => gain);
}

import { FACINGS, type Hex, type Side, type Unit } from '../../battle/index.ts';
import {
  chanceAtMost,
  chanceToPass,
  chosenUnits,
  commanderDestinations,
  deployedHexes,
  destinations,
  hasEnemyWithin,
  inGoodOrder,
  initiativeTest,
  isHeld,
  isUnrouted,
  PASS,
  pickOptions,
  profileOf,
  ratingsOf,
  testOptions,
  unitsActivatedBy,
  unitsIn,
  whyUnfit,
  type Action,
  unroutedUnits,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { distanceToNearest, enemyTroops, powerOf } from '../judgement/forces.ts';
import { facingToEnemy } from '../judgement/threats.ts';
import { totalOf } from '../judgement/worth.ts';
import { WEIGHTS } from '../weights.ts';

/** Turns the first stack that does not yet look at the enemy. */
export function deploy(s: Situation, side: Side): Action {
  for (const hex of deployedHexes(s, side)) {
    const facing = facingToEnemy(s, side, hex, FACINGS);
    if (facing !== s.position.facing[unitsIn(s.position, hex)[0]]) return { type: 'face', hex, facing };
  }
  return PASS;
}

/** The formation with most in reach of the enemy goes first. */
export function pick(s: Situation, side: Side): Action {
  const foes = enemyTroops(s, side);
  const urgency = (_: Situation, unit: Unit): number => {
    if (!isUnrouted(s, unit)) return 0.3;
    const inReach = distanceToNearest(s, s.position.hex[unit], foes) <= ratingsOf(s, unit).movement;
    return (inReach ? 1 : 0.2) * powerOf(s, unit);
  };
  return {
    type: 'pick',
    marker: best(pickOptions(s, side), (marker) => totalOf(s, unitsActivatedBy(s, marker), urgency))!,
  };
}

/**
 * An initiative test risks half a move to win a whole one, and spares the engagement test. So a group takes it on the
 * march if the odds are fair, and in a fight if it is no harder than the engagement test.
 */
export function initiativeTestFor(s: Situation, side: Side): Action | null {
  const groups = testOptions(s);
  const foes = groups.length > 0 ? enemyTroops(s, side) : [];
  const group = groups.find((units) => {
    const chance = chanceToPass(initiativeTest(s, units[0]));
    const near = units.filter(
      (unit) => distanceToNearest(s, s.position.hex[unit], foes) <= ratingsOf(s, unit).movement,
    );
    if (near.length === 0) return chance > WEIGHTS.marchTest;
    return (
      chance > WEIGHTS.fightTest &&
      near.every((unit) => chance >= chanceAtMost(ratingsOf(s, unit).engagement))
    );
  });
  return group ? { type: 'test', unit: group[0] } : null;
}

/**
 * Under a special marker each unit tests by itself, which spares its engagement test. A unit in contact takes the
 * test if it is the easier of the two. Where all must shock and too few can reach the enemy, a unit that cannot takes
 * it at any odds.
 */
export function specialTestFor(s: Situation, side: Side): Action | null {
  const { units } = s.play.activation!;
  const untested = testOptions(s).flat();
  if (untested.length === 0) return null;
  const profile = profileOf(s);
  const closing = profile.mustShock ? units.filter((unit) => destinations(s, [unit]).length > 0) : units;
  const wanted = Math.min(profile.units, profile.strikers);
  const strongest = closing.toSorted((a, b) => powerOf(s, b) - powerOf(s, a)).slice(0, wanted);
  const isEasier = (unit: Unit): boolean =>
    strongest.includes(unit) &&
    hasEnemyWithin(s, s.position.hex[unit], side, 1) &&
    chanceToPass(initiativeTest(s, unit)) > chanceAtMost(ratingsOf(s, unit).engagement);
  const hasRoom = new Set([...closing, ...chosenUnits(s)]).size < wanted;
  const isNeeded = (unit: Unit): boolean => hasRoom && !closing.includes(unit) && inGoodOrder(s, unit);
  const unit = best(
    untested.filter((each) => !whyUnfit(s, each) && (isEasier(each) || isNeeded(each))),
    (each) => powerOf(s, each),
  );
  return unit === undefined ? null : { type: 'test', unit };
}

/** The commander goes where most of the army is in his range, beside those who must rally, and out of harm's way. */
export function commander(s: Situation, side: Side): Action {
  const { grid, commanders, charts } = s.battle;
  const { range } = commanders[side]!;
  const friends = unroutedUnits(s, side);
  const foes = enemyTroops(s, side);
  const post = s.position.commander[side];
  const worth = (hex: Hex): number => {
    let total = isHeld(s.position, hex) || distanceToNearest(s, hex, foes) > 3 ? 0 : -1;
    for (const unit of friends) {
      const distance = grid.distance(hex, s.position.hex[unit]);
      total += (distance <= range ? 1 : 0) - 0.02 * distance;
      if (distance <= charts.rally.commanderDistance && !inGoodOrder(s, unit)) total += 0.3;
    }
    return total;
  };
  const to = best(commanderDestinations(s, side), worth, post >= 0 ? worth(post) : -Infinity);
  return to === undefined ? PASS : { type: 'commander', to };
}

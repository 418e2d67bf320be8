import { FACINGS, type Hex, type Side, type Unit } from '../../battle/index.ts';
import {
  counterChargeTest,
  evasions,
  PASS,
  reactingHex,
  reactionTargets,
  recoilPaths,
  unitsIn,
  type Action,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { distanceToNearest, enemyTroops } from '../judgement/forces.ts';
import { facingToEnemy } from '../judgement/threats.ts';
import {
  gainIfSquareTried,
  gainOfAttack,
  gainOfShot,
  swingOf,
  testLoss,
  totalOf,
} from '../judgement/worth.ts';

/** How good a hex is to fall back on: away from the enemy, in cover, and on an objective. */
function worthAsRefuge(s: Situation, foes: readonly Unit[], path: readonly Hex[]): number {
  const to = path.at(-1)!;
  const distance = Math.min(3, distanceToNearest(s, to, foes));
  return (
    0.1 * distance -
    0.05 * s.battle.ground.effects[to].shock +
    swingOf(s, to) -
    0.02 * unitsIn(s.position, to).length
  );
}

export function evade(s: Situation, side: Side): Action {
  const attack = s.play.attack!;
  const hex = reactingHex(s);
  // If the attack's target evades, the attack ends and the hex is given up. If another hex does, the rest are still
  // attacked.
  const rest = { ...attack, others: attack.others.filter((other) => other !== hex) };
  const cost = swingOf(s, hex) + (hex === attack.target ? 0 : gainOfAttack(s, rest));
  if (gainOfAttack(s, attack) <= cost) return PASS;
  const foes = enemyTroops(s, side);
  const to = best(evasions(s, attack, hex), (path) => worthAsRefuge(s, foes, path))!.at(-1)!;
  return { type: 'evade', to, facing: facingToEnemy(s, side, to, FACINGS, foes) };
}

export function square(s: Situation): Action {
  const attack = s.play.attack!;
  const hex = reactingHex(s);
  return gainIfSquareTried(s, attack, hex) < gainOfAttack(s, attack) ? { type: 'square', hex } : PASS;
}

export function counterCharge(s: Situation): Action {
  const attack = s.play.attack!;
  const costOfTest = totalOf(s, counterChargeTest(s, attack)!.units, testLoss);
  return gainOfAttack(s, { ...attack, counterCharged: true }) + costOfTest < gainOfAttack(s, attack)
    ? { type: 'counterCharge' }
    : PASS;
}

export function reactionFire(s: Situation, unit: Unit): Action {
  const target = best(reactionTargets(s, s.play.attack!, unit), (hex) =>
    gainOfShot(s, unit, hex, 'reaction'),
  )!;
  return { type: 'fire', unit, target };
}

export function recoil(s: Situation, side: Side, units: readonly Unit[]): Action {
  const foes = enemyTroops(s, side);
  const costToFriendsPassed = (path: readonly Hex[]): number =>
    totalOf(
      s,
      path.slice(0, -1).flatMap((hex) => unitsIn(s.position, hex)),
      testLoss,
    );
  return {
    type: 'recoil',
    path: best(recoilPaths(s, units), (path) => worthAsRefuge(s, foes, path) - costToFriendsPassed(path))!,
  };
}

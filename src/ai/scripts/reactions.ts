import { FACINGS, type Hex, type Side, type Unit } from '../../battle/index.ts';
import {
  chanceToPass,
  counterChargeTest,
  evasions,
  PASS,
  reactionTargets,
  recoilPaths,
  squareTest,
  unitsIn,
  type Action,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { distanceToNearest, enemyTroops } from '../judgement/forces.ts';
import { facingToEnemy } from '../judgement/threats.ts';
import { gainOfAttack, gainOfShot, stepLoss, swingOf, testLoss, totalOf } from '../judgement/worth.ts';

/** How good a hex is to fall back on: away from the enemy, in cover, and on an objective. */
function refuge(s: Situation, side: Side, path: readonly Hex[]): number {
  const to = path.at(-1)!;
  const distance = Math.min(3, distanceToNearest(s, to, enemyTroops(s, side)));
  return (
    0.1 * distance -
    0.05 * s.battle.ground.effects[to].shock +
    swingOf(s, to) -
    0.02 * unitsIn(s.position, to).length
  );
}

export function evade(s: Situation, side: Side): Action {
  const attack = s.play.attack!;
  // To evade gives the hex away for certain.
  if (gainOfAttack(s, attack) <= swingOf(s, attack.target)) return PASS;
  const to = best(evasions(s, attack), (path) => refuge(s, side, path))!.at(-1)!;
  return { type: 'evade', to, facing: facingToEnemy(s, side, to, FACINGS) };
}

export function square(s: Situation): Action {
  const attack = s.play.attack!;
  const test = squareTest(s, attack)!;
  const formed = chanceToPass(test);
  const inLine = gainOfAttack(s, attack);
  // Failing costs a step, after which the same shock is about twice as dear.
  const caught = totalOf(s, test.units, stepLoss) + 2 * Math.max(0, inLine);
  const trying = formed * gainOfAttack(s, attack, { square: true }) + (1 - formed) * caught;
  return trying < inLine ? { type: 'square', hex: attack.target } : PASS;
}

export function counterCharge(s: Situation): Action {
  const attack = s.play.attack!;
  const blown = totalOf(s, counterChargeTest(s, attack)!.units, testLoss);
  return gainOfAttack(s, { ...attack, counterCharged: true }) + blown < gainOfAttack(s, attack)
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
  const jostled = (path: readonly Hex[]): number =>
    totalOf(
      s,
      path.slice(0, -1).flatMap((hex) => unitsIn(s.position, hex)),
      testLoss,
    );
  return {
    type: 'recoil',
    path: best(recoilPaths(s, units), (path) => refuge(s, side, path) - jostled(path))!,
  };
}

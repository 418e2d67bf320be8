// The details that a standing order leaves open: a battery's target, and where to recoil or evade to.
import { FACINGS, type Side } from '../battle/index.ts';
import { evasions, reactingHex, type Action, type Situation } from '../rules/index.ts';
import { best } from './judgement/best.ts';
import { distanceToNearest, enemyTroops } from './judgement/forces.ts';
import { facingToEnemy } from './judgement/threats.ts';

export { reactionFire, recoil } from './scripts/reactions.ts';

/** Evades to the hex farthest from the enemy, facing him. */
export function evasion(s: Situation, side: Side): Action {
  const enemies = enemyTroops(s, side);
  const ends = evasions(s, s.play.attack!, reactingHex(s)).map((path) => path.at(-1)!);
  const to = best(ends, (hex) => distanceToNearest(s, hex, enemies))!;
  return { type: 'evade', to, facing: facingToEnemy(s, side, to, FACINGS) };
}

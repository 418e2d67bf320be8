import { NO_HEX, type Hex, type Side } from '../../battle/index.ts';
import type { Situation } from '../../rules/index.ts';
import { best } from './best.ts';

/** The key point is the objective worth most to the two sides together; `NO_HEX` if there is none. */
export function keyPointOf({ scenario }: Pick<Situation, 'scenario'>): Hex {
  return best(scenario.objectives, ({ points }) => points[0] + points[1])?.hex ?? NO_HEX;
}

export function holdsKeyPoint(s: Pick<Situation, 'scenario' | 'position'>, side: Side): boolean {
  const key = keyPointOf(s);
  return s.scenario.objectives.some(
    ({ hex }, objective) => hex === key && s.position.control[objective] === side,
  );
}

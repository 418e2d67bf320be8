import { SIDE_NAMES, type SideName } from '../battle/index.ts';
import { winnerOf, type Situation } from '../rules/index.ts';

export type Result = SideName | 'draw';

/** The result by name, if the game ended now. */
export function resultOf(s: Situation): Result {
  const winner = winnerOf(s);
  return winner === null ? 'draw' : SIDE_NAMES[winner];
}

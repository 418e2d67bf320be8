import type { BattleData, SideName } from '../../../battle/index.ts';
import { pruned } from './briefings.ts';

type Army = BattleData['sides'][SideName];

/** A name or a colour given as `undefined` is the usual one again. */
export function withArmy(data: BattleData, side: SideName, change: Partial<Army>): BattleData {
  return { ...data, sides: { ...data.sides, [side]: pruned({ ...data.sides[side], ...change }) } };
}

/** The enemy takes the opposite edge. */
export function withEdge(data: BattleData, side: SideName, edge: Army['edge']): BattleData {
  const enemy = side === 'french' ? 'allied' : 'french';
  return withArmy(withArmy(data, side, { edge }), enemy, { edge: edge === 'north' ? 'south' : 'north' });
}

import { SIDE_NAMES, standardBattle, type Side } from '../../battle/index.ts';
import { freshSeed } from '../../rules/index.ts';
import { Table, type Seats } from '../../table/index.ts';
import { addressOf } from '../address.ts';
import { goTo } from '../parts/tab-history.ts';
import type { Library } from '../storage/library.ts';

export function againstCadet(side: Side): Seats {
  return { french: 'cadet', allied: 'cadet', [SIDE_NAMES[side]]: 'person' };
}

/** Opens the standard battle's first scenario. */
export async function startFirstGame(library: Library, side: Side): Promise<void> {
  const battle = standardBattle();
  const game = await library.add(Table.start(battle, battle.scenarios[0], freshSeed()), againstCadet(side));
  goTo(addressOf(game.id));
}

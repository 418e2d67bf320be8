import { SIDE_NAMES, standardBattle, type Side } from '../../battle/index.ts';
import { freshSeed } from '../../rules/index.ts';
import { Table, type Seats } from '../../table/index.ts';
import { gameAddressOf } from '../kit/address.ts';
import { goTo } from '../kit/tab-history.ts';
import type { GameStore } from '../storage/games/game-store.ts';

export function againstCadet(side: Side): Seats {
  return { french: 'cadet', allied: 'cadet', [SIDE_NAMES[side]]: 'person' };
}

/** Opens the standard battle's first scenario. */
export async function startFirstGame(gameStore: GameStore, side: Side): Promise<void> {
  const battle = standardBattle();
  const game = await gameStore.add(Table.start(battle, battle.scenarios[0], freshSeed()), againstCadet(side));
  goTo(gameAddressOf(game.id));
}

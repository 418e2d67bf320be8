import { SIDE_NAMES, standardBattle, type Side } from '../../battle/index.ts';
import { freshSeed } from '../../rules/index.ts';
import { Table, type Seats } from '../../table/index.ts';
import { addressOf } from '../address.ts';
import { SavedGame } from '../storage/saved-game.ts';

export function againstRecruit(side: Side): Seats {
  return { french: 'recruit', allied: 'recruit', [SIDE_NAMES[side]]: 'person' };
}

/** Opens the standard battle's first scenario or, if it cannot be saved, the home screen, which says why. */
export async function startFirstGame(side: Side): Promise<void> {
  const battle = standardBattle();
  const game = new SavedGame(Table.start(battle, battle.scenarios[0], freshSeed()), againstRecruit(side));
  await game.save();
  location.hash = addressOf(game.status === 'saved' ? game.id : null);
}

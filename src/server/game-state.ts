import { hasFreeSeat, type GameState } from '../table/index.ts';
import type { Ledger } from './ledger.ts';
import type { Store } from './store/index.ts';

/** A game's state, from its ledger and seats, without loading it. Throws if the ledger is damaged. */
export function gameStateOf(
  store: Pick<Store, 'seats' | 'history'>,
  game: number,
  { summary }: Ledger = store.history.ledger(game),
): GameState {
  const isOpen = hasFreeSeat(store.seats.names(game));
  if (summary.result !== null) return isOpen ? 'withdrawn' : summary.resigned ? 'resigned' : 'finished';
  if (!isOpen) return 'underWay';
  return store.seats.rematchRow(game) ? 'offer' : 'invitation';
}

import { enemyOf, SIDE_NAMES, SIDES, type SideName } from '../battle/index.ts';
import type { RequestTo, Seat } from '../table/index.ts';
import type { Context } from './context.ts';
import { derivedKey } from './keys.ts';
import { isFinished, seatAt, seatOf, startGame } from './lobby.ts';
import { Rejection, stored } from './rejection.ts';

/** One that was resigned before the other player sat down has been withdrawn; a damaged one is as good as none. */
function rematchOf(context: Context, game: number): number | null {
  const { rematch: next } = context.store.games.row(game);
  if (next === null || SIDES.every((side) => context.store.seats.row({ game: next, side }))) return next;
  try {
    return isFinished(context, next) ? null : next;
  } catch {
    return null;
  }
}

/** The sides of a game whose players have sat down to its rematch. */
export function rematchSides(context: Context, game: number): SideName[] {
  const next = rematchOf(context, game);
  const seated = SIDES.filter(
    (side) => next !== null && context.store.seats.row({ game: next, side: enemyOf(side) }),
  );
  return seated.map((side) => SIDE_NAMES[side]);
}

/** Whether this request would make a new game. */
export function startsRematch(context: Context, { token }: RequestTo<'rematch'>): boolean {
  const { game } = seatOf(context, token);
  return isFinished(context, game) && rematchOf(context, game) === null;
}

/** The first to ask makes the game; each gets the other side, and the same seat whenever he asks again. */
export function rematch(context: Context, { token: old }: RequestTo<'rematch'>): Seat {
  const { store, battles } = context;
  const { game, side } = seatOf(context, old);
  const names = store.seats.names(game);
  if (!isFinished(context, game)) throw new Rejection('notFinished');
  if (names[SIDE_NAMES[enemyOf(side)]] === null) throw new Rejection('noOpponent');
  const row = store.games.row(game);
  const battle = stored(() => battles.named(row.battle));
  return store.atomically(() => {
    const next = rematchOf(context, game) ?? startGame(context, battle, row.scenario, store.games.aids(game));
    const place = { game: next, side: enemyOf(side) };
    const token = derivedKey('rematch', old, store.games.row(next).publicId);
    store.games.setRematch(game, next);
    store.seats.addRematch(next, game);
    if (!store.seats.row(place)) {
      store.seats.add(place, names[SIDE_NAMES[side]]!);
      context.alerts.noteRematch({ game, side }, place);
    }
    store.seats.addKey('seat', token, place);
    return seatAt(context, place, token);
  });
}

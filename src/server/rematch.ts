import { enemyOf, SIDE_NAMES, SIDES, type SideName } from '../battle/index.ts';
import type { Origin, RequestTo, Seat } from '../table/index.ts';
import type { Context } from './context.ts';
import { derivedKey } from './keys.ts';
import { isFinished, seatAt, seatOf, storeNewGame } from './lobby.ts';
import { Rejection, stored } from './rejection.ts';

/** A game's rematch; null if there is none, or if it was withdrawn or damaged before both players joined. */
function rematchOf(context: Context, game: number): number | null {
  const { rematch: next } = context.store.games.row(game);
  if (next === null || SIDES.every((side) => context.store.seats.row({ game: next, side }))) return next;
  try {
    return isFinished(context, next) ? null : next;
  } catch {
    return null;
  }
}

/** The sides that a rematch's players had in the game before it. */
function formerSides({ store }: Context, next: number | null): SideName[] {
  const seated = SIDES.filter(
    (side) => next !== null && store.seats.row({ game: next, side: enemyOf(side) }),
  );
  return seated.map((side) => SIDE_NAMES[side]);
}

/** The sides of a game whose players have sat down to its rematch. */
export function rematchSides(context: Context, game: number): SideName[] {
  return formerSides(context, rematchOf(context, game));
}

/** The side that has withdrawn the last offer of a rematch. */
export function withdrawerOf(context: Context, game: number): SideName | null {
  if (rematchOf(context, game) !== null) return null;
  return formerSides(context, context.store.games.row(game).rematch).at(0) ?? null;
}

export function originOf({ store: { seats } }: Context, game: number): Origin {
  const row = seats.rematchRow(game);
  const free = SIDES.find((side) => !seats.row({ game, side }));
  const isKept = row && row.previous !== null && free !== undefined;
  return {
    isRematch: row !== undefined,
    offeredTo: isKept ? seats.names(row.previous)[SIDE_NAMES[enemyOf(free)]] : null,
  };
}

/** Whether this request would make a new game. */
export function startsRematch(context: Context, { token, offered }: RequestTo<'rematch'>): boolean {
  const { game } = seatOf(context, token);
  return !offered && isFinished(context, game) && rematchOf(context, game) === null;
}

/**
 * Takes a seat in the rematch, with sides swapped. The first player to ask creates it; asking again gives the same
 * seat.
 */
export function rematch(context: Context, { token: old, offered }: RequestTo<'rematch'>): Seat {
  const { store, battles } = context;
  const { game, side } = seatOf(context, old);
  const names = store.seats.names(game);
  if (!isFinished(context, game)) throw new Rejection('notFinished');
  if (names[SIDE_NAMES[enemyOf(side)]] === null) throw new Rejection('noOpponent');
  if (offered && rematchOf(context, game) === null) throw new Rejection('withdrawn');
  const row = store.games.row(game);
  const battle = stored(() => battles.named(row.battle));
  return store.atomically(() => {
    const next =
      rematchOf(context, game) ?? storeNewGame(context, battle, row.scenario, store.games.aids(game));
    const seat = { game: next, side: enemyOf(side) };
    const token = derivedKey('rematch', old, store.games.row(next).publicId);
    store.games.setRematch(game, next);
    store.seats.addRematch(next, game);
    if (!store.seats.row(seat)) {
      store.seats.add(seat, names[SIDE_NAMES[side]]!);
      context.alerts.noteRematch({ game, side }, seat);
    }
    store.seats.addKey('seat', token, seat);
    return seatAt(context, seat, token);
  });
}

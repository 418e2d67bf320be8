import type { RequestTo } from '../table/index.ts';
import type { Context } from './context.ts';
import { gameStateOf } from './game-state.ts';
import { seatOf } from './lobby.ts';
import { Rejection, stored } from './rejection.ts';
import type { Rooms } from './rooms.ts';

/** If this game is a withdrawn rematch, tells the clients of the game before it, which show the offer. */
export function announceWithdrawal({ store }: Context, rooms: Rooms, game: number): void {
  const previous = store.seats.rematchRow(game)?.previous ?? null;
  if (previous !== null && gameStateOf(store, game) === 'withdrawn')
    rooms.within(previous, (room) => room.announce());
}

/** Resigns a game only while its other seat is free, so that an opponent who has just sat down wins nothing by it. */
export function withdraw(context: Context, rooms: Rooms, { token }: RequestTo<'withdraw'>): void {
  const { store } = context;
  const { game, side } = seatOf(context, token);
  const ledger = stored(() => store.history.ledger(game));
  const state = gameStateOf(store, game, ledger);
  if (state === 'withdrawn') return;
  if (state !== 'invitation' && state !== 'offer') throw new Rejection('seatTaken');
  const { seq, prompt } = ledger.seats[side];
  const gesture = { kind: 'act', action: { type: 'resign' } } as const;
  const nobody = { side, send: () => undefined, dismiss: () => undefined };
  rooms.within(game, (room) => room.play(nobody, side, { type: 'play', seq: seq + 1, prompt, gesture }));
  announceWithdrawal(context, rooms, game);
}

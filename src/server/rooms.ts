import type { ClientMessageOf } from '../table/index.ts';
import type { Context } from './context.ts';
import { admit } from './lobby.ts';
import { Room, type Guest } from './room.ts';

/** A guest's stay in a room. */
export interface Visit {
  readonly game: number;
  readonly room: Room;
  readonly guest: Guest;
}

/** The games that somebody is connected to. No other is in memory. */
export class Rooms {
  private readonly context: Context;
  private readonly open = new Map<number, Room>();

  constructor(context: Context) {
    this.context = context;
  }

  get loaded(): number {
    return [...this.open.values()].filter(({ isLoaded }) => isLoaded).length;
  }

  enter(
    hello: ClientMessageOf<'hello'>,
    socket: Omit<Guest, 'side'>,
    onFound: (game: number) => void,
  ): Visit {
    const { game, side } = admit(this.context, hello.key);
    onFound(game);
    if (hello.receipt && this.context.custody.examine(game, hello.receipt)) this.clear();
    const [room, guest] = [this.open.get(game) ?? new Room(this.context, game), { side, ...socket }];
    room.enter(guest, hello);
    this.open.set(game, room);
    return { game, room, guest };
  }

  leave({ game, room, guest }: Visit): void {
    if (room !== this.open.get(game)) return;
    if (room.guests.size === 1) this.open.delete(game);
    room.leave(guest);
  }

  /** Works in a game's room, which is opened for the while if nobody is in it. */
  within<T>(game: number, work: (room: Room) => T): T {
    return work(this.open.get(game) ?? new Room(this.context, game));
  }

  /** For the game that a key leads to. */
  announce(key: string): void {
    this.open.get(admit(this.context, key).game)?.announce();
  }

  unloadIdle(): void {
    for (const room of this.open.values()) room.unloadIfIdle();
  }

  /** After a restore, no game may go on from memory, and all must be welcomed again. */
  private clear(): void {
    for (const { guests } of this.open.values()) for (const guest of guests) guest.dismiss();
    this.open.clear();
  }
}

import type { ClientMessageOf, ServerFault } from '../table/index.ts';
import type { Context } from './context.ts';
import { admit } from './lobby.ts';
import { Rejection } from './rejection.ts';
import { Room, type Guest } from './room.ts';

/** A guest's stay in a room. */
export interface Visit {
  readonly game: number;
  readonly room: Room;
  readonly guest: Guest;
}

/** What let a guest in, and how to show him out if the host ends it. */
interface Pass {
  readonly key: string;
  readonly expel: (fault: ServerFault) => void;
}

/** The games that somebody is connected to, or a deputy is playing. No other is in memory. */
export class Rooms {
  private readonly context: Context;
  private readonly open = new Map<number, Room>();
  private readonly passes = new WeakMap<Guest, Pass>();
  /** The place of the last ended key that has been acted on. */
  private heeded: number;

  constructor(context: Context) {
    this.context = context;
    this.heeded = context.store.relinks.lastEnded();
  }

  get loaded(): number {
    return [...this.open.values()].filter(({ isLoaded }) => isLoaded).length;
  }

  enter(
    hello: ClientMessageOf<'hello'>,
    { expel, ...socket }: Omit<Guest, 'side'> & Pick<Pass, 'expel'>,
    onFound: (game: number) => void,
  ): Visit {
    const { game, side } = admit(this.context, hello.key);
    onFound(game);
    if (hello.receipt && this.context.custody.examine(game, hello.receipt)) this.clear();
    const [room, guest] = [this.open.get(game) ?? new Room(this.context, game), { side, ...socket }];
    room.enter(guest, hello);
    this.open.set(game, room);
    this.passes.set(guest, { key: hello.key, expel });
    return { game, room, guest };
  }

  leave({ game, room, guest }: Visit): void {
    if (room !== this.open.get(game) || !room.guests.has(guest)) return;
    if (room.guests.size === 1) this.open.delete(game);
    room.leave(guest);
  }

  /** Works in a game's room, which stays open until the next sweep if nobody is in it. */
  within<T>(game: number, work: (room: Room) => T): T {
    this.heedHost();
    if (this.context.store.games.isDeleted(game)) throw new Rejection('deleted');
    const room = this.open.get(game) ?? new Room(this.context, game);
    this.open.set(game, room);
    return work(room);
  }

  /** For the game that a key leads to. */
  announce(key: string): void {
    this.open.get(admit(this.context, key).game)?.announce();
  }

  unloadIdle(): void {
    for (const [game, room] of this.open)
      if (room.guests.size === 0) this.open.delete(game);
      else room.unloadIfIdle();
  }

  /**
   * The host's command relinks and deletes from another process. This acts on what it has done, and comes before each
   * message and request, so that none is taken from an ended key. What fails is tried again at the next call.
   */
  heedHost(): void {
    const { store, log } = this.context;
    try {
      const last = store.relinks.lastEnded();
      if (last === this.heeded) return;
      for (const game of store.relinks.changedSince(this.heeded)) this.review(game);
      this.heeded = last;
      this.alertOfRelinks();
    } catch (error) {
      log.debug({ err: error }, 'heeding the host failed');
    }
  }

  /** Once for each relink, whether or not a server was running when it was made. */
  alertOfRelinks(): void {
    const { store, alerts, log } = this.context;
    try {
      for (const { at, ...place } of store.relinks.untold()) {
        store.atomically(() => {
          alerts.noteRelink(place);
          store.relinks.setTold(place.game, at);
        });
        log.info({ game: place.game }, 'seat relinked');
      }
    } catch (error) {
      log.debug({ err: error }, 'telling of a relink failed');
    }
  }

  private review(game: number): void {
    const { store, log } = this.context;
    const [room, isDeleted] = [this.open.get(game), store.games.isDeleted(game)];
    if (isDeleted) log.info({ game }, 'game deleted');
    if (!room) return;
    for (const guest of [...room.guests]) {
      const { key, expel } = this.passes.get(guest)!;
      const fault = isDeleted ? 'deleted' : store.relinks.faultOf(key);
      if (!fault) continue;
      this.remove(room, guest);
      expel(fault);
    }
    if (room.guests.size === 0) this.open.delete(game);
    else room.announce();
  }

  /** Without a word to the others. */
  private remove(room: Room, guest: Guest): void {
    room.guests.delete(guest);
    if (guest.side !== null) room.attend(guest, guest.side, false);
  }

  /** After a restore, no game may go on from memory, and all must be welcomed again. */
  private clear(): void {
    for (const room of this.open.values()) {
      for (const guest of [...room.guests]) {
        this.remove(room, guest);
        guest.dismiss();
      }
    }
    this.open.clear();
  }
}

import type { ClientMessageOf, ServerFault } from '../table/index.ts';
import type { Context } from './context.ts';
import { admit } from './lobby.ts';
import { Rejection } from './rejection.ts';
import { Room, type Client } from './room.ts';

/** A client and the room that it is in. */
export interface Membership {
  readonly game: number;
  readonly room: Room;
  readonly client: Client;
}

/** The key that a client entered with, and how to disconnect it if the host revokes that key. */
interface Admission {
  readonly key: string;
  readonly expel: (fault: ServerFault) => void;
}

/** The games that somebody is connected to, or a deputy is playing. No other is in memory. */
export class Rooms {
  private readonly context: Context;
  private readonly open = new Map<number, Room>();
  private readonly admissions = new WeakMap<Client, Admission>();
  /** The number of the last revoked key that has been acted on. */
  private lastApplied: number;

  constructor(context: Context) {
    this.context = context;
    this.lastApplied = context.store.relinks.lastRevoked();
  }

  get loaded(): number {
    return [...this.open.values()].filter(({ isLoaded }) => isLoaded).length;
  }

  enter(
    hello: ClientMessageOf<'hello'>,
    { expel, ...socket }: Omit<Client, 'side'> & Pick<Admission, 'expel'>,
    onFound: (game: number) => void,
  ): Membership {
    const { game, side } = admit(this.context, hello.key);
    onFound(game);
    if (hello.receipt && this.context.restoreDetector.checkReceipt(game, hello.receipt)) this.clear();
    const [room, client] = [this.open.get(game) ?? new Room(this.context, game), { side, ...socket }];
    room.enter(client, hello);
    this.open.set(game, room);
    this.admissions.set(client, { key: hello.key, expel });
    return { game, room, client };
  }

  leave({ game, room, client }: Membership): void {
    if (room !== this.open.get(game) || !room.clients.has(client)) return;
    if (room.clients.size === 1) this.open.delete(game);
    room.leave(client);
  }

  /** Works in a game's room, which stays open until the next sweep if nobody is in it. */
  within<T>(game: number, work: (room: Room) => T): T {
    this.applyHostChanges();
    if (this.context.store.games.isDeleted(game)) throw new Rejection('deleted');
    const room = this.open.get(game) ?? new Room(this.context, game);
    this.open.set(game, room);
    return work(room);
  }

  /** Sends `company` to the clients of the game that a key opens. */
  announce(key: string): void {
    this.open.get(admit(this.context, key).game)?.announce();
  }

  unloadIdle(): void {
    for (const [game, room] of this.open)
      if (room.clients.size === 0) this.open.delete(game);
      else room.unloadIfIdle();
  }

  /**
   * Disconnects the clients whose keys the host has revoked, by a relink or a deletion made from another process. It
   * runs before each message and request, so none is accepted with a revoked key. A failure is retried at the next
   * call.
   */
  applyHostChanges(): void {
    const { store, log } = this.context;
    try {
      const last = store.relinks.lastRevoked();
      if (last === this.lastApplied) return;
      for (const game of store.relinks.changedSince(this.lastApplied)) this.expelRevoked(game);
      this.lastApplied = last;
      this.alertOfRelinks();
    } catch (error) {
      log.debug({ err: error }, 'heeding the host failed');
    }
  }

  /** Queues the alerts for each relink once, even if no server was running when it was made. */
  alertOfRelinks(): void {
    const { store, alerts, log } = this.context;
    try {
      for (const { at, ...seat } of store.relinks.untold()) {
        store.atomically(() => {
          alerts.noteRelink(seat);
          store.relinks.setTold(seat.game, at);
        });
        log.info({ game: seat.game }, 'seat relinked');
      }
    } catch (error) {
      log.debug({ err: error }, 'telling of a relink failed');
    }
  }

  private expelRevoked(game: number): void {
    const { store, log } = this.context;
    const [room, isDeleted] = [this.open.get(game), store.games.isDeleted(game)];
    if (isDeleted) log.info({ game }, 'game deleted');
    if (!room) return;
    for (const client of [...room.clients]) {
      const { key, expel } = this.admissions.get(client)!;
      const fault = isDeleted ? 'deleted' : store.relinks.faultOf(key);
      if (!fault) continue;
      this.remove(room, client);
      expel(fault);
    }
    if (room.clients.size === 0) this.open.delete(game);
    else room.announce();
  }

  /** Removes a client without telling the others. */
  private remove(room: Room, client: Client): void {
    room.clients.delete(client);
    if (client.side !== null) room.setLooking(client, client.side, false);
  }

  /** After a restore: unloads every game and disconnects every client, which then reconnects. */
  private clear(): void {
    for (const room of this.open.values()) {
      for (const client of [...room.clients]) {
        this.remove(room, client);
        client.dismiss();
      }
    }
    this.open.clear();
  }
}

import type { RawData, WebSocket } from 'ws';
import { clientMessageSchema, type ClientMessage, type ServerFault } from '../table/index.ts';
import type { Context } from './context.ts';
import { TokenBucket, MAX_MESSAGE_BYTES } from './limits.ts';
import { checked, malformed, Rejection, rejectionOf } from './rejection.ts';
import { tell } from './room.ts';
import type { Rooms, Membership } from './rooms.ts';
import { announceWithdrawal } from './withdrawal.ts';

const HELLO_SECONDS = 10;
/** Well under the minute after which proxies drop a silent connection. */
const HEARTBEAT_MS = 25_000;
/** A client with this much unsent is disconnected. It catches up when it reconnects. */
const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;
const POLICY_VIOLATION = 1008;
const SERVICE_RESTART = 1012;

function parse(data: RawData, isBinary: boolean): ClientMessage {
  const bytes = data as Buffer;
  if (bytes.length > MAX_MESSAGE_BYTES) throw new Rejection('tooLarge', MAX_MESSAGE_BYTES);
  let json: unknown;
  try {
    json = isBinary ? null : JSON.parse(bytes.toString());
  } catch {
    throw malformed([]);
  }
  return checked(clientMessageSchema, json);
}

/** One socket: it says hello once, and each message after that is checked and passed to its room. */
export class Connection {
  private readonly context: Context;
  private readonly rooms: Rooms;
  private readonly socket: WebSocket;
  private readonly bucket: TokenBucket;
  private membership: Membership | null = null;
  private game: number | undefined;
  private answered = true;

  constructor(context: Context, rooms: Rooms, socket: WebSocket) {
    this.context = context;
    this.rooms = rooms;
    this.socket = socket;
    this.bucket = new TokenBucket(context.limits.messagesPerSecond, context.system.now());
    const helloTimeout = setTimeout(() => {
      if (!this.membership) this.refuse(new Rejection('timedOut', HELLO_SECONDS), null);
    }, HELLO_SECONDS * 1000);
    // One timer for each socket: pinging a thousand at once would hold up every game.
    const heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
    socket.on('message', (data, isBinary) => this.receive(data, isBinary));
    socket.on('pong', () => (this.answered = true));
    socket.on('close', () => {
      clearTimeout(helloTimeout);
      clearInterval(heartbeat);
      try {
        // Leaving reads the game, which the host may have just deleted.
        if (this.membership) rooms.applyHostChanges();
        if (this.membership) rooms.leave(this.membership);
      } catch (error) {
        context.log.error({ game: this.game, err: error }, 'leaving failed');
      }
    });
  }

  /** Drops a peer that has not answered since the last call. */
  private beat(): void {
    if (!this.answered) return this.socket.terminate();
    this.answered = false;
    this.socket.ping();
  }

  /** Sends a refusal. Also closes the socket if it is in no room, or has passed a rate or size limit. */
  refuse({ refused, cause }: Rejection, message: ClientMessage | null): void {
    const { fault } = refused;
    const { log } = this.context;
    const closes = !this.membership || fault === 'tooFast' || fault === 'tooLarge';
    if (cause) log.error({ game: this.game, fault, err: cause }, 'message failed');
    else log[closes ? 'info' : 'debug']({ game: this.game, fault }, 'message refused');
    tell(this, {
      type: 'refused',
      request: message?.type ?? null,
      ...(message?.type === 'play' && { seq: message.seq }),
      ...(message && 'id' in message && { id: message.id }),
      ...refused,
    });
    if (closes) this.socket.close(POLICY_VIOLATION, fault);
  }

  readonly send = (text: string): void => {
    if (this.socket.bufferedAmount > MAX_BACKLOG_BYTES) this.socket.terminate();
    else this.socket.send(text);
  };

  private receive(data: RawData, isBinary: boolean): void {
    const { limits, system } = this.context;
    if (this.socket.readyState !== this.socket.OPEN) return;
    let message: ClientMessage | null = null;
    try {
      if (!this.bucket.spend(system.now())) throw new Rejection('tooFast', limits.messagesPerSecond);
      message = parse(data, isBinary);
      if (this.isStillOpen()) this.handle(message);
    } catch (error) {
      const rejection = rejectionOf(error);
      // The host may have deleted the game while this message was being handled.
      if (!rejection.cause || this.isStillOpen()) this.refuse(rejection, message);
    }
  }

  private isStillOpen(): boolean {
    this.rooms.applyHostChanges();
    return this.socket.readyState === this.socket.OPEN;
  }

  private readonly expel = (fault: ServerFault): void => {
    this.membership = null;
    this.refuse(new Rejection(fault), null);
  };

  private handle(message: ClientMessage): void {
    if (message.type === 'hello' || !this.membership) {
      if (message.type !== 'hello' || this.membership) throw malformed(['type']);
      const socket = {
        send: this.send,
        dismiss: () => this.socket.close(SERVICE_RESTART),
        expel: this.expel,
      };
      this.membership = this.rooms.enter(message, socket, (game) => (this.game = game));
      return;
    }
    if (message.type === 'ping') return tell(this, { type: 'pong' });
    const { game, room, client } = this.membership;
    const { side } = client;
    if (side === null) throw new Rejection('spectator');
    switch (message.type) {
      case 'play':
        room.play(client, side, message);
        return announceWithdrawal(this.context, this.rooms, game);
      case 'say':
        return room.say(client, side, message);
      case 'standingOrders':
        return room.setStandingOrders(side, message);
      case 'changeOrder':
        return room.changeOrder(side, message);
      case 'looked':
        return room.setLooked(client, side, message);
      case 'attention':
        return room.setLooking(client, side, message.looking);
      case 'away':
        return room.changeAbsence(side, message);
    }
  }
}

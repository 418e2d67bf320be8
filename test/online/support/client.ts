import { WebSocket } from 'ws';
import { standardBattle } from '../../../src/battle/index.ts';
import {
  writeGesture,
  type Answers,
  type Gesture,
  type Refused,
  type RequestTo,
  type RouteName,
  type ServerMessage,
  type Update,
  type Welcome,
} from '../../../src/table/index.ts';
import {
  firstReceived,
  updated,
  type ReceivedGame,
} from '../../../src/web/online/connection/received-game.ts';

export const battle = standardBattle();

type Headers = Record<string, string>;
type Of<T extends ServerMessage['type']> = Extract<ServerMessage, { type: T }>;

export async function request(url: string, route: string, body: unknown, headers: Headers = {}) {
  const response = await fetch(`${url}api/${route}`, {
    method: 'POST',
    // A kept connection would be found dead after a restart.
    headers: { 'content-type': 'application/json', connection: 'close', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const text = await response.text();
  return { status: response.status, headers: response.headers, text, body: JSON.parse(text) };
}

/** Throws on a refusal. */
export async function ask<R extends RouteName>(url: string, route: R, body: RequestTo<R>, headers?: Headers) {
  const { status, text, body: answer } = await request(url, route, body, headers);
  if (status !== 200) throw new Error(`${route}: ${text}`);
  return answer as Answers[R];
}

/** A socket, as any program would hold one. It keeps each frame, and reads the game as a page does. */
export class Client {
  readonly socket: WebSocket;
  readonly frames: string[] = [];
  readonly closed: Promise<number>;
  welcome!: Welcome;
  received!: ReceivedGame;
  private readonly unread: ServerMessage[] = [];
  private isClosed = false;
  private wake = () => {};

  constructor(url: string, headers: Headers = {}) {
    this.socket = new WebSocket(`${url.replace('http', 'ws')}api/socket`, { headers });
    this.socket.on('message', (data) => this.receive(String(data)));
    this.socket.on('error', () => {});
    this.closed = new Promise((done) =>
      this.socket.on('close', (code) => {
        this.isClosed = true;
        this.wake();
        done(code);
      }),
    );
  }

  static async open(url: string, headers?: Headers) {
    const client = new Client(url, headers);
    await new Promise((done, fail) => client.socket.once('open', done).once('error', fail));
    return client;
  }

  /** With `earlier`, it comes back as that page would. */
  static async enter(url: string, key: string, earlier?: Client, headers?: Headers) {
    const client = await Client.open(url, headers);
    const received = (client.received = earlier?.received as ReceivedGame);
    client.send({
      type: 'hello',
      key,
      known: received && {
        revision: received.revision,
        settled: received.settled,
        stamp: received.stamp,
        chat: 0,
      },
    });
    const answer = await client.next('welcome', 'refused');
    if (answer.type === 'refused') throw new Error(answer.fault);
    return client;
  }

  get seat(): NonNullable<Update['seat']> {
    return this.received.seat!;
  }

  get events() {
    return [...this.received.opening, ...this.received.entries.flatMap(({ events }) => events)];
  }

  send(message: unknown) {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** The next message of these types; those before it are dropped. */
  async next<T extends ServerMessage['type']>(...types: T[]): Promise<Of<T>> {
    for (;;) {
      const message = this.unread.shift();
      if (message && (types as string[]).includes(message.type)) return message as Of<T>;
      if (!message && this.isClosed) throw new Error('closed');
      if (!message) await new Promise<void>((done) => (this.wake = done));
    }
  }

  /** Waits for all that the server has sent so far. */
  async sync() {
    this.send({ type: 'ping' });
    await this.next('pong');
  }

  messageFor(gesture: Gesture) {
    const { seq, prompt } = this.seat;
    return { type: 'play', seq: seq + 1, prompt, gesture: writeGesture(this.received.view.battle, gesture) };
  }

  /** Null if it is accepted. */
  async submit(message: unknown): Promise<Refused | null> {
    this.send(message);
    const answer = await this.next('accepted', 'refused');
    if (answer.type === 'refused') return answer;
    while (this.received.revision < answer.revision) await this.next('update');
    return null;
  }

  play(gesture: Gesture) {
    return this.submit(this.messageFor(gesture));
  }

  async reach(revision: number) {
    while (this.received.revision < revision) await this.next('update');
  }

  async close() {
    this.socket.close();
    await this.closed;
  }

  private receive(frame: string) {
    const message = JSON.parse(frame) as ServerMessage;
    this.frames.push(frame);
    if (message.type === 'welcome') {
      this.welcome = message;
      this.received = message.start ? firstReceived(message, battle) : updated(this.received, message.update);
    } else if (message.type === 'update') this.received = updated(this.received, message);
    this.unread.push(message);
    this.wake();
  }
}

// Players that cost the machine little, since they share it with the server: they read only the end of each frame.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { Welcome } from '../../src/table/index.ts';
import { addressOf } from '../../test/online/support/farm.ts';
import { tokenOf, type Step } from './stock.ts';

/** What a seat's next gesture must quote. */
interface Counters {
  readonly seq: number;
  readonly prompt: number;
}

export class Pair {
  private readonly sockets: WebSocket[] = [];
  private readonly seats: Counters[] = [0, 1].map(() => ({ seq: 0, prompt: 0 }));
  private readonly steps: Step[];
  private heard = (): void => {};
  private last = Promise.resolve();

  constructor(steps: readonly Step[]) {
    this.steps = [...steps];
  }

  async connect(url: string, game: number): Promise<void> {
    for (const side of [0, 1]) {
      const socket = new WebSocket(`${url.replace('http', 'ws')}api/socket`, {
        headers: addressOf(2 * game + side),
      });
      this.sockets.push(socket);
      await once(socket, 'open');
      socket.send(JSON.stringify({ type: 'hello', key: tokenOf(game, side) }));
      const welcome = JSON.parse(String((await once(socket, 'message'))[0])) as Welcome;
      this.seats[side] = welcome.update.seat!;
      socket.on('message', (data: Buffer) => {
        const head = data.toString('utf8', 0, 20);
        if (head.includes('refused')) throw new Error(String(data));
        if (!head.includes('update')) return;
        this.seats[side] = JSON.parse(
          data.toString('utf8', data.lastIndexOf('{'), data.length - 1),
        ) as Counters;
        this.heard();
      });
    }
  }

  /** Resolves once both seats have the update. The one who watched then says so, as a page does. */
  play(): Promise<void> {
    return (this.last = this.last.then(async () => {
      const { side, gesture } = this.steps.shift()!;
      const { seq, prompt } = this.seats[side];
      this.sockets[side].send(`{"type":"play","seq":${seq + 1},"prompt":${prompt},"gesture":${gesture}}`);
      let left = 2;
      await new Promise<void>((done) => (this.heard = () => --left === 0 && done()));
      this.sockets[1 - side].send('{"type":"looked","entries":99999,"chat":0}');
    }));
  }

  close(): void {
    for (const socket of this.sockets) socket.close();
  }
}

/**
 * Gestures at random instants, so many a second on average, whatever the server's pace. Each wait is counted from
 * when the gesture was due, so that a stall cannot hide. Returns them sorted, in milliseconds.
 */
export async function drive(
  pairs: readonly Pair[],
  count: number,
  perSecond: number,
  random: () => number,
): Promise<{ waits: number[]; perSecond: number }> {
  const began = performance.now();
  const dues = Array.from({ length: count }, () => began + (random() * count * 1000) / perSecond).sort(
    (a, b) => a - b,
  );
  const waits: Promise<number>[] = [];
  for (const [number, due] of dues.entries()) {
    while (performance.now() < due) await sleep(due - performance.now());
    waits.push(pairs[number % pairs.length].play().then(() => performance.now() - due));
  }
  const sorted = (await Promise.all(waits)).sort((a, b) => a - b);
  return { waits: sorted, perSecond: (1000 * count) / (performance.now() - began) };
}

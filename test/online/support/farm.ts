// The real command in a process of its own, for the kill test and the benchmark.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { ask } from './client.ts';

export interface Served {
  readonly url: string;
  readonly child: ChildProcess;
  /** From the start of the process to its first word. */
  readonly milliseconds: number;
  readonly stop: (signal: NodeJS.Signals) => Promise<void>;
}

/** The command itself, on loopback, behind a pretended proxy so that each player has an address of his own. */
export async function serve(main: string, folder: string, flags: string[] = []): Promise<Served> {
  const began = performance.now();
  const args = [
    main,
    'serve',
    '--port',
    '0',
    '--data',
    folder,
    '--trust-proxy',
    '127.0.0.1',
    '--log',
    'warn',
    ...flags,
  ];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const orphaned = () => child.kill('SIGKILL');
  process.once('exit', orphaned);
  void exited.then(() => process.off('exit', orphaned));
  const [line] = await Promise.race([once(child.stdout, 'data'), exited]);
  const url = /http:\S+/.exec(String(line))?.[0];
  if (!url) throw new Error('The server did not start. Has it been built?');
  const stop = async (signal: NodeJS.Signals) => void (child.kill(signal), await exited);
  return { url, child, milliseconds: performance.now() - began, stop };
}

/** In a range kept for benchmarks. It is only ever written in a header. */
export function addressOf(number: number) {
  return { 'x-forwarded-for': `198.18.${(number >> 8) & 255}.${number & 255}` };
}

/** Both seats' tokens of a new game. */
export async function newGame(url: string, number: number): Promise<string[]> {
  const from = addressOf(number);
  const { token } = await ask(url, 'create', { name: 'Ney', side: 'french', scenario: 'QB1' }, from);
  const socket = new WebSocket(`${url.replace('http', 'ws')}api/socket`, { headers: from });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', key: token }));
  const { invitation } = JSON.parse(String((await once(socket, 'message'))[0])).seat;
  socket.close();
  return [token, (await ask(url, 'join', { invitation, name: 'Wellington' }, from)).token];
}

import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Programs that end together, with all that they have started, even if the tests are interrupted. */
export class Processes {
  private readonly children: ChildProcess[] = [];

  constructor() {
    process.on('exit', this.kill);
    for (const signal of SIGNALS) process.on(signal, this.interrupt);
  }

  start(program: string, args: readonly string[], options: SpawnOptions): ChildProcess {
    // Detached, it leads a group of its own, which its descendants join.
    this.children.push(spawn(program, args, { ...options, detached: true }));
    return this.children.at(-1)!;
  }

  async end(): Promise<void> {
    const running = this.children.filter((child) => child.exitCode === null && child.signalCode === null);
    const exits = running.map((child) => once(child, 'exit'));
    this.kill();
    await Promise.all(exits);
  }

  private readonly kill = (): void => {
    process.off('exit', this.kill);
    for (const signal of SIGNALS) process.off(signal, this.interrupt);
    for (const { pid } of this.children.splice(0).reverse()) {
      try {
        process.kill(-pid!, 'SIGTERM');
      } catch {
        // The whole group has ended already.
      }
    }
  };

  private readonly interrupt = (signal: NodeJS.Signals): void => {
    this.kill();
    process.kill(process.pid, signal);
  };
}

/** The port that a process listens on, if it does yet, for one that takes port 0 and does not tell. Linux only. */
export function portOf({ pid }: ChildProcess): number | null {
  const files = readdirSync(`/proc/${pid}/fd`).map((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`));
  const LISTENING = '0A';
  for (const row of readFileSync(`/proc/${pid}/net/tcp`, 'utf8').split('\n')) {
    const [, address, , state, , , , , , inode] = row.trim().split(/\s+/);
    if (state === LISTENING && files.includes(`socket:[${inode}]`))
      return parseInt(address.split(':')[1], 16);
  }
  return null;
}

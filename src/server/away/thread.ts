import type { Piscina } from 'piscina';
import type { DeputyRequest, DeputyReply } from './deputy-worker.ts';

const IDLE_MS = 60_000;
const MEMORY = { maxOldGenerationSizeMb: 192, maxYoungGenerationSizeMb: 16 };
/** The lowest priority, so that the referee never waits for a core. */
const NICEST = 19;

/** The one thread on which all deputies think. It is there only while they need it. */
export class DeputyThread {
  private pool: Promise<Piscina<DeputyRequest, DeputyReply>> | null = null;

  /** The signal ends the thread too, so no thought can outlast it. */
  async think(problem: DeputyRequest, signal: AbortSignal): Promise<DeputyReply> {
    this.pool ??= import('piscina').then(({ Piscina }) =>
      new Piscina<DeputyRequest, DeputyReply>({
        filename: new URL('worker.js', import.meta.url).href,
        minThreads: 0,
        maxThreads: 1,
        idleTimeout: IDLE_MS,
        niceIncrement: NICEST,
        resourceLimits: MEMORY,
        // A failure is told to whoever waits for that thought.
      }).on('error', () => {}),
    );
    return (await this.pool).run(problem, { signal });
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }
}

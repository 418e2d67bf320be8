import type { Piscina } from 'piscina';
import type { DeputyRequest, DeputyReply } from './deputy-worker.ts';

const IDLE_MS = 60_000;
const MEMORY = { maxOldGenerationSizeMb: 192, maxYoungGenerationSizeMb: 16 };
/** The lowest priority, so that the main thread never waits for a core. */
const NICEST = 19;

/** The one worker thread that all deputies share. It starts on demand, and stops when idle. */
export class DeputyThread {
  private pool: Promise<Piscina<DeputyRequest, DeputyReply>> | null = null;

  /** Aborting the signal terminates the thread, so even a busy loop is stopped. */
  async think(request: DeputyRequest, signal: AbortSignal): Promise<DeputyReply> {
    this.pool ??= import('piscina').then(({ Piscina }) =>
      new Piscina<DeputyRequest, DeputyReply>({
        filename: new URL('worker.js', import.meta.url).href,
        minThreads: 0,
        maxThreads: 1,
        idleTimeout: IDLE_MS,
        niceIncrement: NICEST,
        resourceLimits: MEMORY,
        // The caller learns of a failure from the promise that `run` returns.
      }).on('error', () => {}),
    );
    return (await this.pool).run(request, { signal });
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }
}

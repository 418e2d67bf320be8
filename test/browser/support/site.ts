import { inject } from 'vitest';
import { startServer, type RunningServer } from '../../../src/server/index.ts';

/** Serves this run's build of the app on loopback. */
export function serveApp(): Promise<RunningServer> {
  return startServer({ root: inject('builtApp'), port: 0, host: '127.0.0.1' });
}

import type { FastifyInstance } from 'fastify';
import { Attention } from './attention.ts';
import { Deputies } from './away/deputies.ts';
import { Battles } from './battles.ts';
import type { OpenDatabase } from './database.ts';
import { Backups, type BackupOptions } from './host/backups.ts';
import { REAL_SYSTEM, type System } from './keys.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { Alerts, type PushOptions } from './push/alerts.ts';
import { addRateLimits } from './rate-limits.ts';
import { RestoreDetector } from './restore-detector.ts';
import { Rooms } from './rooms.ts';
import { addRoutes } from './routes.ts';
import { Sockets } from './sockets.ts';
import { storeIn } from './store/index.ts';

export interface OnlineOptions extends Pick<OpenDatabase, 'database' | 'file' | 'servedBefore'> {
  readonly limits?: Partial<Limits>;
  /** Origins whose pages may open a socket, besides the server's own. */
  readonly origins?: readonly string[];
  /** Where players reach the server, if not where it listens. It is noted for the links that the host gives out. */
  readonly url?: string;
  readonly backups?: BackupOptions;
  readonly system?: System;
  readonly push?: PushOptions;
}

const SWEEP_MS = 1000;

/**
 * Sets up online play under `api/`. A `Connection` checks each message and passes it to its game's `Room`, whose
 * `Referee` plays and commits it. Only then is anything sent. All that is synchronous, so gestures never interleave.
 */
export async function hostGames(server: FastifyInstance, options: OnlineOptions): Promise<void> {
  const { database, file, servedBefore, origins = [], system = REAL_SYSTEM } = options;
  const store = storeIn(database);
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const { log } = server;
  const restoreDetector = new RestoreDetector({ store, system, log }, file, servedBefore);
  const attention = new Attention(system.now);
  const parts = { store, battles: new Battles(store), restoreDetector, attention, limits, system, log };
  const context = { ...parts, alerts: new Alerts(parts, options.push) };
  const rooms = new Rooms(context);
  const deputies = new Deputies(context, rooms);
  const sockets = new Sockets(context, rooms);
  const backups = options.backups && new Backups(context, file, options.backups);
  rooms.alertOfRelinks();
  server.addHook('onListen', (done) => {
    backups?.start();
    store.folder.setUrl(options.url ?? `${server.listeningOrigin}/`);
    done();
  });
  const sweeping = setInterval(() => {
    rooms.applyHostChanges();
    rooms.alertOfRelinks();
    rooms.unloadIdle();
    attention.forgetOld();
  }, SWEEP_MS).unref();
  server.addHook('onClose', async () => {
    clearInterval(sweeping);
    await Promise.all([deputies.close(), context.alerts.close(), backups?.close()]);
    // So that putting back a copy taken during this run is detected as a restore.
    restoreDetector.renewMark();
  });

  await server.register(
    async (api) => {
      const rateLimits = await addRateLimits(api, limits);
      api.addHook('preHandler', (_request, _reply, done) => {
        rooms.applyHostChanges();
        done();
      });
      addRoutes(api, context, rooms, rateLimits);
      await sockets.listen(api, rateLimits, origins);
      api.get('/health', (_, reply) => {
        const status = store.isHealthy() ? 'ok' : 'storage';
        reply.code(status === 'ok' ? 200 : 503).header('cache-control', 'no-store');
        const counts = { connections: sockets.count, gamesInMemory: rooms.loaded };
        return { status, online: true, ...counts, backups: backups?.health };
      });
    },
    { prefix: '/api' },
  );
}

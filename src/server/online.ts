import type { FastifyInstance } from 'fastify';
import { Attention } from './attention.ts';
import { Deputies } from './away/deputies.ts';
import { Battles } from './battles.ts';
import { Custody } from './custody.ts';
import type { OpenDatabase } from './database.ts';
import { openGates } from './gates.ts';
import { Backups, type BackupOptions } from './host/backups.ts';
import { REAL_SOURCES, type Sources } from './keys.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { Alerts, type PushOptions } from './push/alerts.ts';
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
  readonly sources?: Sources;
  readonly push?: PushOptions;
}

const SWEEP_MS = 1000;

/** Hosts games under `api/`. */
export async function hostGames(server: FastifyInstance, options: OnlineOptions): Promise<void> {
  const { database, file, servedBefore, origins = [], sources = REAL_SOURCES } = options;
  const store = storeIn(database);
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const { log } = server;
  const custody = new Custody({ store, sources, log }, file, servedBefore);
  const attention = new Attention(sources.now);
  const parts = { store, battles: new Battles(store), custody, attention, limits, sources, log };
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
    rooms.heedHost();
    rooms.alertOfRelinks();
    rooms.unloadIdle();
    attention.forgetOld();
  }, SWEEP_MS).unref();
  server.addHook('onClose', async () => {
    clearInterval(sweeping);
    await Promise.all([deputies.close(), context.alerts.close(), backups?.close()]);
    // So that a copy taken while this server ran is known for an old one.
    custody.renewMark();
  });

  await server.register(
    async (api) => {
      const gates = await openGates(api, limits);
      api.addHook('preHandler', (_request, _reply, done) => {
        rooms.heedHost();
        done();
      });
      addRoutes(api, context, rooms, gates);
      await sockets.listen(api, gates, origins);
      api.get('/health', (_, reply) => {
        const status = store.isWell() ? 'ok' : 'storage';
        reply.code(status === 'ok' ? 200 : 503).header('cache-control', 'no-store');
        const counts = { connections: sockets.count, gamesInMemory: rooms.loaded };
        return { status, online: true, ...counts, backups: backups?.health };
      });
    },
    { prefix: '/api' },
  );
}

import Fastify, { LogController } from 'fastify';
import { hostGames, type OnlineOptions } from './online.ts';
import { warnOfUntrustedProxy } from './proxies.ts';
import { serveSite } from './site.ts';
import { SocketUpgradesOnly } from './upgrades.ts';

export interface ServerOptions {
  /** The folder of the built app. */
  readonly root: string;
  readonly port: number;
  readonly host: string;
  /** Without it, only the app is served. */
  readonly online?: OnlineOptions;
  /** The proxies whose forwarded addresses are believed, separated by commas. */
  readonly trustProxy?: string;
  readonly log?: { readonly level: string; readonly stream: { write(line: string): void } };
}

export interface RunningServer {
  readonly url: string;
  readonly close: () => Promise<void>;
}

const REQUEST_TIMEOUT_MS = 60_000;

export async function startServer({
  root,
  port,
  host,
  online,
  trustProxy,
  log,
}: ServerOptions): Promise<RunningServer> {
  const server = Fastify({
    http: { IncomingMessage: SocketUpgradesOnly },
    forceCloseConnections: true,
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: trustProxy ?? false,
    logger: log ?? false,
    // Nothing that a client wrote is logged, so a key pasted in the wrong place is not either.
    logController: new LogController({ disableRequestLogging: true }),
  });
  try {
    warnOfUntrustedProxy(server, trustProxy);
    await serveSite(server, root);
    // Overrides the built `host.json`, which tells the app on a static host that there is no online play.
    server.get('/host.json', (_, reply) =>
      reply.header('cache-control', 'no-cache').send({ online: online !== undefined }),
    );
    if (online) await hostGames(server, online);
    else server.get('/api/health', () => ({ status: 'ok', online: false }));
    const address = await server.listen({ port, host });
    return { url: `${address}/`, close: () => server.close() };
  } catch (error) {
    await server.close();
    throw error;
  }
}

import { join, resolve, sep } from 'node:path';
import helmet from '@fastify/helmet';
import serveFiles from '@fastify/static';
import Fastify from 'fastify';

export interface ServerOptions {
  /** The folder of the built app. */
  readonly root: string;
  readonly port: number;
  readonly host: string;
}

export interface RunningServer {
  readonly url: string;
  readonly close: () => Promise<void>;
}

const FOREVER = 'public, max-age=31536000, immutable';

export async function startServer({ root, port, host }: ServerOptions): Promise<RunningServer> {
  const server = Fastify({ forceCloseConnections: true });
  await server.register(helmet, {
    // Helmet's defaults assume HTTPS, and would break the app over plain HTTP on a home network.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: false,
  });
  // The build puts a hash in the name of every file in this folder.
  const hashed = join(resolve(root), 'assets', sep);
  await server.register(serveFiles, {
    root,
    preCompressed: true,
    cacheControl: false,
    setHeaders: (response, file) => {
      response.setHeader('cache-control', file.startsWith(hashed) ? FOREVER : 'no-cache');
      response.setHeader('vary', 'accept-encoding');
    },
  });
  const address = await server.listen({ port, host });
  return { url: `${address}/`, close: () => server.close() };
}

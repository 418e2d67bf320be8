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

export async function startServer({ root, port, host }: ServerOptions): Promise<RunningServer> {
  const server = Fastify({ forceCloseConnections: true });
  await server.register(helmet, {
    // Helmet's defaults assume HTTPS, and would break the app over plain HTTP on a home network.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: false,
  });
  await server.register(serveFiles, { root });
  const address = await server.listen({ port, host });
  return { url: `${address}/`, close: () => server.close() };
}

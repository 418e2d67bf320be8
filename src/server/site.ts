import { basename, join, resolve, sep } from 'node:path';
import helmet from '@fastify/helmet';
import serveFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { ONE_FILE } from './one-file.ts';

const FOREVER = 'public, max-age=31536000, immutable';

/** Serves the built app in a folder, and sets the security headers of every response. */
export async function serveSite(server: FastifyInstance, root: string): Promise<void> {
  await server.register(helmet, {
    // Helmet's defaults assume HTTPS, and would break the app over plain HTTP on a home network.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
    referrerPolicy: { policy: 'no-referrer' },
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
      // `file` may be a compressed copy.
      if (basename(file).startsWith(ONE_FILE))
        response.setHeader('content-disposition', `attachment; filename="${ONE_FILE}"`);
    },
  });
}

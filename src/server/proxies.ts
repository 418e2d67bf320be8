import proxyAddress from '@fastify/proxy-addr';
import type { FastifyInstance } from 'fastify';

const FORWARDING_HEADERS = [
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-real-ip',
  'forwarded',
];

/** Warns once of a proxy missing from `--trust-proxy`: all players would share its address, and so its rate limits. */
export function warnOfUntrustedProxy(server: FastifyInstance, trustProxy: string | undefined): void {
  const isTrusted = proxyAddress.compile(trustProxy?.split(',').map((range) => range.trim()) ?? []);
  let warned = false;
  server.addHook('onRequest', ({ headers, socket: { remoteAddress: address } }, _, done) => {
    if (!warned && address && FORWARDING_HEADERS.some((name) => name in headers) && !isTrusted(address, 0)) {
      warned = true;
      server.log.warn(
        { address },
        'forwarding headers came from an address that is not trusted: --trust-proxy may be missing',
      );
    }
    done();
  });
}

import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { ServerFault } from '../table/index.ts';
import type { Limits } from './limits.ts';
import { Rejection } from './rejection.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** The rate limits per address, counted in memory. Each counts a request, and throws a `Rejection` past its limit. */
export interface RateLimits {
  readonly request: (request: FastifyRequest) => Promise<void>;
  readonly game: (request: FastifyRequest) => Promise<void>;
}

/** An IPv6 address counts as its /64, since one customer usually has the whole block. */
export function addressOf(request: FastifyRequest): string {
  return rateLimit.normalizeIP(request.ip);
}

export async function addRateLimits(server: FastifyInstance, limits: Limits): Promise<RateLimits> {
  await server.register(rateLimit, { global: false });
  const limiter = (fault: ServerFault, max: number, timeWindow: number): RateLimits['request'] => {
    const count = server.createRateLimit({ max, timeWindow });
    return async (request) => {
      const verdict = await count(request);
      if (!verdict.isAllowed && verdict.isExceeded)
        throw new Rejection(fault, max, { retryAfter: verdict.ttlInSeconds });
    };
  };
  return {
    request: limiter('tooManyRequests', limits.requestsPerMinute, MINUTE_MS),
    game: limiter('tooManyGames', limits.gamesPerDay, DAY_MS),
  };
}

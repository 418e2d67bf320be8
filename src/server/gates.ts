import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { ServerFault } from '../table/index.ts';
import type { Limits } from './limits.ts';
import { Rejection } from './rejection.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** The limits per address. Each counts a request, and throws a `Rejection` past its limit. */
export interface Gates {
  readonly request: (request: FastifyRequest) => Promise<void>;
  readonly game: (request: FastifyRequest) => Promise<void>;
}

/** An IPv6 address counts as its /64, which one subscriber has whole. */
export function addressOf(request: FastifyRequest): string {
  return rateLimit.normalizeIP(request.ip);
}

export async function openGates(server: FastifyInstance, limits: Limits): Promise<Gates> {
  await server.register(rateLimit, { global: false });
  const gate = (fault: ServerFault, max: number, timeWindow: number): Gates['request'] => {
    const count = server.createRateLimit({ max, timeWindow });
    return async (request) => {
      const verdict = await count(request);
      if (!verdict.isAllowed && verdict.isExceeded)
        throw new Rejection(fault, max, { retryAfter: verdict.ttlInSeconds });
    };
  };
  return {
    request: gate('tooManyRequests', limits.requestsPerMinute, MINUTE_MS),
    game: gate('tooManyGames', limits.gamesPerDay, DAY_MS),
  };
}

import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';
import { MAX_BATTLE_BYTES } from '../battle/index.ts';
import { SERVER_FAULTS, REQUESTS, type RequestTo } from '../table/index.ts';
import { createText, languageOf, LANGUAGES } from '../text/index.ts';
import { describeServerFault } from '../text/server-faults.ts';
import type { AddRoute } from './add-route.ts';
import type { Context } from './context.ts';
import { MAX_MESSAGE_BYTES } from './limits.ts';
import { listGames } from './listing.ts';
import { createGame, joinGame, readInvitation, saveOf } from './lobby.ts';
import { addPushRoutes } from './push/routes.ts';
import type { RateLimits } from './rate-limits.ts';
import { checked, malformed, Rejection, rejectionOf } from './rejection.ts';
import { rematch, startsRematch } from './rematch.ts';
import type { Rooms } from './rooms.ts';
import { withdraw } from './withdrawal.ts';

function rejectionFor(error: FastifyError, request: FastifyRequest): Rejection {
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE')
    return new Rejection('tooLarge', request.routeOptions.bodyLimit);
  return error.statusCode !== undefined && error.statusCode < 500 ? malformed([]) : rejectionOf(error);
}

/** Every refusal has a code for programs and a sentence for people. */
function refuseInWords(api: FastifyInstance, { log }: Context): void {
  const texts = LANGUAGES.map(createText);
  const refuse = (
    { refused, cause, retryAfter }: Rejection,
    request: FastifyRequest,
    reply: FastifyReply,
  ): FastifyReply => {
    const { fault } = refused;
    const fields = { route: request.routeOptions.url, address: request.ip, fault };
    if (cause) log.error({ ...fields, err: cause }, 'request failed');
    else log[fault === 'tooManyRequests' ? 'debug' : 'info'](fields, 'request refused');
    const language = languageOf(request.headers['accept-language']?.split(/,\s*/) ?? []);
    const message = describeServerFault(texts[LANGUAGES.indexOf(language)], refused);
    if (retryAfter !== undefined) reply.header('retry-after', retryAfter);
    return reply.code(SERVER_FAULTS[fault]).send({ ...refused, message });
  };
  api.setErrorHandler((error: FastifyError, request, reply) =>
    refuse(rejectionFor(error, request), request, reply),
  );
  api.all('/*', () => Promise.reject(new Rejection('unknownRoute')));
}

/** Keys travel in bodies, never in addresses, which proxies log. */
export function addRoutes(
  api: FastifyInstance,
  context: Context,
  rooms: Rooms,
  rateLimits: RateLimits,
): void {
  // Accept only JSON, against cross-site requests: another site's page needs a CORS preflight for it, which fails.
  api.removeContentTypeParser('text/plain');
  refuseInWords(api, context);
  const post: AddRoute = (route, answer) => {
    const bodyLimit = MAX_MESSAGE_BYTES + (route === 'create' ? MAX_BATTLE_BYTES : 0);
    const schema = REQUESTS[route] as unknown as z.ZodType<RequestTo<typeof route>>;
    api.post(`/${route}`, { bodyLimit, onRequest: rateLimits.request }, async (request, reply) => {
      reply.header('cache-control', 'no-store');
      return answer(checked(schema, request.body), request);
    });
  };

  post('create', async (body, request) => {
    await rateLimits.game(request);
    return createGame(context, body);
  });
  post('invitation', (body) => readInvitation(context, body));
  post('join', (body) => {
    const seat = joinGame(context, body);
    rooms.announce(seat.token);
    return seat;
  });
  post('list', (body) => listGames(context, body));
  post('rematch', async (body, request) => {
    if (startsRematch(context, body)) await rateLimits.game(request);
    try {
      const seat = rematch(context, body);
      rooms.announce(seat.token);
      return seat;
    } finally {
      // Also after a refusal, for a page that still shows an offer.
      rooms.announce(body.token);
    }
  });
  post('withdraw', (body) => {
    withdraw(context, rooms, body);
    return {};
  });
  post('save', (body) => saveOf(context, body));
  addPushRoutes(post, context);
}

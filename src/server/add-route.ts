import type { FastifyRequest } from 'fastify';
import type { Answers, RequestTo, RouteName } from '../table/index.ts';

/** Adds a POST route. Its body is validated before `answer` is called. */
export type AddRoute = <R extends RouteName>(
  route: R,
  answer: (body: RequestTo<R>, request: FastifyRequest) => Answers[R] | Promise<Answers[R]>,
) => void;

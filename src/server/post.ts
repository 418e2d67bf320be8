import type { FastifyRequest } from 'fastify';
import type { Answers, RequestTo, RouteName } from '../table/index.ts';

/** Adds a route, whose body is checked before `answer` has it. */
export type Post = <R extends RouteName>(
  route: R,
  answer: (body: RequestTo<R>, request: FastifyRequest) => Answers[R] | Promise<Answers[R]>,
) => void;

import type { FastifyBaseLogger } from 'fastify';
import type { Battles } from './battles.ts';
import type { Custody } from './custody.ts';
import type { Sources } from './keys.ts';
import type { Limits } from './limits.ts';
import type { Store } from './store/index.ts';

/** What every part of online play works with. The log names a game by its row, which opens nothing. */
export interface Context {
  readonly store: Store;
  readonly battles: Battles;
  readonly custody: Custody;
  readonly limits: Limits;
  readonly sources: Sources;
  readonly log: FastifyBaseLogger;
}

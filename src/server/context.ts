import type { FastifyBaseLogger } from 'fastify';
import type { Attention } from './attention.ts';
import type { Battles } from './battles.ts';
import type { Custody } from './custody.ts';
import type { Sources } from './keys.ts';
import type { Limits } from './limits.ts';
import type { Alerts } from './push/alerts.ts';
import type { Store } from './store/index.ts';

/** What it takes to open a stored game. The log names a game by its row, which opens nothing. */
export interface Archive {
  readonly store: Store;
  readonly battles: Battles;
  readonly custody: Custody;
  readonly limits: Limits;
  readonly sources: Sources;
  readonly log: FastifyBaseLogger;
}

/** What every part of online play works with. */
export interface Context extends Archive {
  readonly attention: Attention;
  readonly alerts: Alerts;
}

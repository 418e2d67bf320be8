import type { FastifyBaseLogger } from 'fastify';
import type { Attention } from '../attention.ts';
import type { Custody } from '../custody.ts';
import type { Sources } from '../keys.ts';
import type { Store } from '../store/index.ts';

/** What alerts take from the rest of the server. */
export interface PushContext {
  readonly store: Store;
  readonly custody: Custody;
  readonly attention: Attention;
  readonly sources: Sources;
  readonly log: FastifyBaseLogger;
}

export interface PushOptions {
  /** As `readService` gives them. Without it, the browsers' own. */
  readonly services?: readonly string[];
  /** Where a push service can reach the host: a `mailto:` or an `https:` address. */
  readonly contact?: string;
  /** The only certificate to trust, in place of the system's. */
  readonly certificate?: string;
  /** How often the queue is looked at. */
  readonly tickMs?: number;
  /** How long a push service may take over one alert. */
  readonly patienceMs?: number;
}

import type { FastifyBaseLogger } from 'fastify';
import type { Attention } from '../attention.ts';
import type { System } from '../keys.ts';
import type { RestoreDetector } from '../restore-detector.ts';
import type { Store } from '../store/index.ts';

/** What alerts take from the rest of the server. */
export interface PushContext {
  readonly store: Store;
  readonly restoreDetector: RestoreDetector;
  readonly attention: Attention;
  readonly system: System;
  readonly log: FastifyBaseLogger;
}

export interface PushOptions {
  /** The allowlist of push services, as `readService` returns them. By default, `BROWSER_SERVICES`. */
  readonly services?: readonly string[];
  /** Where a push service can reach the host: a `mailto:` or an `https:` address. */
  readonly contact?: string;
  /** The only certificate to trust, in place of the system's. */
  readonly certificate?: string;
  /** How often the queue is polled. */
  readonly tickMs?: number;
  /** The timeout of one post to a push service. */
  readonly timeoutMs?: number;
}

import type { FastifyBaseLogger } from 'fastify';
import type { Attention } from './attention.ts';
import type { Battles } from './battles.ts';
import type { System } from './keys.ts';
import type { Limits } from './limits.ts';
import type { Alerts } from './push/alerts.ts';
import type { RestoreDetector } from './restore-detector.ts';
import type { Store } from './store/index.ts';

/** What is needed to open a stored game. The log names a game by its row number, which is not a key. */
export interface StorageContext {
  readonly store: Store;
  readonly battles: Battles;
  readonly restoreDetector: RestoreDetector;
  readonly limits: Limits;
  readonly system: System;
  readonly log: FastifyBaseLogger;
}

/** What every part of online play works with. */
export interface Context extends StorageContext {
  readonly attention: Attention;
  readonly alerts: Alerts;
}

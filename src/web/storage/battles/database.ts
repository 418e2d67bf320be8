import type { DBSchema } from 'idb';
import { lazyConnection } from '../browser/lazy-connection.ts';

const NAME = 'quatre-bras-battles';
const VERSION = 1;

/** Keys are battles' ids. What is read is checked, since it may be damaged. */
interface Schema extends DBSchema {
  battles: { key: string; value: unknown };
  /** The bytes of a scan, apart from its alignment, which changes at every click. */
  pictures: { key: string; value: unknown };
  alignments: { key: string; value: unknown };
}

export const BATTLE_STORES = ['battles', 'pictures', 'alignments'] as const;

export const battleDatabase = lazyConnection<Schema>(NAME, VERSION, BATTLE_STORES);

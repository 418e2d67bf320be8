import type { Relink } from '../../table/index.ts';
import type { Sql } from './sql.ts';

export class StoredRelinks {
  constructor(_sql: Sql) {}

  /** Oldest first. */
  of(_game: number): Relink[] {
    return [];
  }

  /** Why a key that once opened a game no longer does. */
  faultOf(_key: string): 'relinked' | 'deleted' | null {
    return null;
  }
}

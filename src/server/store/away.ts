import type { Sql } from './sql.ts';

export class StoredAway {
  constructor(_sql: Sql) {}
}

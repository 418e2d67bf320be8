import type { Sql } from './sql.ts';

export class StoredPush {
  constructor(_sql: Sql) {}
}

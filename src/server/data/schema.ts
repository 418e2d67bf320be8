import { DatabaseError } from './errors.ts';
import { valueOf, type Sqlite } from './sqlite.ts';

/** "QBRS". */
const APPLICATION_ID = 0x51425253;

/** The schema's version; 0 for an empty file. Throws if another program made the database. */
export function versionOf(database: Sqlite, path: string): number {
  if (valueOf(database, 'SELECT count(*) FROM sqlite_schema') === 0) return 0;
  if (valueOf(database, 'SELECT * FROM pragma_application_id') !== APPLICATION_ID)
    throw new DatabaseError('foreign', path);
  return valueOf(database, 'SELECT * FROM pragma_user_version');
}

/** Migrates in one transaction, so that a failed upgrade leaves the file as the last release had it. */
export function migrate(database: Sqlite, from: number, migrations: readonly string[]): void {
  if (from === migrations.length) return;
  database.transaction(() => {
    for (const step of migrations.slice(from)) database.exec(step);
    database.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
  })();
}

import type { Sql } from './sql.ts';

interface FolderRow {
  /** The identity of the mark file that the last server left; null if none has left one. */
  readonly mark: string | null;
  /** The file was written by a backup, and no server has opened it since. */
  readonly isBackup: boolean;
  readonly hasGames: boolean;
  readonly restoredAt: number;
  /** Signs receipts. */
  readonly secret: string | null;
  /** Where the last server could be reached. */
  readonly url: string | null;
}

const SCHEMA_VERSION = '(SELECT * FROM pragma_schema_version)';
const USER_VERSION = '(SELECT * FROM pragma_user_version)';

/** What the database knows of the folder that it is served from. */
export class StoredFolder {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  row(): FolderRow {
    // `VACUUM INTO` changes `schema_version`. So does a migration, but that changes `user_version` too.
    const isBackup = `is_copy OR (schema_version != ${SCHEMA_VERSION} AND user_version = ${USER_VERSION})`;
    const row = this.sql.get<FolderRow>(
      `SELECT mark, ${isBackup} AS isBackup, EXISTS (SELECT 1 FROM games) AS hasGames,
        restored_at AS restoredAt, secret, url FROM folder`,
    )!;
    return { ...row, isBackup: Boolean(row.isBackup), hasGames: Boolean(row.hasGames) };
  }

  setUrl(url: string): void {
    this.sql.run('UPDATE folder SET url = ?', url);
  }

  set(mark: string, restoredAt: number, secret: string): void {
    const update = `UPDATE folder SET mark = ?, restored_at = ?, secret = ?,
      is_copy = 0, schema_version = ${SCHEMA_VERSION}, user_version = ${USER_VERSION}`;
    this.sql.run(update, mark, restoredAt, secret);
  }
}

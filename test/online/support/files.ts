import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { closing, connect, valueOf } from '../../../src/server/data/sqlite.ts';

export const FIRST_RELEASE_BACKUP = 'test/promises/0.1/games.sqlite';

export const hashOfFile = (file: string): string =>
  createHash('sha256').update(readFileSync(file)).digest('hex');

/** The hash of each file under a folder, by name. */
export function contentsOf(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, hashOfFile(join(folder, name))]));
}

/** The paths in a folder whose names start so. */
export function startingWith(folder: string, start: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.startsWith(start))
    .map((name) => join(folder, name));
}

export function rowsIn(file: string, table: string): number {
  return closing(connect(file), (database) => valueOf<number>(database, `SELECT count(*) FROM ${table}`));
}

export function alter(file: string, sql: string): void {
  closing(connect(file), (database) => database.exec(sql));
}

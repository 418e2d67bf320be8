import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The executable that the user has `named`; failing that, the first of these names on PATH, then `elsewhere`. */
export function findProgram(
  names: readonly string[],
  named?: string,
  elsewhere: readonly string[] = [],
): string | null {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (named ? [named] : [...onPath, ...elsewhere]).find(isExecutable) ?? null;
}

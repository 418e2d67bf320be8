import { existsSync, mkdirSync, readFileSync, truncateSync } from 'node:fs';
import { dirname } from 'node:path';

/** The lines of a file that a run appends to. One that a stop cut short is dropped, from the file too. */
export function keptLines(file: string): string[] {
  mkdirSync(dirname(file), { recursive: true });
  if (!existsSync(file)) return [];
  const bytes = readFileSync(file);
  truncateSync(file, bytes.lastIndexOf('\n') + 1);
  return bytes.toString().split('\n').slice(0, -1);
}

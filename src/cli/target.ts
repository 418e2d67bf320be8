import {
  accessSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
  type BigIntStats,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Text } from '../text/index.ts';
import { unwritable } from './files.ts';
import { codeOf } from './input.ts';

/** Where an output goes. */
export interface OutputTarget {
  /** As the user gave it. */
  readonly name: string;
  /** With its links followed, so that replacing it leaves them links. */
  readonly path: string;
  /** A pipe, a device or an open descriptor, which is written to and never replaced. */
  readonly isStream: boolean;
  /** Set if the name leads to the command's own standard output or error, as `/dev/stdout` does. */
  readonly stream?: NodeJS.WriteStream;
}

function statOf(file: string): BigIntStats | undefined {
  return statSync(file, { bigint: true, throwIfNoEntry: false });
}

function inodeOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

/** Unlike `realpath`, it also answers for a file yet to be made, and for a link to one. */
function realPathOf(file: string): string {
  try {
    return realpathSync.native(file);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || file === '' || dirname(file) === file) throw error;
  }
  const folder = realPathOf(dirname(file));
  const path = join(folder, basename(file));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPathOf(resolve(folder, readlinkSync(path))) : path;
}

/** The same for every name and link of one file, whether or not it exists yet. */
export function identityOf(file: string): string {
  const stats = statOf(file);
  if (stats) return inodeOf(stats);
  // The disks of macOS and Windows ignore case.
  return process.platform === 'linux' ? realPathOf(file) : realPathOf(file).toLowerCase();
}

function locate(name: string): OutputTarget {
  const stats = statOf(name);
  if (stats?.isDirectory() || name.endsWith('/')) throw Object.assign(new Error(name), { code: 'EISDIR' });
  const stream = [process.stdout, process.stderr].find(
    (_, index) => stats && inodeOf(stats) === inodeOf(fstatSync(index + 1, { bigint: true })),
  );
  const isStream = stats !== undefined && (!!stream || !stats.isFile() || name.startsWith('/dev/fd/'));
  return { name, path: isStream ? resolve(name) : realPathOf(name), isStream, stream };
}

function nearestFolder(path: string): string {
  return existsSync(dirname(path)) ? dirname(path) : nearestFolder(dirname(path));
}

/** Runs a step of writing, and words its failure. */
export function namingTheFile<T>(text: Text, name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    return unwritable(text, name)(error);
  }
}

export function targetOf(text: Text, name: string): OutputTarget {
  return namingTheFile(text, name, () => locate(name));
}

/**
 * Refuses a file that cannot be written, before hours are spent on games, and leaves what is there alone.
 * With `makesFolders`, the file's folder need not exist yet. With `appends`, a file that is there is not replaced.
 */
export function checkWritable(
  text: Text,
  target: OutputTarget,
  { makesFolders = false, appends = false } = {},
): void {
  const { name, path, isStream, stream } = target;
  namingTheFile(text, name, () => {
    const exists = existsSync(path);
    if (exists && !stream) accessSync(path, constants.W_OK);
    if (isStream || (exists && appends)) return;
    accessSync(makesFolders ? nearestFolder(path) : dirname(path), constants.W_OK);
  });
}

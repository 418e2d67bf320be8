// Files are written synchronously: with a listener, a signal is handled only once each is complete or removed.
import { randomBytes } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { open, writeFile, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Text } from '../text/index.ts';
import { unwritable } from './files.ts';
import { uninterrupted } from './interrupt.ts';
import { writeAndWait } from './output.ts';
import { namingTheFile, type OutputTarget } from './target.ts';

type Content = string | Uint8Array;

/** A hidden file that is renamed over the target once complete. It takes the target's permissions and owner. */
class TemporaryFile {
  private readonly target: string;
  private readonly path: string;
  private readonly descriptor: number;
  private isOpen = true;

  constructor(target: string) {
    const old = statSync(target, { throwIfNoEntry: false });
    this.target = target;
    this.path = join(dirname(target), `.quatre-bras-${randomBytes(6).toString('hex')}.tmp`);
    this.descriptor = openSync(this.path, 'wx', old?.mode);
    if (!old) return;
    try {
      fchmodSync(this.descriptor, old.mode);
      fchownSync(this.descriptor, process.getuid?.() === 0 ? old.uid : -1, old.gid);
    } catch {
      // Some disks keep neither, and only a group's members may give it a file.
    }
  }

  write(content: Content): void {
    writeFileSync(this.descriptor, content);
  }

  /** Some disks report that they are full only on a sync. */
  flush(): void {
    fsyncSync(this.descriptor);
  }

  commit(): void {
    this.close();
    renameSync(this.path, this.target);
  }

  /** Does nothing after `commit`. */
  discard(): void {
    this.close();
    rmSync(this.path, { force: true });
  }

  private close(): void {
    if (this.isOpen) closeSync(this.descriptor);
    this.isOpen = false;
  }
}

export interface Output {
  readonly target: OutputTarget;
  readonly content: Content;
}

function replaceAll(text: Text, outputs: readonly Output[]): void {
  const temporaries: TemporaryFile[] = [];
  const folders: string[] = [];
  try {
    for (const { target, content } of outputs) {
      namingTheFile(text, target.name, () => {
        const made = mkdirSync(dirname(target.path), { recursive: true });
        if (made !== undefined) folders.push(made);
        const temporary = new TemporaryFile(target.path);
        temporaries.push(temporary);
        temporary.write(content);
        temporary.flush();
      });
    }
    temporaries.forEach((temporary, i) =>
      namingTheFile(text, outputs[i].target.name, () => temporary.commit()),
    );
  } catch (error) {
    for (const temporary of temporaries) temporary.discard();
    for (const folder of folders) rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}

/** Writes every file whole, with any folder that it needs; or else none, and what was there stays. */
export async function writeWhole(text: Text, outputs: readonly Output[]): Promise<void> {
  const files = outputs.filter(({ target }) => !target.isStream);
  uninterrupted(() => replaceAll(text, files));
  for (const { target, content } of outputs.filter((output) => output.target.isStream)) {
    if (target.stream) await writeAndWait(content, target.stream);
    else await writeFile(target.path, content, { flag: 'a' }).catch(unwritable(text, target.name));
  }
}

/** Takes a run's rows as they come. */
export interface RowWriter {
  add(row: string): Promise<void> | void;
  end?(): Promise<void> | void;
}

function streamedRows(text: Text, { name, path, stream }: OutputTarget): RowWriter {
  if (stream) return { add: (row) => writeAndWait(row, stream) };
  // Opened once, since a pipe's reader stops when it is closed.
  let opening: Promise<FileHandle> | undefined;
  return {
    add: (row) =>
      (opening ??= open(path, 'a')).then((handle) => handle.writeFile(row)).catch(unwritable(text, name)),
    end: () => opening?.then((handle) => handle.close()).catch(unwritable(text, name)),
  };
}

function appendWhole(path: string, row: string): void {
  const isNew = !existsSync(path);
  const descriptor = openSync(path, 'a');
  const { size } = fstatSync(descriptor);
  try {
    writeFileSync(descriptor, row);
  } catch (error) {
    if (isNew) rmSync(path);
    else ftruncateSync(descriptor, size);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Adds to a file, which only ever holds whole rows. */
export function appendedRows(text: Text, target: OutputTarget): RowWriter {
  if (target.isStream) return streamedRows(text, target);
  return { add: (row) => namingTheFile(text, target.name, () => appendWhole(target.path, row)) };
}

/** A new file grows row by row. An existing file is replaced only at the end, and is kept if a write fails. */
export function freshRows(text: Text, target: OutputTarget): RowWriter {
  if (target.isStream || !existsSync(target.path)) return appendedRows(text, target);
  let temporary: TemporaryFile | undefined;
  const discard = (): void => {
    temporary?.discard();
    temporary = undefined;
    process.off('exit', discard);
  };
  const orDiscard = (work: () => void): void => {
    try {
      namingTheFile(text, target.name, work);
    } catch (error) {
      discard();
      throw error;
    }
  };
  // A second Ctrl-C, or a reader that has gone, ends the command at once.
  process.on('exit', discard);
  return {
    add: (row) => orDiscard(() => (temporary ??= new TemporaryFile(target.path)).write(row)),
    end() {
      orDiscard(() => {
        temporary?.flush();
        temporary?.commit();
      });
      discard();
    },
  };
}

import { existsSync } from 'node:fs';
import type { Text } from '../text/index.ts';
import { faultIn, holdsSave } from './files.ts';
import { identityOf, type OutputTarget } from './target.ts';

/** The files that one run reads and writes, so that no output overwrites another of them, even through a link. */
export class FilesInUse {
  private readonly text: Text;
  /** By identity: why the file cannot be written. */
  private readonly taken = new Map<string, string>();

  constructor(text: Text, inputs: readonly string[]) {
    this.text = text;
    for (const input of inputs.filter((file) => existsSync(file)))
      this.taken.set(identityOf(input), text.t('cli.file.isInput', { input }));
  }

  /** Refuses a file that the run already reads or writes. */
  check(target: OutputTarget): void {
    const cause = this.taken.get(keyOf(target));
    if (cause !== undefined) throw faultIn(this.text, target.name, cause);
  }

  /** Reserves a file for an output other than a save. Refuses one that is in use or holds a saved game. */
  async claim(target: OutputTarget): Promise<void> {
    const { text } = this;
    this.check(target);
    this.taken.set(keyOf(target), text.t('cli.file.isOutput', { output: target.name }));
    if (!target.isStream && (await holdsSave(target.path)))
      throw faultIn(text, target.name, text.t('cli.file.isSave'));
  }
}

/** A stream is known by its path, not its inode, since two streams may go to one terminal. */
function keyOf({ path, isStream }: OutputTarget): string {
  return isStream ? path : identityOf(path);
}

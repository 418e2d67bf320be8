import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isRecord, type Battle } from '../battle/index.ts';
import { MAX_SAVE_BYTES, parseSave, SaveError } from '../record/index.ts';
import { isOver, seedFrom } from '../rules/index.ts';
import { describeSaveError, type Text } from '../text/index.ts';
import { faultIn, readSaveFile, readUpTo, unreadable } from './files.ts';
import type { FilesInUse } from './files-in-use.ts';
import { resultOfRecord, type Job, type JobResult } from './job.ts';
import { checkWritable, targetOf, type OutputTarget } from './target.ts';
import { writeWhole } from './whole-files.ts';

function saveName({ match: { scenario, french, allied, effort, plans = {} }, seed }: Job): string {
  const planned = Object.keys(plans)
    .sort()
    .map((id) => `+${id}=${plans[id].join() || 'never'}`);
  const players = `${french}-${allied}${effort === 1 ? '' : `@${effort}`}${planned.join('')}`;
  return `${scenario}-${players}-${encodeURIComponent(seed).replaceAll('*', '%2A')}.json`;
}

/** The folder of a run's saves. A save's name does not say its battle, so each is read before it is replaced. */
export class SaveFolder {
  private readonly text: Text;
  private readonly folder: string;
  private readonly battle: Battle;
  private readonly resumes: boolean;
  /** The battle as a save holds it. */
  private readonly saved: unknown;

  constructor(text: Text, folder: string, battle: Battle, resumes = false) {
    this.resumes = resumes;
    this.text = text;
    this.folder = folder;
    this.battle = battle;
    this.saved = JSON.parse(JSON.stringify(battle.data));
  }

  /**
   * Refuses, before any game is played, a run whose saves could not all be written. `outputs` are the run's
   * other files.
   */
  async checkRoom(
    games: number,
    jobAt: (index: number) => Job,
    filesInUse: FilesInUse,
    outputs: readonly OutputTarget[],
  ): Promise<void> {
    // The last game has the longest name.
    this.checkWritable(this.targetOf(jobAt(games - 1)));
    if (!existsSync(this.folder)) {
      // No other output may take the folder's own name.
      return filesInUse.check(targetOf(this.text, this.folder.replace(/\/+$/, '')));
    }
    const names = [...this.names(), ...outputs.map(({ path }) => basename(path))];
    const present = new Set(names.map((name) => name.toLowerCase()));
    for (let index = 0; index < games; index++) {
      const job = jobAt(index);
      if (!present.has(saveName(job).toLowerCase())) continue;
      const target = this.targetOf(job);
      filesInUse.check(target);
      this.checkWritable(target);
      await this.refuseOtherBattle(target);
    }
  }

  /** A job's game from its save; null if it is to be played. A save of another game is refused, not replaced. */
  async resumed(job: Job): Promise<JobResult | null> {
    const { text, battle } = this;
    const file = this.fileOf(job);
    if (!this.resumes || !existsSync(file)) return null;
    const record = await readSaveFile(text, file);
    const { game } = record;
    const isSame =
      record.seed === seedFrom(job.seed) &&
      game.scenario.id === job.match.scenario &&
      isDeepStrictEqual(game.battle.data, battle.data);
    if (!isSame || !isOver(game)) throw faultIn(text, file, text.t('cli.simulate.otherGame'));
    return resultOfRecord(record, job);
  }

  async write(job: Job, save: NonNullable<JobResult['save']>): Promise<void> {
    const { text } = this;
    const target = this.targetOf(job);
    if (typeof save !== 'string')
      throw faultIn(
        text,
        target.name,
        text.t('cli.simulate.notSaved', { cause: describeSaveError(text, save) }),
      );
    // Another run may be filling the same folder.
    await this.refuseOtherBattle(target);
    await writeWhole(text, [{ target, content: save }]);
  }

  private fileOf(job: Job): string {
    return join(this.folder, saveName(job));
  }

  private targetOf(job: Job): OutputTarget {
    return targetOf(this.text, this.fileOf(job));
  }

  private checkWritable(target: OutputTarget): void {
    if (!this.resumes || !existsSync(target.path)) checkWritable(this.text, target, { makesFolders: true });
  }

  private names(): string[] {
    try {
      return readdirSync(this.folder);
    } catch (error) {
      throw unreadable(this.text, this.folder, error);
    }
  }

  private async refuseOtherBattle({ name, path, isStream }: OutputTarget): Promise<void> {
    if (isStream || !existsSync(path)) return;
    const bytes = await readUpTo(this.text, name, MAX_SAVE_BYTES);
    if (this.mayBeOtherBattle(bytes)) throw faultIn(this.text, name, this.text.t('cli.simulate.otherBattle'));
  }

  private mayBeOtherBattle(bytes: Uint8Array): boolean {
    try {
      const save = parseSave(bytes);
      return !isRecord(save) || !isDeepStrictEqual(save.battle, this.saved);
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      // An empty or truncated file holds no game, so it may be replaced.
      return error.fault !== 'empty' && error.fault !== 'truncated';
    }
  }
}

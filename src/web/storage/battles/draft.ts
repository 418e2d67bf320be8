import * as z from 'zod';
import type { BattleData } from '../../../battle/index.ts';
import { freshSeed } from '../../../rules/index.ts';
import { askForPersistence } from '../browser/persistence.ts';
import { withTimeLimit } from '../browser/time-limit.ts';
import { battleDatabase, BATTLE_STORES } from './database.ts';
import { moveAnswer } from './edition-offer.ts';
import { Pending, writePending } from './pending.ts';
import { noteId } from './renames.ts';
import { UndoHistory } from './undo-history.ts';
import { writeBackup, dropBackup } from './unload-backup.ts';

const storedBattleSchema = z.object({
  /** Counts the writes, so that a tab can tell that another has written since it did. */
  revision: z.int(),
  savedAt: z.int().min(0).max(8.64e15),
  data: z.looseObject({ name: z.string() }),
});
type StoredBattle = z.infer<typeof storedBattleSchema>;

/** Null if what was stored is damaged. */
export function readStoredBattle(stored: unknown): StoredBattle | null {
  return storedBattleSchema.safeParse(stored).data ?? null;
}

/** An id of the battle's own, which is how a game of it finds its scan. */
export function freshId(like: string): string {
  return `${like.replace(/-[0-9a-f]{8}$/, '').slice(0, 50)}-${freshSeed().slice(0, 8)}`;
}

/** A name that tells a copy from the others, short of the longest that a name may be. */
export function numbered(name: string, number: number): string {
  return `${name.slice(0, 190)} ${number}`;
}

/** A battle being edited, and its autosave. Its values are well formed, but it may have faults. */
export class Draft {
  readonly history: UndoHistory<BattleData>;
  readonly pending: Pending;
  status: 'saved' | 'saving' | 'failed' = 'saved';
  /** Another tab changed or deleted the battle, so this one has gone on as a copy. */
  forked = false;
  /**
   * This draft owns the battle's unload backup, and drops it once saved. Another tab's backup is left for
   * `BattleStore` to recover.
   */
  hasBackup = false;
  /** The id to take at the next save, with a suffix if another battle has it. */
  wantedId: string | null = null;
  onChange: (() => void) | null = null;
  /** What storage held when this tab last read or wrote it. */
  revision: number;
  private queue: Promise<void> = Promise.resolve();

  /** Revision 0 is a battle not yet stored. */
  constructor(data: BattleData, revision = 0) {
    this.history = new UndoHistory(data);
    this.pending = new Pending(data.id);
    this.revision = revision;
    if (revision === 0) noteId(data.id);
  }

  get data(): BattleData {
    return this.history.present;
  }

  /** Never rejects: a failure or a timeout shows in `status`, and the next save writes everything again. */
  save(): Promise<void> {
    if (this.status === 'saved') this.status = 'saving';
    return new Promise((resolve) => {
      const settle = (status: Draft['status'], isLatest = this.queue === saved): void => {
        if (isLatest) this.status = status;
        this.onChange?.();
        resolve();
      };
      // Of several edits that wait, only the last needs writing.
      const saved: Promise<void> = this.queue
        .then(() =>
          this.queue === saved ? withTimeLimit(this.write(), () => settle('failed', true)) : undefined,
        )
        .then(
          () => settle('saved'),
          () => settle('failed'),
        );
      this.queue = saved;
    });
  }

  /** Waits for the saves under way, however long they take. */
  written(): Promise<void> {
    return this.queue;
  }

  /** Backs up an unsaved edit as the page closes. The next page's `BattleStore` saves it. */
  backUp(): void {
    if (this.status === 'saved') return;
    writeBackup(this.data, this.revision);
    this.hasBackup = true;
  }

  /**
   * Writes the battle in one transaction. If another tab has written it since (its revision differs), this draft is
   * stored as a copy under a new id, so that neither tab's work is lost.
   */
  private async write(): Promise<void> {
    const transaction = (await battleDatabase()).transaction(BATTLE_STORES, 'readwrite');
    const battles = transaction.objectStore('battles');
    const { data, wantedId } = this;
    const ownId = async (): Promise<string> => {
      if (wantedId === null || wantedId === data.id) return data.id;
      return (await battles.getKey(wantedId)) === undefined ? wantedId : freshId(wantedId);
    };
    const store = async (): Promise<{ id: string; name?: string }> => {
      const overtaken = (readStoredBattle(await battles.get(data.id))?.revision ?? 0) !== this.revision;
      const heading = overtaken
        ? { id: freshId(data.id), name: numbered(data.name, 2) }
        : { id: await ownId() };
      const storedBattle: StoredBattle = {
        revision: this.revision + 1,
        savedAt: Date.now(),
        data: { ...data, ...heading },
      };
      await battles.put(storedBattle, heading.id);
      if (heading.id === data.id) return heading;
      for (const name of ['pictures', 'alignments'] as const) {
        const part = await transaction.objectStore(name).get(data.id);
        if (part) await transaction.objectStore(name).put(part, heading.id);
      }
      for (const name of overtaken ? [] : BATTLE_STORES) await transaction.objectStore(name).delete(data.id);
      return heading;
    };
    const [heading] = await Promise.all([store(), transaction.done]);
    this.revision++;
    if (this.wantedId === wantedId) this.wantedId = null;
    if (this.hasBackup) dropBackup(data.id);
    this.hasBackup = false;
    askForPersistence();
    if (heading.id === data.id) return;
    this.pending.follow(heading.id);
    this.history.rewrite((each) => ({ ...each, ...heading }));
    // Only a copy is given another name.
    if (heading.name !== undefined) return void (this.forked = true);
    noteId(heading.id, data.id);
    moveAnswer(data.id, heading.id);
    writePending(data.id, []);
  }
}

import * as z from 'zod';
import type { BattleData } from '../../../battle/index.ts';
import { freshSeed } from '../../../rules/index.ts';
import { askForPersistence } from '../browser/persistence.ts';
import { withTimeLimit } from '../browser/time-limit.ts';
import { battleDatabase, BATTLE_STORES } from './database.ts';
import { Pending } from './pending.ts';
import { stash, unstash } from './stash.ts';
import { UndoHistory } from './undo-history.ts';

const entrySchema = z.object({
  /** Counts the writes, so that a tab can tell that another has written since it did. */
  revision: z.int(),
  savedAt: z.int().min(0).max(8.64e15),
  data: z.looseObject({ name: z.string() }),
});
export type StoredBattle = z.infer<typeof entrySchema>;

/** Null if what was stored is damaged. */
export function readStoredBattle(stored: unknown): StoredBattle | null {
  return entrySchema.safeParse(stored).data ?? null;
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
  /** The stash is this draft's, and goes once it is saved. Another tab's must wait for the shelf. */
  isStashed = false;
  onChange: (() => void) | null = null;
  /** What storage held when this tab last read or wrote it. */
  revision: number;
  private queue: Promise<void> = Promise.resolve();

  /** Revision 0 is a battle not yet stored. */
  constructor(data: BattleData, revision = 0) {
    this.history = new UndoHistory(data);
    this.pending = new Pending(data.id);
    this.revision = revision;
  }

  get data(): BattleData {
    return this.history.present;
  }

  /** Never rejects: a failure or a long silence shows in `status`, and the next save makes up for it. */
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

  /** For a page that is closing. The next one to open the shelf saves it. */
  stash(): void {
    if (this.status === 'saved') return;
    stash(this.data, this.revision);
    this.isStashed = true;
  }

  private async write(): Promise<void> {
    const transaction = (await battleDatabase()).transaction(BATTLE_STORES, 'readwrite');
    const battles = transaction.objectStore('battles');
    const store = async (): Promise<Pick<BattleData, 'id' | 'name'> | null> => {
      const { data } = this;
      const overtaken = (readStoredBattle(await battles.get(data.id))?.revision ?? 0) !== this.revision;
      const copy = overtaken ? { id: freshId(data.id), name: numbered(data.name, 2) } : null;
      const { id } = copy ?? data;
      const entry: StoredBattle = {
        revision: this.revision + 1,
        savedAt: Date.now(),
        data: { ...data, ...copy },
      };
      await battles.put(entry, id);
      for (const name of overtaken ? (['pictures', 'alignments'] as const) : []) {
        const part = await transaction.objectStore(name).get(data.id);
        if (part) await transaction.objectStore(name).put(part, id);
      }
      return copy;
    };
    const [copy] = await Promise.all([store(), transaction.done]);
    this.revision++;
    if (this.isStashed) unstash(this.data.id);
    this.isStashed = false;
    askForPersistence();
    if (!copy) return;
    this.pending.follow(copy.id);
    this.history.rewrite((data) => ({ ...data, ...copy }));
    this.forked = true;
  }
}

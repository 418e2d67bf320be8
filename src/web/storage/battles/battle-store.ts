import isEqual from 'fast-deep-equal';
import type { BattleData } from '../../../battle/index.ts';
import { battleSchema } from '../../../battle/schema/battle.ts';
import { read, write } from '../../kit/local-storage.ts';
import { inTime } from '../browser/time-limit.ts';
import { battleDatabase, BATTLE_STORES } from './database.ts';
import { Draft, freshId, numbered, readStoredBattle } from './draft.ts';
import { forgetAnswer } from './edition-offer.ts';
import { readPending, writePending } from './pending.ts';
import { currentId } from './renames.ts';
import { readBackups, dropBackup, type UnloadBackup } from './unload-backup.ts';

export interface ListedBattle {
  readonly id: string;
  /** Null if it is damaged. */
  readonly name: string | null;
  readonly savedAt: number;
}

const CHOICE = 'quatre-bras-battle';

/** The edited battles of this browser. One that storage would not take is kept for as long as the page lives. */
export class BattleStore {
  private opened: Draft[] = [];
  private choice: string | null = null;
  private recovery: Promise<unknown> = Promise.resolve();

  get unsaved(): Draft[] {
    return this.opened.filter(({ status }) => status !== 'saved');
  }

  /** The battle for new games: an id, or '' for the standard one. */
  get chosen(): string {
    return currentId(this.choice ?? read(CHOICE) ?? '');
  }

  set chosen(id: string) {
    write(CHOICE, (this.choice = id));
  }

  /** Adds a battle. It gets a new id if its own is `taken` or a stored battle's, so that no other is overwritten. */
  async add(data: BattleData, taken: string): Promise<Draft> {
    const { battles } = await this.list();
    const isFree = data.id !== taken && battles.every(({ id }) => id !== data.id);
    let { name } = data;
    for (let number = 2; battles.some((other) => other.name === name); number++)
      name = numbered(data.name, number);
    const draft = this.keep(new Draft({ ...data, name, id: isFree ? data.id : freshId(data.id) }));
    await draft.save();
    return draft;
  }

  /** The latest first. `blocked` if storage cannot be read. */
  async list(): Promise<{ battles: ListedBattle[]; blocked: boolean }> {
    await this.recover();
    const stored = await inTime(this.readAll()).catch(() => null);
    const battles = new Map(stored?.map((listed) => [listed.id, listed]));
    for (const { data } of this.unsaved)
      battles.set(data.id, { id: data.id, name: data.name, savedAt: Date.now() });
    return { battles: [...battles.values()].sort((a, b) => b.savedAt - a.savedAt), blocked: stored === null };
  }

  /** Null if there is no such battle. Rejects if it is damaged. */
  async open(knownAs: string): Promise<Draft | null> {
    await this.recover();
    const id = currentId(knownAs);
    const known = this.opened.find(({ data }) => data.id === id);
    if (known && known.status !== 'saved') return known;
    const revision = known?.revision;
    const stored = await (await battleDatabase()).get('battles', id);
    if (stored === undefined) return null;
    const storedBattle = readStoredBattle(stored);
    // Unless another tab has written it since, it keeps its steps of undo. It may be edited while storage answers.
    if (
      known &&
      (storedBattle?.revision === revision || known.status !== 'saved' || known.revision !== revision)
    )
      return known;
    return this.keep(new Draft(battleSchema.parse(storedBattle?.data), storedBattle?.revision));
  }

  /**
   * Deletes a battle and its scan, and returns a function that restores them. Games of it carry their own copy, and
   * go on.
   */
  async remove(id: string): Promise<() => Promise<void>> {
    const draft = this.opened.find(({ data }) => data.id === id);
    this.opened = this.opened.filter((other) => other !== draft);
    const transaction = (await battleDatabase()).transaction(BATTLE_STORES, 'readwrite');
    const [parts] = await Promise.all([
      Promise.all(BATTLE_STORES.map((store) => transaction.objectStore(store).get(id))),
      ...BATTLE_STORES.map((store) => transaction.objectStore(store).delete(id)),
      transaction.done,
    ]);
    const pending = readPending(id);
    writePending(id, []);
    dropBackup(id);
    forgetAnswer(id);
    return async () => {
      const back = (await battleDatabase()).transaction(BATTLE_STORES, 'readwrite');
      // `add` refuses to overwrite a battle that has taken the id since.
      const adds = BATTLE_STORES.flatMap((store, i) =>
        parts[i] === undefined ? [] : back.objectStore(store).add(parts[i], id),
      );
      await Promise.all([...adds, back.done]);
      writePending(id, pending);
      if (draft) this.keep(draft);
    };
  }

  /** Saves the edits that pages left as they closed. */
  private recover(): Promise<unknown> {
    const save = async ({ data, revision }: UnloadBackup): Promise<void> => {
      if (this.unsaved.some((draft) => draft.data.id === data.id)) return;
      const stored = await battleDatabase()
        .then((database) => database.get('battles', data.id))
        .catch(() => null);
      // The closing page's own write may have succeeded after all. The backup is JSON, so undefined fields are
      // dropped before comparing.
      const landed: unknown = JSON.parse(JSON.stringify(readStoredBattle(stored)?.data ?? null));
      if (isEqual(landed, data)) return dropBackup(data.id);
      const draft = this.keep(new Draft(data, revision));
      draft.hasBackup = true;
      await draft.save();
    };
    return (this.recovery = this.recovery.then(() => Promise.all(readBackups().map(save))));
  }

  /** Holds a draft in memory, so that it can be listed and opened before it is stored. */
  keep(draft: Draft): Draft {
    this.opened = [...this.opened.filter(({ data }) => data.id !== draft.data.id), draft];
    return draft;
  }

  private async readAll(): Promise<ListedBattle[]> {
    const { store, done } = (await battleDatabase()).transaction('battles');
    const [ids, entries] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    return entries.map(readStoredBattle).map((storedBattle, index) => ({
      id: ids[index],
      name: storedBattle?.data.name ?? null,
      savedAt: storedBattle?.savedAt ?? 0,
    }));
  }
}

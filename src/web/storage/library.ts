import type { Battle } from '../../battle/index.ts';
import { readSave, SaveError } from '../../record/index.ts';
import { restoreStandingOrders, Table, TWO_PEOPLE, type Seats } from '../../table/index.ts';
import { database, listFrom, STORES } from './database.ts';
import { SavedGame } from './saved-game.ts';
import { readSummary, summarise, type Summary } from './summary.ts';

export interface Listing {
  readonly id: string;
  /** Null if it is damaged. */
  readonly summary: Summary | null;
}

/** The games of this browser. One that storage would not take is kept for as long as the page lives. */
export class Library {
  private readonly battle: Battle;
  private opened: SavedGame[] = [];

  constructor(battle: Battle) {
    this.battle = battle;
  }

  get unsaved(): SavedGame[] {
    return this.opened.filter(({ status }) => status !== 'saved');
  }

  /** Always under a new id, so that no other save is touched. */
  async add(table: Table, seats: Seats, savedAt?: number): Promise<SavedGame> {
    const game = this.keep(new SavedGame(table, seats));
    await game.save(savedAt);
    return game;
  }

  /** The latest first. `blocked` if storage cannot be read. */
  async list(): Promise<{ games: Listing[]; blocked: boolean }> {
    const stored = await this.readSummaries().catch(() => null);
    const games = new Map(stored?.map(({ id, summary }) => [id, summary]));
    for (const game of this.unsaved) games.set(game.id, summarise(game, 0));
    return {
      games: [...games]
        .map(([id, summary]) => ({ id, summary }))
        .sort((a, b) => (b.summary?.savedAt ?? 0) - (a.summary?.savedAt ?? 0)),
      blocked: stored === null,
    };
  }

  /** Null if there is no such game. Throws a `SaveError` if it is damaged. */
  async open(id: string): Promise<SavedGame | null> {
    const unsaved = this.unsaved.find((game) => game.id === id);
    if (unsaved) return unsaved;
    const transaction = (await database()).transaction(STORES);
    const [summary, header, state, entries, checkpoints] = await Promise.all([
      transaction.objectStore('summaries').get(id),
      transaction.objectStore('headers').get(id),
      transaction.objectStore('states').get(id),
      transaction.objectStore('entries').getAll(listFrom(id)),
      transaction.objectStore('checkpoints').getAll(listFrom(id)),
      transaction.done,
    ]);
    if (summary === undefined) return null;
    if (!header?.format) throw new SaveError('damaged');
    const record = readSave({ ...header, entries, checkpoints, state }, this.battle);
    const { seats = TWO_PEOPLE, revision = 0, settled = 0, standingOrders } = readSummary(summary) ?? {};
    const table = Table.resume(record);
    table.settle(settled);
    restoreStandingOrders(table, standingOrders);
    return this.keep(new SavedGame(table, seats, { id, revision }));
  }

  async remove(id: string): Promise<void> {
    this.opened = this.opened.filter((game) => game.id !== id);
    const transaction = (await database()).transaction(STORES, 'readwrite');
    await Promise.all([
      ...STORES.map((store) =>
        transaction
          .objectStore(store)
          .delete(store === 'entries' || store === 'checkpoints' ? listFrom(id) : id),
      ),
      transaction.done,
    ]);
  }

  private keep(game: SavedGame): SavedGame {
    this.opened = [...this.unsaved, game];
    return game;
  }

  private async readSummaries(): Promise<Listing[]> {
    const { store, done } = (await database()).transaction('summaries');
    const [ids, summaries] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    return ids.map((id, place) => ({ id, summary: readSummary(summaries[place]) }));
  }
}

import type { Battle } from '../../../battle/index.ts';
import { readSave, SaveError } from '../../../record/index.ts';
import type { Game } from '../../../rules/index.ts';
import { gameNameOf, readSeating, Table, type Seating, type Seats } from '../../../table/index.ts';
import { pauseItemOf, write } from '../../kit/local-storage.ts';
import { ANSWERED_LATE, inTime } from '../browser/time-limit.ts';
import { database, listFrom, GAME_STORES } from './database.ts';
import { lineageFrom, type Lineage } from './lineage.ts';
import { SavedGame } from './saved-game.ts';
import { readSummary, summarise, type Summary } from './summary.ts';

export interface Listing {
  readonly id: string;
  /** Null if it is damaged. */
  readonly summary: Summary | null;
}

/** Optional details of a game that is being added. */
interface GameDetails extends Pick<Seating, 'name' | 'missions'> {
  /** The game that this one branches from. The turn is read from the new game's table. */
  readonly branchOf?: SavedGame;
  readonly source?: Lineage;
  readonly savedAt?: number;
}

/** Null if the browser refuses channels, as it may when storage is blocked. */
function channelNamed(name: string): BroadcastChannel | null {
  try {
    return new BroadcastChannel(name);
  } catch {
    return null;
  }
}

/** This browser's saved games. A game that could not be stored stays in memory for as long as the page lives. */
export class GameStore {
  private readonly battle: Battle;
  private opened: SavedGame[] = [];
  /** Tells the other tabs of a new name, which an export there must carry. */
  private readonly renamings = channelNamed('quatre-bras-renamings');

  constructor(battle: Battle) {
    this.battle = battle;
    this.renamings?.addEventListener('message', ({ data }: MessageEvent<[string, string?]>) =>
      this.nameOpened(...data),
    );
    addEventListener(ANSWERED_LATE, () => {
      for (const game of this.opened) if (game.status === 'failed') void game.save();
    });
  }

  get unsaved(): SavedGame[] {
    return this.opened.filter(({ status }) => status !== 'saved');
  }

  /** Adds a game under a new id, so that no other save is touched. */
  async add(table: Table, seats: Seats, details: GameDetails = {}): Promise<SavedGame> {
    const { name, missions, branchOf, savedAt } = details;
    const source = branchOf ? lineageFrom('branch', branchOf, table) : details.source;
    const game = this.keep(new SavedGame({ table, seats, name: gameNameOf(name), missions, source }));
    await game.save(savedAt);
    return game;
  }

  /** The latest first. `blocked` if storage cannot be read. */
  async list(): Promise<{ games: Listing[]; blocked: boolean }> {
    const stored = await inTime(this.readSummaries()).catch(() => null);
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
    const game = await this.read(id);
    return game && (this.opened.includes(game) ? game : this.keep(game));
  }

  /** A game's present state, without keeping the game open. Throws as `open` does. */
  async peek(id: string): Promise<Game | null> {
    return (await this.read(id))?.table.record.game ?? null;
  }

  /** A blank name takes the name away. The game keeps its place in the list. */
  async rename(id: string, typed: string): Promise<void> {
    const name = gameNameOf(typed);
    this.nameOpened(id, name);
    try {
      const { store, done } = (await database()).transaction('summaries', 'readwrite');
      await Promise.all([store.get(id).then((found) => found && store.put({ ...found, name }, id)), done]);
    } catch (error) {
      // A game that is not stored has its name all the same, and its next save takes it along.
      if (!this.unsaved.some((game) => game.id === id)) throw error;
    }
    this.renamings?.postMessage([id, name]);
  }

  async remove(id: string): Promise<void> {
    this.opened = this.opened.filter((game) => game.id !== id);
    write(pauseItemOf(id), null);
    const transaction = (await database()).transaction(GAME_STORES, 'readwrite');
    await Promise.all([
      ...GAME_STORES.map((store) =>
        transaction
          .objectStore(store)
          .delete(store === 'entries' || store === 'checkpoints' ? listFrom(id) : id),
      ),
      transaction.done,
    ]);
  }

  private async read(id: string): Promise<SavedGame | null> {
    const unsaved = this.unsaved.find((game) => game.id === id);
    if (unsaved) return unsaved;
    const transaction = (await database()).transaction(GAME_STORES);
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
    const { revision = 0, settled = 0, savedAt = Date.now(), source, ...notes } = readSummary(summary) ?? {};
    const table = Table.resume(record);
    table.restoreSettled(settled);
    return new SavedGame({ ...readSeating(table, notes), source }, { id, revision, savedAt });
  }

  private nameOpened(id: string, name?: string): void {
    for (const game of this.opened) if (game.id === id) game.name = name;
  }

  private keep(game: SavedGame): SavedGame {
    this.opened = [...this.unsaved, game];
    return game;
  }

  private async readSummaries(): Promise<Listing[]> {
    const { store, done } = (await database()).transaction('summaries');
    const [ids, summaries] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    return ids.map((id, index) => ({ id, summary: readSummary(summaries[index]) }));
  }
}

import type { Database } from '../database.ts';
import { StoredAway } from './away.ts';
import { StoredChat } from './chat.ts';
import { StoredFolder } from './folder.ts';
import { StoredGames } from './games.ts';
import { StoredHistory } from './history.ts';
import { StoredPush } from './push.ts';
import { StoredRelinks } from './relinks.ts';
import { StoredRestores } from './restores.ts';
import { StoredSeats } from './seats.ts';
import { Sql } from './sql.ts';

export type { GameRow } from './games.ts';
export type { RestoreRow } from './restores.ts';
export type { SeatId } from './seats.ts';

/** All the server's queries, by subject. */
export interface Store extends Pick<Sql, 'atomically' | 'isHealthy'> {
  readonly games: StoredGames;
  readonly seats: StoredSeats;
  readonly history: StoredHistory;
  readonly chat: StoredChat;
  readonly folder: StoredFolder;
  readonly restores: StoredRestores;
  readonly relinks: StoredRelinks;
  readonly push: StoredPush;
  readonly away: StoredAway;
}

export function storeIn(database: Database): Store {
  const sql = new Sql(database);
  return {
    games: new StoredGames(sql),
    seats: new StoredSeats(sql),
    history: new StoredHistory(sql),
    chat: new StoredChat(sql),
    folder: new StoredFolder(sql),
    restores: new StoredRestores(sql),
    relinks: new StoredRelinks(sql),
    push: new StoredPush(sql),
    away: new StoredAway(sql),
    atomically: (work) => sql.atomically(work),
    isHealthy: () => sql.isHealthy(),
  };
}

import { SIDE_NAMES, type Side } from '../../battle/index.ts';
import type { ChatLine } from '../../table/index.ts';
import type { SeatId } from './seats.ts';
import type { Sql } from './sql.ts';

export class StoredChat {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  add({ game, side }: SeatId, index: number, { id, text, at }: ChatLine): void {
    this.sql.run('INSERT INTO chat VALUES (?, ?, ?, ?, ?, ?)', game, index, id, side, text, at);
  }

  lines(game: number, from: number): ChatLine[] {
    const select = 'SELECT id, side, text, at FROM chat WHERE game = ? AND place >= ? ORDER BY place';
    return this.sql.all<Omit<ChatLine, 'side'> & { side: Side }>(select, game, from).map((line) => ({
      ...line,
      side: SIDE_NAMES[line.side],
    }));
  }

  indexOf({ game, side }: SeatId, id: string): number | undefined {
    return this.sql.get<{ place: number }>(
      'SELECT place FROM chat WHERE game = ? AND side = ? AND id = ?',
      game,
      side,
      id,
    )?.place;
  }

  length(game: number): number {
    return this.sql.get<{ n: number }>(
      'SELECT coalesce(max(place) + 1, 0) AS n FROM chat WHERE game = ?',
      game,
    )!.n;
  }

  unread({ game, side }: SeatId, from: number): number {
    const select = 'SELECT count(*) AS n FROM chat WHERE game = ? AND place >= ? AND side != ?';
    return this.sql.get<{ n: number }>(select, game, from, side)!.n;
  }
}

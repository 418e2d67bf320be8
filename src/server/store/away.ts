import { absenceSchema, NO_ABSENCE, type AwayState, type NamedAbsence } from '../../table/index.ts';
import type { SeatId } from './seats.ts';
import type { Sql } from './sql.ts';

export interface AwayRow extends AwayState {
  /** The last activation in which the player made a gesture himself. His deputy leaves the rest of it to him. */
  readonly begun: string | null;
}

/** A seat whose deputy is due to run. */
export interface DueRow extends SeatId {
  /** 1 if the player was at the table when the decision came. */
  readonly isDeferred: number;
}

type Stored = Pick<AwayRow, 'begun'> & { absence: string; question: string | null };

/** Each seat's absence, and when its deputy is due. A seat may have no row. */
export class StoredAway {
  /** Called when a deputy becomes due at once, within the transaction that schedules him. */
  onDue: (() => void) | null = null;
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  row({ game, side }: SeatId): AwayRow | undefined {
    const select = 'SELECT absence, begun, question FROM absences WHERE game = ? AND side = ?';
    const row = this.sql.get<Stored>(select, game, side);
    return (
      row && {
        ...row,
        absence: absenceSchema.parse(JSON.parse(row.absence)),
        question: JSON.parse(row.question ?? 'null') as AwayRow['question'],
      }
    );
  }

  /** The longest overdue comes first. */
  due(now: number): DueRow[] {
    const select = 'SELECT game, side, is_deferred AS isDeferred FROM absences WHERE due <= ? ORDER BY due';
    return this.sql.all<DueRow>(select, now);
  }

  /** Whether a deputy is scheduled for the seat's decision. */
  isAwaited({ game, side }: SeatId): boolean {
    const select = 'SELECT 1 FROM absences WHERE game = ? AND side = ? AND due IS NOT NULL';
    return this.sql.get(select, game, side) !== undefined;
  }

  setAbsence({ game, side }: SeatId, absence: NamedAbsence): void {
    const upsert = `INSERT INTO absences (game, side, absence) VALUES (?, ?, ?)
      ON CONFLICT DO UPDATE SET absence = excluded.absence`;
    this.sql.run(upsert, game, side, JSON.stringify(absence));
  }

  setDue({ game, side }: SeatId, now: number, delay: number): void {
    const update = 'UPDATE absences SET due = ?, is_deferred = ? WHERE game = ? AND side = ?';
    this.sql.run(update, now + delay, Number(delay > 0), game, side);
    if (delay === 0) this.onDue?.();
  }

  clearDue({ game, side }: SeatId): void {
    this.sql.run(
      'UPDATE absences SET due = NULL WHERE game = ? AND side = ? AND due IS NOT NULL',
      game,
      side,
    );
  }

  setBegun({ game, side }: SeatId, activation: string): void {
    const upsert = `INSERT INTO absences (game, side, absence, begun) VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET begun = excluded.begun WHERE begun IS NOT excluded.begun`;
    this.sql.run(upsert, game, side, JSON.stringify(NO_ABSENCE), activation);
  }

  setQuestion({ game, side }: SeatId, question: AwayRow['question']): void {
    const update = 'UPDATE absences SET question = ? WHERE game = ? AND side = ?';
    this.sql.run(update, JSON.stringify(question), game, side);
  }
}

import type { AlertKind } from '../../table/index.ts';
import { StoredDevices, type Subscriber } from './devices.ts';
import type { Sql } from './sql.ts';

export interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** A queued alert, for one device about one seat. */
export interface Alert extends Omit<Subscriber, 'takenBackAt'> {
  readonly id: number;
  readonly kind: AlertKind;
  readonly madeAt: number;
  readonly dueAt: number;
  /** How many posts have failed. */
  readonly tries: number;
}

export interface DueAlert extends Pick<Alert, 'id' | 'device'> {
  readonly endpoint: string;
}

const DUE = 'FROM alerts JOIN devices ON devices.id = device WHERE due_at <= ? AND paused_until <= ?';

/** The server's keys for Web Push, and the queue of alerts. */
export class StoredPush {
  readonly devices: StoredDevices;
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
    this.devices = new StoredDevices(sql);
  }

  keys(): PushKeys | undefined {
    return this.sql.get('SELECT public_key AS publicKey, private_key AS privateKey FROM push_keys');
  }

  addKeys({ publicKey, privateKey }: PushKeys): void {
    this.sql.run('INSERT INTO push_keys VALUES (?, ?)', publicKey, privateKey);
  }

  /** Queues an alert, replacing any of that kind for the same subscriber. */
  queue({ game, side, device, handle }: Subscriber, kind: AlertKind, madeAt: number, dueAt: number): number {
    const insert = `INSERT OR REPLACE INTO alerts (game, side, device, kind, handle, made_at, due_at)
      VALUES (?, ?, ?, ?, ?, ?, ?)`;
    return this.sql.run(insert, game, side, device, kind, handle, madeAt, dueAt);
  }

  has({ game, side, device }: Subscriber, kind: AlertKind): boolean {
    const select = 'SELECT 1 FROM alerts WHERE game = ? AND side = ? AND device = ? AND kind = ?';
    return this.sql.get(select, game, side, device, kind) !== undefined;
  }

  cancel({ game, side, device }: Subscriber, kinds: readonly AlertKind[]): void {
    const remove = `DELETE FROM alerts WHERE game = ? AND side = ? AND device = ?
      AND kind IN (SELECT value FROM json_each(?))`;
    this.sql.run(remove, game, side, device, JSON.stringify(kinds));
  }

  /** Oldest first. */
  due(now: number): DueAlert[] {
    return this.sql.all(`SELECT alerts.id, device, endpoint ${DUE} ORDER BY due_at, alerts.id`, now, now);
  }

  /** The alert, unless it has been cancelled or postponed since `due` listed it. */
  stillDue(id: number, now: number): Alert | undefined {
    const columns = 'alerts.id, game, side, device, kind, handle, made_at AS madeAt, due_at AS dueAt, tries';
    return this.sql.get(`SELECT ${columns} ${DUE} AND alerts.id = ?`, now, now, id);
  }

  // These two do not wait for the disk, which would hold up every game. At worst a power cut repeats an alert.

  putOff({ id, madeAt, tries }: Alert, dueAt: number): void {
    const update = 'UPDATE alerts SET made_at = ?, tries = ?, due_at = ? WHERE id = ?';
    this.sql.runUnsynced(update, madeAt, tries, dueAt, id);
  }

  remove({ id }: Alert): void {
    this.sql.runUnsynced('DELETE FROM alerts WHERE id = ?', id);
  }
}

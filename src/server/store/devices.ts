import type { SeatId } from './seats.ts';
import type { Sql } from './sql.ts';

export interface Device {
  readonly endpoint: string;
  readonly p256dh: string;
  readonly auth: string;
  /** 0 for never. */
  readonly expiresAt: number;
  readonly language: string;
  /** The origin of the page that subscribed; empty for a program. */
  readonly site: string;
}

/** One device's subscription to one seat. */
export interface Subscriber extends SeatId {
  readonly device: number;
  readonly handle: string;
  /** When the opponent's undo ended the seat's last wait; 0 if it has been asked since. */
  readonly takenBackAt: number;
}

const SUBSCRIBER = 'game, side, device, handle, taken_back_at AS takenBackAt';

/** The devices that have asked for alerts, and the seats that each is told of. */
export class StoredDevices {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  at(endpoint: string): number | undefined {
    return this.sql.get<{ id: number }>('SELECT id FROM devices WHERE endpoint = ?', endpoint)?.id;
  }

  row(id: number): Device {
    const columns = 'endpoint, p256dh, auth, expires_at AS expiresAt, language, site';
    return this.sql.get<Device>(`SELECT ${columns} FROM devices WHERE id = ?`, id)!;
  }

  /** Inserts a device or, given an id, overwrites that one. Returns its id. */
  keep(id: number | undefined, device: Device, now: number): number {
    const { endpoint, p256dh, auth, expiresAt, language, site } = device;
    const columns = '(endpoint, p256dh, auth, expires_at, language, site, seen_at)';
    const values = [endpoint, p256dh, auth, expiresAt, language, site, now];
    if (id === undefined)
      return this.sql.run(`INSERT INTO devices ${columns} VALUES (?, ?, ?, ?, ?, ?, ?)`, ...values);
    this.sql.run('UPDATE devices SET paused_until = 0 WHERE id = ? AND endpoint != ?', id, endpoint);
    this.sql.run(`UPDATE devices SET ${columns} = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?`, ...values, id);
    return id;
  }

  pause(endpoint: string, until: number): void {
    this.sql.runUnsynced('UPDATE devices SET paused_until = ? WHERE endpoint = ?', until, endpoint);
  }

  /** Deletes a device, with its subscriptions and its queued alerts. */
  drop(endpoint: string): void {
    if (this.at(endpoint) !== undefined) this.sql.run('DELETE FROM devices WHERE endpoint = ?', endpoint);
  }

  /** Deletes the devices that have no seat and no queued alert. */
  dropIdle(): void {
    const idle = 'id NOT IN (SELECT device FROM device_seats) AND id NOT IN (SELECT device FROM alerts)';
    if (this.sql.get(`SELECT 1 FROM devices WHERE ${idle}`))
      this.sql.run(`DELETE FROM devices WHERE ${idle}`);
  }

  /** The device that was last heard from comes first. */
  subscribersAt({ game, side }: SeatId): Subscriber[] {
    const select = `SELECT ${SUBSCRIBER} FROM device_seats JOIN devices ON id = device
      WHERE game = ? AND side = ? ORDER BY seen_at DESC, id DESC`;
    return this.sql.all(select, game, side);
  }

  subscribersOf(device: number): Subscriber[] {
    return this.sql.all(`SELECT ${SUBSCRIBER} FROM device_seats WHERE device = ?`, device);
  }

  addSubscriber({ game, side, device, handle }: Subscriber): void {
    this.sql.run('INSERT INTO device_seats VALUES (?, ?, ?, ?, 0)', game, side, device, handle);
  }

  /** Also deletes its queued alerts. */
  removeSubscriber({ game, side, device }: Subscriber): void {
    for (const table of ['device_seats', 'alerts'])
      this.sql.run(`DELETE FROM ${table} WHERE game = ? AND side = ? AND device = ?`, game, side, device);
  }

  setTakenBack({ game, side, device }: Omit<Subscriber, 'takenBackAt'>, at: number): void {
    const update = 'UPDATE device_seats SET taken_back_at = ? WHERE game = ? AND side = ? AND device = ?';
    this.sql.run(update, at, game, side, device);
  }
}

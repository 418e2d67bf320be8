// Whether this device wants alerts.
import type { Seat } from '../../../table/index.ts';
import { read, write } from '../../kit/local-storage.ts';

const itemOf = (name: string): string => `quatre-bras-${name} ${new URL('.', location.href).pathname}`;
export const CHOICE = itemOf('alerts');
const PUSHED_SEATS = itemOf('alerted-seats');

const nameOf = ({ game, side }: Seat): string => `${game}-${side}`;

export function wantsAlerts(): boolean {
  return read(CHOICE) === 'on';
}

export function chooseAlerts(on: boolean): void {
  write(CHOICE, on ? 'on' : 'off');
}

/** Stores the seats for which the server pushes alerts to this device. */
export function notePushedSeats(seats: readonly Seat[]): void {
  write(PUSHED_SEATS, seats.length > 0 ? seats.map(nameOf).join() : null);
}

export function hasPushedSeats(): boolean {
  return read(PUSHED_SEATS) !== null;
}

/** An open page notifies only for a seat that gets no push alerts, so that one turn never rings twice. */
export function shouldPageNotify(seat: Seat): boolean {
  return read(CHOICE) !== 'off' && !read(PUSHED_SEATS)?.includes(nameOf(seat));
}

// Whether this device wants alerts.
import type { Seat } from '../../../table/index.ts';
import { read, write } from '../../kit/local-storage.ts';

const itemOf = (name: string): string => `quatre-bras-${name} ${new URL('.', location.href).pathname}`;
export const CHOICE = itemOf('alerts');
const COVERED = itemOf('alerted-seats');

const nameOf = ({ game, side }: Seat): string => `${game}-${side}`;

export function wantsAlerts(): boolean {
  return read(CHOICE) === 'on';
}

export function chooseAlerts(on: boolean): void {
  write(CHOICE, on ? 'on' : 'off');
}

/** The seats that the server alerts this device of. */
export function noteCovered(seats: readonly Seat[]): void {
  write(COVERED, seats.length > 0 ? seats.map(nameOf).join() : null);
}

export function isCovered(): boolean {
  return read(COVERED) !== null;
}

/** Whether it falls to an open page to tell of a seat's turn, so that one wait never rings twice. */
export function isPagesToTell(seat: Seat): boolean {
  return read(CHOICE) !== 'off' && !read(COVERED)?.includes(nameOf(seat));
}

// Whether this device wants alerts. Only this much of them is in the first load.
import { useEffect } from 'preact/hooks';
import type { Seat } from '../../../table/index.ts';
import { itemNamed, items, read, write } from '../../storage/pocket.ts';

const itemOf = (name: string): string => `quatre-bras-${name} ${new URL('.', location.href).pathname}`;
const CHOICE = itemOf('alerts');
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

/** Keeps the server in step as seats are taken and forgotten, and tries again whenever the player comes back. */
export function useSeatsAlerted(language: string): void {
  // After turning off, until the server has heard of it.
  const isLive = wantsAlerts() || isCovered();
  const seats = isLive && items().filter((item) => item.startsWith(itemNamed('seat')));
  useEffect(() => {
    if (!isLive) return undefined;
    const follow = (): void => {
      import('./device.ts').then(({ keepInStep }) => keepInStep(language)).catch(() => null);
    };
    const listening = new AbortController();
    follow();
    addEventListener('online', follow, listening);
    document.addEventListener('visibilitychange', () => document.hidden || follow(), listening);
    return () => listening.abort();
  }, [seats && seats.sort().join(), language]);
}

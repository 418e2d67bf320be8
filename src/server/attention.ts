import { numberOf, type SeatId } from './store/seats.ts';

/** Nobody asks about a longer absence, so it is forgotten. */
const REMEMBERED_MS = 3_600_000;
/** How long a player may give no sign, and still be thinking. */
export const PAUSE_MS = 60_000;

interface Signs {
  /** The sockets whose pages are being looked at. */
  readonly looking: Set<object>;
  lastAt: number;
  /** Of his last gesture, unless he has since closed a page or looked away. */
  playedAt: number;
  /** When a page last said that it was being looked at. It says so again at his first touch after any news. */
  touchedAt: number;
  /** When a socket closed on him while he was looking, unless a page has spoken since. */
  cutOffAt: number;
}

/** Which players are at the table. An open socket is no sign of that: a gesture is, and so is a page's own word. */
export class Attention {
  private readonly now: () => number;
  private readonly startedAt: number;
  private readonly seats = new Map<number, Signs>();

  constructor(now: () => number) {
    this.now = now;
    this.startedAt = now();
  }

  noteGesture(place: SeatId): void {
    const signs = this.signsOf(place);
    signs.lastAt = signs.playedAt = this.now();
  }

  noteLooking(place: SeatId, socket: object, isLooking: boolean): void {
    const signs = this.signsOf(place);
    signs.cutOffAt = -Infinity;
    if (isLooking) {
      signs.touchedAt = this.now();
      return void signs.looking.add(socket);
    }
    if (signs.looking.delete(socket)) signs.lastAt = this.now();
    signs.playedAt = -Infinity;
  }

  noteClosed(place: SeatId, socket: object): void {
    const signs = this.signsOf(place);
    const cutOffAt = signs.looking.has(socket) ? this.now() : signs.cutOffAt;
    this.noteLooking(place, socket, false);
    signs.cutOffAt = cutOffAt;
  }

  /** A page that is left says so first, so this is most likely the network, and he will be back. */
  isCutOff(place: SeatId): boolean {
    return this.now() - (this.seats.get(numberOf(place))?.cutOffAt ?? -Infinity) < PAUSE_MS;
  }

  hasTouchedSince(place: SeatId, time: number): boolean {
    return (this.seats.get(numberOf(place))?.touchedAt ?? -Infinity) > time;
  }

  /** For one who is known to have been at the table: `awayFor`, with the server's start for a sign of him. */
  goneFor(place: SeatId): number {
    return Math.min(this.awayFor(place), this.now() - this.startedAt);
  }

  isLooking(place: SeatId): boolean {
    return (this.seats.get(numberOf(place))?.looking.size ?? 0) > 0;
  }

  /** He has just made a gesture, and has not left since. */
  isPlaying(place: SeatId): boolean {
    return this.now() - (this.seats.get(numberOf(place))?.playedAt ?? -Infinity) < PAUSE_MS;
  }

  isAtTable(place: SeatId): boolean {
    return this.isLooking(place) || this.isPlaying(place);
  }

  /** Milliseconds since the last sign of the player: 0 while he is looking, and Infinity if none is remembered. */
  awayFor(place: SeatId): number {
    return this.isLooking(place) ? 0 : this.now() - (this.seats.get(numberOf(place))?.lastAt ?? -Infinity);
  }

  forgetOld(): void {
    for (const [key, { looking, lastAt }] of this.seats)
      if (looking.size === 0 && this.now() - lastAt > REMEMBERED_MS) this.seats.delete(key);
  }

  private signsOf(place: SeatId): Signs {
    const signs = this.seats.get(numberOf(place)) ?? {
      looking: new Set(),
      lastAt: -Infinity,
      playedAt: -Infinity,
      touchedAt: -Infinity,
      cutOffAt: -Infinity,
    };
    this.seats.set(numberOf(place), signs);
    return signs;
  }
}

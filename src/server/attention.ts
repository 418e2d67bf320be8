import { numberOf, type Place } from './store/seats.ts';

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
}

/** Which players are at the table. An open socket is no sign of that: a gesture is, and so is a page's own word. */
export class Attention {
  private readonly now: () => number;
  private readonly seats = new Map<number, Signs>();

  constructor(now: () => number) {
    this.now = now;
  }

  noteGesture(place: Place): void {
    const signs = this.signsOf(place);
    signs.lastAt = signs.playedAt = this.now();
  }

  noteLooking(place: Place, socket: object, isLooking: boolean): void {
    const signs = this.signsOf(place);
    if (isLooking) return void signs.looking.add(socket);
    if (signs.looking.delete(socket)) signs.lastAt = this.now();
    signs.playedAt = -Infinity;
  }

  isLooking(place: Place): boolean {
    return (this.seats.get(numberOf(place))?.looking.size ?? 0) > 0;
  }

  /** He has just made a gesture, and has not left since. */
  isPlaying(place: Place): boolean {
    return this.now() - (this.seats.get(numberOf(place))?.playedAt ?? -Infinity) < PAUSE_MS;
  }

  isAtTable(place: Place): boolean {
    return this.isLooking(place) || this.isPlaying(place);
  }

  /** Milliseconds since the last sign of the player: 0 while he is looking, and Infinity if none is remembered. */
  awayFor(place: Place): number {
    return this.isLooking(place) ? 0 : this.now() - (this.seats.get(numberOf(place))?.lastAt ?? -Infinity);
  }

  forgetOld(): void {
    for (const [key, { looking, lastAt }] of this.seats)
      if (looking.size === 0 && this.now() - lastAt > REMEMBERED_MS) this.seats.delete(key);
  }

  private signsOf(place: Place): Signs {
    const signs = this.seats.get(numberOf(place)) ?? {
      looking: new Set(),
      lastAt: -Infinity,
      playedAt: -Infinity,
    };
    this.seats.set(numberOf(place), signs);
    return signs;
  }
}

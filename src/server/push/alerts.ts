import type { Side } from '../../battle/index.ts';
import type { Context } from '../context.ts';
import type { Ledger } from '../ledger.ts';
import type { Place } from '../store/index.ts';

export interface PushOptions {
  readonly services?: readonly string[];
}

/** Each `note` is called within the transaction that commits what it tells of. */
export class Alerts {
  constructor(_context: Omit<Context, 'alerts'>, _options: PushOptions = {}) {}

  /** A wait starts when a seat's `asked` takes a new value, and ends when it is null. `by` made the change. */
  noteLedger(_game: number, _before: Ledger, _after: Ledger, _by: Side): void {}

  /** The other seat of a game has just been taken, by invitation. */
  noteJoin(_joined: Place): void {}

  /** The player at `old` has just sat down to the rematch, at `next`. */
  noteRematch(_old: Place, _next: Place): void {}

  /** The host has given this seat a new link. Tells both players, then drops the devices of the old link. */
  noteRelink(_place: Place): void {}

  close(): void | Promise<void> {}
}

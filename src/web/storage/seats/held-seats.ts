// The seats that this browser holds. Each has an item of its own, so that two tabs never overwrite each other's.
import * as z from 'zod';
import { SIDE_NAMES, type SideName } from '../../../battle/index.ts';
import { keySchema, receiptSchema, type Seat } from '../../../table/index.ts';
import { onlineAddressOf, seatAddressOf } from '../../kit/address.ts';
import { isKept, storageKeyOf, items, read, write } from '../../kit/local-storage.ts';
import { typedItemOf } from '../../kit/use-typed.ts';
import { askForPersistence } from '../browser/persistence.ts';
import { Outbox } from './outbox.ts';

const NAME = 'quatre-bras-name';
const PREFIX = storageKeyOf('seat');

const heldSchema = z.looseObject({
  game: keySchema,
  side: z.enum(SIDE_NAMES),
  token: keySchema,
  /** The seed's hash as first shown, to check the server against. */
  seedHash: z.string().optional(),
  /** The hash of each later seed as first shown, by the time of its restore. */
  laterHashes: z.record(z.string(), z.string()).optional(),
  /** The time of the last restore that the player has read of here. */
  sawRestore: z.int().optional(),
  receipt: receiptSchema.optional(),
  /** The invitation and the claim that took the seat. If the server loses the seat, they get the same token again. */
  invitation: z.string().optional(),
  claim: keySchema.optional(),
  /** Names the game when the server cannot. */
  about: z.object({ battle: z.string(), scenario: z.string(), opponent: z.string().nullable() }).optional(),
  /** The `asked` revision of the last wait that this browser has notified. */
  alerted: z.int().optional(),
  /** The offer of a rematch has been seen, and need not head the list any more. */
  sawOffer: z.boolean().optional(),
  /** The game's end has been seen. */
  sawEnd: z.boolean().optional(),
  /** The time of the last relink that the player has read of here. */
  sawRelink: z.int().optional(),
  /** Why the server refused this token, once the player has read it. */
  sawFault: z.string().optional(),
});
export type HeldSeat = z.infer<typeof heldSchema>;
type Notes = Partial<Pick<HeldSeat, Exclude<keyof typeof heldSchema.shape, keyof Seat>>>;
type Which = { readonly game: string; readonly side: SideName };

function itemOf({ game, side }: Which): string {
  return `${PREFIX}${game} ${side}`;
}

function seatIn(item: string): HeldSeat | null {
  try {
    return heldSchema.parse(JSON.parse(read(item) ?? ''));
  } catch {
    return null;
  }
}

export function heldSeat(which: Which): HeldSeat | null {
  return seatIn(itemOf(which));
}

export function heldSeats(): HeldSeat[] {
  return items().flatMap((item) => (item.startsWith(PREFIX) && seatIn(item)) || []);
}

export function seatWithToken(token: string): HeldSeat | undefined {
  return heldSeats().find((seat) => seat.token === token);
}

/** Stores a seat, with notes. The first `seedHash` is never replaced. */
export function holdSeat(seat: Seat, notes: Notes = {}): void {
  const { game, side, token } = seat;
  const held = heldSeat(seat);
  if (held && held.token !== token) new Outbox(held.token).moveTo(new Outbox(token));
  write(
    itemOf(seat),
    JSON.stringify({ ...held, game, side, token, ...notes, seedHash: held?.seedHash ?? notes.seedHash }),
  );
  askForPersistence();
}

/** Notes something of a seat, unless it has been forgotten or replaced meanwhile. */
export function noteOnSeat(seat: Seat, notes: Notes): void {
  if (heldSeat(seat)?.token === seat.token) holdSeat(seat, notes);
}

export function isStored(seat: Which): boolean {
  return isKept(itemOf(seat));
}

/** The name under which a seat's unsent chat text is kept. */
export function typedChatOf(seat: Which): string {
  return `chat ${seat.game} ${seat.side}`;
}

export function forgetSeat(seat: Seat): void {
  write(typedItemOf(typedChatOf(seat)), null);
  new Outbox(seat.token).clear();
  write(itemOf(seat), null);
}

/** The token stays out of the address bar, unless that is the only place where it would outlive the page. */
export function addressOfSeat(seat: Seat): string {
  return isStored(seat) ? onlineAddressOf(seat.game, seat.side) : seatAddressOf(seat.token);
}

export function lastName(): string {
  return read(NAME) ?? '';
}

export function rememberName(name: string): void {
  write(NAME, name);
}

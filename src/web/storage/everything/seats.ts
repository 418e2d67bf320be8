import * as z from 'zod';
import { SIDE_NAMES } from '../../../battle/index.ts';
import { keySchema } from '../../../table/index.ts';
import type { Text } from '../../../text/index.ts';
import { seatAddressOf } from '../../kit/address.ts';
import { forgetSeat, heldSeat, heldSeats, holdSeat, isStored } from '../seats/held-seats.ts';
import { armiesOfSeat } from '../seats/seat-armies.ts';
import type { FileWriter } from './file.ts';
import type { ItemReport, ItemOutcome } from './report.ts';

/** Loose, so that what the browser has noted of a seat travels with it. */
const seatSchema = z.looseObject({ game: keySchema, side: z.enum(SIDE_NAMES), token: keySchema });
type Seat = z.infer<typeof seatSchema>;

const aboutSchema = z.object({ scenario: z.string(), opponent: z.string().nullable() });

/** The folder that the app is served from, which is its server's too. A page opened from disk has none. */
export function ownAddress(): string | undefined {
  return location.protocol.startsWith('http') ? new URL('.', location.href).href : undefined;
}

function nameOf(text: Text, seat: Seat): string {
  const { game, side, about } = seat;
  const { t } = text.forArmies(armiesOfSeat(seat));
  const { scenario = game.slice(0, 8), opponent } = aboutSchema.safeParse(about).data ?? {};
  const against = opponent ? t('app.online.against', { name: opponent }) : [];
  return [scenario, t(`terms.side.${side}`), against].flat().join(' · ');
}

export function exportSeats(text: Text, file: FileWriter): ItemReport[] {
  return heldSeats().map((seat) => ({
    kind: 'seat',
    name: nameOf(text, seat),
    outcome: file.add('seats', seat) ? 'exported' : 'noRoom',
  }));
}

function take(seat: Seat): ItemOutcome {
  const { game, side, token, ...notes } = seat;
  holdSeat(seat, notes);
  // A malformed note would make the whole seat unreadable, so the seat is then stored without its notes.
  if (!heldSeat(seat)) holdSeat({ game, side, token });
  if (isStored(seat)) return 'added';
  forgetSeat(seat);
  return 'unstored';
}

/** Seats from another address stay out: a seat held here is sent to this server, which must not learn another's keys. */
export function importSeats(text: Text, items: readonly unknown[], address?: string): ItemReport[] {
  return items.map((item, index): ItemReport => {
    const seat = seatSchema.safeParse(item).data;
    if (!seat || !address) return { kind: 'seat', name: `#${index + 1}`, outcome: 'damaged' };
    const line = { kind: 'seat', name: nameOf(text, seat) } as const;
    const link = new URL(seatAddressOf(seat.token), address).href;
    const held = heldSeat(seat);
    if (held?.token === seat.token) return { ...line, outcome: 'same' };
    if (held) return { ...line, outcome: 'otherKey', link };
    return address === ownAddress()
      ? { ...line, outcome: take(seat) }
      : { ...line, outcome: 'otherAddress', link };
  });
}

import * as z from 'zod';
import { LEVEL_NAMES, type Level } from '../ai/index.ts';
import { SIDE_NAMES, SIDES, type Side } from '../battle/index.ts';

/** Who can have a seat: a person, or the computer at one of its levels. */
export const OCCUPANTS = ['person', ...LEVEL_NAMES] as const;
type Occupant = (typeof OCCUPANTS)[number];

const occupant = z.enum(OCCUPANTS);

/** Who plays each side. What is missing or unknown reads as two people, so the game itself always opens. */
export const seatsSchema = z.object({ french: occupant, allied: occupant }).catch(() => TWO_PEOPLE);

export interface Seats {
  readonly french: Occupant;
  readonly allied: Occupant;
}

export const TWO_PEOPLE: Seats = { french: 'person', allied: 'person' };

/** The computer's level in a side's seat, or null if a person has it. */
export function levelAt(seats: Seats, side: Side): Level | null {
  const seated = seats[SIDE_NAMES[side]];
  return seated === 'person' ? null : seated;
}

export function peopleAt(seats: Seats): Side[] {
  return SIDES.filter((side) => levelAt(seats, side) === null);
}

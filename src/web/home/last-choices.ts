// What the player last chose for a new game, which the home screen offers again.
import { SIDE_NAMES, type Battle, type Scenario } from '../../battle/index.ts';
import { peopleAt, seatsSchema, type Seats } from '../../table/index.ts';
import { read, write } from '../kit/local-storage.ts';
import { decisionsOf } from './length.ts';

const SEATS = 'quatre-bras-seats';
const SCENARIO = 'quatre-bras-scenario';

/** The attacker has something to do from the first turn, and the cadet forgives mistakes. */
const NEWCOMER: Seats = { french: 'person', allied: 'cadet' };

/** The player's side and the computer's level. */
export function usualSeats(): Seats {
  const [french, allied] = read(SEATS)?.split(' ') ?? [];
  const seats = seatsSchema.parse({ french, allied });
  return peopleAt(seats).length === 1 ? seats : NEWCOMER;
}

/** Only a game against the computer is remembered, so the next visit always offers one. */
export function rememberSeats(seats: Seats): void {
  if (peopleAt(seats).length === 1) write(SEATS, SIDE_NAMES.map((side) => seats[side]).join(' '));
}

/** The scenario last begun or, failing that, the shortest. */
export function usualScenario({ scenarios }: Battle): Scenario {
  const last = read(SCENARIO);
  return (
    scenarios.find(({ id }) => id === last) ??
    scenarios.toSorted((a, b) => decisionsOf(a) - decisionsOf(b))[0]
  );
}

export function rememberScenario({ id }: Scenario): void {
  write(SCENARIO, id);
}

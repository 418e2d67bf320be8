import * as z from 'zod';
import {
  hourOf,
  namedArmiesSchema,
  ownArmiesOf,
  SIDE_NAMES,
  SIDES,
  type BySide,
  type Side,
} from '../battle/index.ts';
import { resultOf } from '../record/index.ts';
import { decisionOf, isDeciding, isOver, pointsOf, type Game } from '../rules/index.ts';

const count = z.int().min(0);

const seatSchema = z.object({
  /** The number and the hash of the seat's last gesture. They tell a resent gesture from another device's. */
  seq: count,
  last: z.string(),
  /** The revision that a gesture must have been made at. */
  prompt: count,
  /** The revision since which the game has waited for this seat. */
  asked: count.nullable(),
});

const ledgerSchema = z.object({
  revision: count,
  entries: count,
  /** How many entries can no longer be undone. */
  settled: count.default(0),
  /** The time of the database's last restore that this game has allowed for. */
  checkedAt: count.default(0),
  seats: z.tuple([seatSchema, seatSchema]),
  summary: z.object({
    battle: z.string(),
    armies: namedArmiesSchema.optional(),
    scenario: z.string(),
    turn: count,
    hour: count,
    points: z.object({ french: z.number(), allied: z.number() }),
    result: z.enum([...SIDE_NAMES, 'draw']).nullable(),
    resigned: z.enum(SIDE_NAMES).nullable().default(null),
    changedAt: count,
  }),
});

/** What the server stores beside a game: each seat's progress, and all that a list of games shows. */
export type Ledger = z.infer<typeof ledgerSchema>;
type SeatLedger = Ledger['seats'][Side];

export function readLedger(text: string): Ledger {
  return ledgerSchema.parse(JSON.parse(text));
}

function summaryOf(game: Game, now: number): Ledger['summary'] {
  const { battle, scenario, position } = game;
  const [french, allied] = pointsOf(game);
  const armies = ownArmiesOf(battle.armies);
  return {
    battle: battle.data.name,
    ...(armies && { armies }),
    scenario: scenario.id,
    turn: position.turn,
    hour: hourOf(battle, position.turn),
    points: { french, allied },
    result: isOver(game) ? resultOf(game) : null,
    resigned: position.resigned === null ? null : SIDE_NAMES[position.resigned],
    changedAt: now,
  };
}

export function firstLedger(game: Game, now: number, checkedAt: number): Ledger {
  const seats = SIDES.map((side) => ({
    seq: 0,
    last: '',
    prompt: 0,
    asked: isDeciding(game, side) ? 0 : null,
  }));
  return {
    revision: 0,
    entries: 0,
    settled: 0,
    checkedAt,
    seats: seats as BySide<SeatLedger>,
    summary: summaryOf(game, now),
  };
}

export interface PlayedGesture {
  readonly side: Side;
  /** The gesture's hash. Null if a deputy played for the side. */
  readonly hash: string | null;
  /** The gesture sealed the side's orders. */
  readonly sealed: boolean;
  readonly entries: number;
  readonly settled: number;
}

/** The ledger once a gesture has been played. `game` is the state after it. */
export function ledgerAfter(ledger: Ledger, game: Game, played: PlayedGesture, now: number): Ledger {
  const revision = ledger.revision + 1;
  const seats = SIDES.map((side): SeatLedger => {
    const seat = ledger.seats[side];
    const asked = isDeciding(game, side) ? (seat.asked ?? revision) : null;
    if (side === played.side) {
      const own = played.hash === null ? seat : { seq: seat.seq + 1, last: played.hash };
      return { ...own, prompt: revision, asked };
    }
    // Phase A is played at once by both, so orders written before the enemy sealed still stand.
    const stands = played.sealed && seat.asked !== null && decisionOf(game)?.kind === 'orders';
    return { ...seat, prompt: stands ? seat.prompt : revision, asked };
  });
  return {
    revision,
    entries: played.entries,
    settled: played.settled,
    checkedAt: ledger.checkedAt,
    seats: seats as BySide<SeatLedger>,
    summary: summaryOf(game, now),
  };
}

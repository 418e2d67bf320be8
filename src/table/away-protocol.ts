// An absence is the instructions that a player leaves for his deputy. Here it is in the named form.
import * as z from 'zod';
import type { Recall } from '../ai/subordinates/absence.ts';
import { delegationSchema } from './delegations.ts';
import { keySchema } from './key.ts';

/** The largest value of `within`. */
export const MAX_WITHIN = 9;

const id = z.string().max(100);
/**
 * When a formation's subordinate must ask the player: before any attack; when an enemy is `within` so many hexes (0 for
 * never); when his mission has news to report.
 */
const limits = z.strictObject({
  attack: z.boolean(),
  within: z.int().min(0).max(MAX_WITHIN),
  reports: z.boolean(),
});
/** Orders written ahead for `turn` and, with `repeat`, for later turns. `first` is the marker to pick. */
const ahead = z.strictObject({
  turn: z.int().min(0),
  repeat: z.boolean(),
  formations: z.array(id).readonly(),
  pair: id.nullable(),
  specials: z.array(id).readonly(),
  reserves: z.array(id).readonly(),
  first: id.nullable(),
});
/** Who gives the orders, picks the first marker and moves the commander. `staff` is the computer. */
const army = z.strictObject({
  orders: z.enum(['ask', 'staff']),
  pick: z.enum(['ask', 'staff']),
  commander: z.enum(['ask', 'stay', 'staff']),
});

export const absenceSchema = z.strictObject({
  missions: z.record(id, delegationSchema),
  formations: z.record(id, limits),
  ahead: ahead.nullable(),
  army,
});
export type NamedAbsence = z.infer<typeof absenceSchema>;

/** A patch: an omitted field is unchanged, so two devices do not overwrite each other. A null removes an item. */
const changeSchema = z
  .strictObject({
    missions: z.record(id, delegationSchema.nullable()),
    formations: z.record(id, limits.nullable()),
    ahead: ahead.nullable(),
    army: army.partial(),
  })
  .partial();
export type AbsenceChange = z.infer<typeof changeSchema>;

export const awayRequestSchema = z.strictObject({
  type: z.literal('away'),
  id: keySchema,
  change: changeSchema,
});

/** Why a deputy handed a decision back to the player. */
export interface NamedQuestion {
  readonly reason: Recall['reason'];
  readonly formations: readonly string[];
}

export interface AwayState {
  readonly absence: NamedAbsence;
  /** Valid only while the seat's prompt is still `prompt`. */
  readonly question: (NamedQuestion & { readonly prompt: number }) | null;
}

export const NO_ABSENCE: NamedAbsence = {
  missions: {},
  formations: {},
  ahead: null,
  army: { orders: 'ask', pick: 'ask', commander: 'ask' },
};

function patched<T>(all: Record<string, T>, change: Record<string, T | null> = {}): Record<string, T> {
  const entries = Object.entries({ ...all, ...change });
  return Object.fromEntries(entries.filter((entry): entry is [string, T] => entry[1] !== null));
}

export function withAbsenceChange(absence: NamedAbsence, change: AbsenceChange): NamedAbsence {
  return {
    missions: patched(absence.missions, change.missions),
    formations: patched(absence.formations, change.formations),
    ahead: change.ahead === undefined ? absence.ahead : change.ahead,
    army: { ...absence.army, ...change.army },
  };
}

/** `id` is that of the request that it answers. */
export type AwayMessage = { readonly type: 'away'; readonly id?: string } & AwayState;

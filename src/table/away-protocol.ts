// What a seat leaves to be done in its absence, in the named form: formations and markers by id, hexes by number.
import * as z from 'zod';
import type { Recall } from '../ai/subordinates/absence.ts';
import { delegationSchema } from './delegations.ts';
import { keySchema } from './key.ts';

/** The farthest that a limit on the enemy's nearness may be set. */
export const MAX_WITHIN = 9;

const id = z.string().max(100);
const limits = z.strictObject({
  attack: z.boolean(),
  within: z.int().min(0).max(MAX_WITHIN),
  reports: z.boolean(),
});
const ahead = z.strictObject({
  turn: z.int().min(0),
  repeat: z.boolean(),
  formations: z.array(id).readonly(),
  pair: id.nullable(),
  specials: z.array(id).readonly(),
  reserves: z.array(id).readonly(),
  first: id.nullable(),
});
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

/** What it leaves out stays as it is, so it undoes no other device's. A null takes a thing back. */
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

export interface NamedQuestion {
  readonly reason: Recall['reason'];
  readonly formations: readonly string[];
}

export interface AwayState {
  readonly absence: NamedAbsence;
  /** It holds for the `prompt` that it names. */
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

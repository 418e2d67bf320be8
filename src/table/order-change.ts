import * as z from 'zod';
import { REACTIONS } from '../rules/index.ts';
import type { Instructions, StandingOrders } from './standing-orders.ts';

/** Sets one standing order for some formations or units. It is a patch, so two devices do not overwrite each other. */
export const orderChangeSchema = z.strictObject({
  part: z.enum(['formations', 'units']),
  holders: z.array(z.string().max(100)).min(1),
  reaction: z.enum(REACTIONS),
  /** Null takes the order out. */
  answer: z.union([z.enum(['ask', 'always', 'never', 'automatic']), z.int().min(1).max(99)]).nullable(),
});
export type OrderChange = z.infer<typeof orderChangeSchema>;

/** Applies a change. A formation or unit that is left with no standing order is removed. */
export function withChange(
  orders: StandingOrders,
  { part, holders, reaction, answer }: OrderChange,
): StandingOrders {
  const all = new Map(Object.entries(orders[part]));
  for (const holder of holders) {
    const others = Object.entries(all.get(holder) ?? {}).filter(([key]) => key !== reaction);
    const given: Instructions = Object.fromEntries(
      answer === null ? others : [...others, [reaction, answer]],
    );
    if (Object.keys(given).length > 0) all.set(holder, given);
    else all.delete(holder);
  }
  return { ...orders, [part]: Object.fromEntries(all) };
}

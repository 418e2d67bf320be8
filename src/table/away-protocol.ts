import * as z from 'zod';

export const AWAY_MESSAGES = [z.strictObject({ type: z.literal('carryOn') })] as const;
export type AwayState = null;
export type AwayMessage = { readonly type: 'away' };
export type AwayRequest = z.infer<(typeof AWAY_MESSAGES)[number]>;

// The routes and the payload of alerts by Web Push.
import * as z from 'zod';
import { keySchema } from './key.ts';

export const MAX_SEATS_ALERTED = 500;
const MAX_ENDPOINT_LENGTH = 2048;

const endpoint = z.string().max(MAX_ENDPOINT_LENGTH);
const base64url = (bytes: number): z.ZodString =>
  z.string().regex(new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`));

export const PUSH_REQUESTS = {
  pushKey: z.strictObject({}),
  subscribe: z.strictObject({
    /** A browser's `PushSubscription` as JSON. Unknown fields are ignored, since later browsers may add some. */
    subscription: z.object({
      endpoint,
      expirationTime: z.number().nullish(),
      keys: z.object({ p256dh: base64url(65), auth: base64url(16) }),
    }),
    /** Every seat that the device wants alerts for. One that is left out is unsubscribed. */
    tokens: z.array(keySchema).max(MAX_SEATS_ALERTED),
    language: z.string().max(35).optional(),
    /** The device's earlier endpoint, whose waiting alerts go to the new one. */
    replaces: endpoint.optional(),
  }),
  unsubscribe: z.strictObject({ endpoint }),
  testAlert: z.strictObject({ endpoint, token: keySchema }),
};

export interface PushAnswers {
  /** Null if the host allows no push service. */
  readonly pushKey: { readonly key: string | null };
  readonly subscribe: {
    /** In the order of the tokens; null for one that opens no seat. */
    readonly handles: readonly (string | null)[];
    /** Whether the server already had this endpoint. It drops any that the push service reports gone. */
    readonly known: boolean;
  };
  readonly unsubscribe: Record<string, never>;
  readonly testAlert: {
    readonly outcome: 'sent' | 'delayed' | 'refused' | 'gone';
    /** The push service's HTTP status; 0 if it has not answered. */
    readonly status: number;
  };
}

export type AlertKind =
  | 'turn'
  | 'reminder'
  | 'join'
  | 'joinAndTurn'
  | 'resignation'
  | 'end'
  | 'rematch'
  | 'rematchAccepted'
  | 'relink'
  | 'opponentRelink'
  | 'test';

/** What a device decrypts. */
export interface AlertPayload {
  readonly kind: AlertKind;
  /** Identifies the seat to this device. It is random, and gives no access to the game. */
  readonly handle: string;
  /** An alert replaces an earlier one with the same tag. */
  readonly tag: string;
  /** When the alert was queued. The same `tag` and `at` twice are a duplicate. */
  readonly at: number;
  readonly language: string;
  readonly title: string;
  readonly body: string;
}

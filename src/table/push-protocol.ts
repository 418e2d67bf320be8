// Alerts by Web Push. docs/alerts.md explains the routes and the payload.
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
    /** As a browser writes it, with whatever later browsers add. */
    subscription: z.object({
      endpoint,
      expirationTime: z.number().nullish(),
      keys: z.object({ p256dh: base64url(65), auth: base64url(16) }),
    }),
    /** All the seats to be told of: one that is left out is told of no more. */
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
    /** Whether the server already had this endpoint. It forgets one that the push service has ended. */
    readonly known: boolean;
  };
  readonly unsubscribe: Record<string, never>;
  readonly testAlert: {
    readonly outcome: 'sent' | 'delayed' | 'refused' | 'gone';
    /** The push service's; 0 if it has not answered. */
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
  /** Random, and this device's alone: it names the seat, and opens nothing. */
  readonly handle: string;
  /** An alert replaces an earlier one with the same tag. */
  readonly tag: string;
  /** When it was queued. With the tag, it tells a repeat from a new alert. */
  readonly at: number;
  readonly language: string;
  readonly title: string;
  readonly body: string;
}

// The messages of a game's WebSocket, `api/socket`, in both directions.
import * as z from 'zod';
import type { BattleData, SideName } from '../battle/index.ts';
import type { NamedEvent, NamedSituation } from '../record/index.ts';
import { awayRequestSchema, type AwayMessage, type AwayState } from './away-protocol.ts';
import { keySchema } from './key.ts';
import { lineSchema } from './one-line.ts';
import { orderChangeSchema } from './order-change.ts';
import type { Aids, Origin, PlayerNames, Relink } from './request-protocol.ts';
import type { Refused } from './server-faults.ts';
import { standingOrdersSchema, type StandingOrders } from './standing-orders.ts';

export const MAX_CHAT_LENGTH = 500;
export const MAX_MARCH_LENGTH = 200;

const count = z.int().min(0);

// An action's own schema depends on the game's battle.
const action = z.looseObject({});

const gestureSchema = z.union([
  z.strictObject({ kind: z.enum(['act', 'redo']), action }),
  z.strictObject({ kind: z.literal('march'), actions: z.array(action).min(1).max(MAX_MARCH_LENGTH) }),
  z.strictObject({ kind: z.enum(['endActivation', 'undo']) }),
]);
export type NamedGesture = z.infer<typeof gestureSchema>;

/** The server's signed statement of how far a game had got. Sent back later, it reveals a restored backup. */
export const receiptSchema = z.strictObject({ settled: count, stamp: count, signature: keySchema });
export type Receipt = z.infer<typeof receiptSchema>;

export const clientMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('hello'),
    key: keySchema,
    /** What a reconnecting page already holds, so that only the rest is sent. */
    known: z.strictObject({ revision: count, settled: count, stamp: count, chat: count }).optional(),
    receipt: receiptSchema.optional(),
  }),
  z.strictObject({
    type: z.literal('play'),
    seq: count,
    prompt: count,
    gesture: gestureSchema,
    /** The time of the game's last restore when the gesture was made; 0 if there was none. */
    restoredAt: count.optional(),
  }),
  z.strictObject({ type: z.literal('say'), id: keySchema, text: lineSchema(MAX_CHAT_LENGTH) }),
  z.strictObject({ type: z.literal('standingOrders'), orders: standingOrdersSchema }),
  z.strictObject({ type: z.literal('changeOrder'), id: keySchema, change: orderChangeSchema }),
  z.strictObject({ type: z.literal('looked'), entries: count, chat: count }),
  z.strictObject({ type: z.literal('attention'), looking: z.boolean() }),
  awayRequestSchema,
  z.strictObject({ type: z.literal('ping') }),
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;
export type ClientMessageOf<T extends ClientMessage['type']> = Extract<ClientMessage, { type: T }>;

/** An entry without its action, and with only the events that its reader may see. */
export interface SeenEntry {
  readonly side: SideName;
  readonly follows: boolean;
  readonly events: readonly NamedEvent[];
}

/** A game went back to a backup, and took a new seed there. */
export interface Restore {
  /** When the server detected the restore. No two restores have the same time. */
  readonly at: number;
  /** How many entries the backup held, and the turn that it stood at. */
  readonly after: number;
  readonly turn: number;
  readonly seedHash: string;
  /** Null until the game is over. */
  readonly seed: string | null;
}

export interface Update {
  /** Counts the gestures of both sides. */
  readonly revision: number;
  /** `entries` replace the history from this index on. */
  readonly from: number;
  readonly entries: readonly SeenEntry[];
  /** How many entries can no longer be undone. */
  readonly settled: number;
  /** When the last settled entry was played. It tells this history from one that a restore has replaced. */
  readonly stamp: number;
  /** To be sent back in the next `hello`. */
  readonly receipt: Receipt;
  /** Oldest first. */
  readonly restores: readonly Restore[];
  readonly view: NamedSituation;
  /** Null until the game is over. */
  readonly seed: string | null;
  /** Null for a spectator. */
  readonly seat: {
    /** The number of the seat's last gesture. */
    readonly seq: number;
    /** To be sent back with the next gesture. The enemy's sealing does not change it. */
    readonly prompt: number;
    readonly asked: number | null;
    readonly mayUndo: boolean;
  } | null;
}

/** Who holds the seats, who is connected, and where a rematch stands. */
export interface Company extends Origin {
  readonly names: PlayerNames;
  readonly present: Readonly<Record<SideName, boolean>>;
  /** The sides that have asked for a rematch. */
  readonly rematch: readonly SideName[];
  /** The side that withdrew the last offer of a rematch. */
  readonly rematchWithdrawn: SideName | null;
  /** Oldest first. */
  readonly relinks: readonly Relink[];
}

export interface ChatLine {
  readonly id: string;
  readonly side: SideName;
  readonly text: string;
  readonly at: number;
}

/** How many entries, and lines of chat, a seat's player has read. */
export interface Looked {
  readonly entries: number;
  readonly chat: number;
}

export interface Welcome {
  readonly type: 'welcome';
  readonly game: string;
  readonly seedHash: string;
  readonly aids: Aids;
  /** Left out for a reconnecting page, which sent `known`. */
  readonly start?: {
    readonly battle: BattleData;
    readonly scenario: string;
    readonly opening: readonly NamedEvent[];
  };
  readonly update: Update;
  readonly company: Company;
  /** Null for a spectator. */
  readonly seat: {
    readonly side: SideName;
    /** Only while the other seat is free. */
    readonly invitation: string | null;
    readonly standingOrders: StandingOrders;
    readonly away: AwayState;
    readonly looked: Looked;
    readonly chat: { readonly from: number; readonly lines: readonly ChatLine[] };
  } | null;
}

export type ServerMessage =
  | Welcome
  | ({ readonly type: 'update' } & Update)
  | ({ readonly type: 'company' } & Company)
  | { readonly type: 'accepted'; readonly seq: number; readonly revision: number }
  | ({
      readonly type: 'refused';
      readonly request: ClientMessage['type'] | null;
      readonly seq?: number;
      readonly id?: string;
    } & Refused)
  | { readonly type: 'said'; readonly place: number; readonly line: ChatLine }
  | { readonly type: 'standingOrders'; readonly orders: StandingOrders; readonly id?: string }
  | ({ readonly type: 'looked' } & Looked)
  | AwayMessage
  | { readonly type: 'pong' };

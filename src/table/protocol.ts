// What a page and a server say to each other. What comes from a page has a schema; docs/protocol.md explains both.
import * as z from 'zod';
import { SIDE_NAMES, type BattleData, type NamedArmies, type SideName } from '../battle/index.ts';
import type { NamedEvent, NamedSituation, Result } from '../record/index.ts';
import type { Refusal } from '../rules/index.ts';
import { awayRequestSchema, type AwayMessage, type AwayState } from './away-protocol.ts';
import { keySchema } from './key.ts';
import { orderChangeSchema } from './order-change.ts';
import { PUSH_REQUESTS, type PushAnswers } from './push-protocol.ts';
import { standingOrdersSchema, type StandingOrders } from './standing-orders.ts';

export { keySchema } from './key.ts';
export { withChange, type OrderChange } from './order-change.ts';

export const MAX_NAME_LENGTH = 40;
export const MAX_CHAT_LENGTH = 500;
export const MAX_GAMES_LISTED = 200;
export const MAX_MARCH_LENGTH = 200;

/** Why a server refuses, with the HTTP status that goes with it. */
export const SERVER_FAULTS = {
  malformed: 400,
  badBattle: 400,
  unknownService: 400,
  foreignOrigin: 403,
  notAgreed: 403,
  spectator: 403,
  unknownKey: 404,
  unknownRoute: 404,
  notSubscribed: 404,
  timedOut: 408,
  illegal: 409,
  stale: 409,
  wentBack: 409,
  invitationUsed: 409,
  notFinished: 409,
  finished: 409,
  noOpponent: 409,
  withdrawn: 409,
  seatTaken: 409,
  gameFull: 409,
  chatFull: 409,
  relinked: 410,
  deleted: 410,
  tooLarge: 413,
  tooFast: 429,
  tooManyRequests: 429,
  tooManyGames: 429,
  tooManyConnections: 429,
  tooManySpectators: 429,
  damaged: 500,
  internal: 500,
  serverFull: 503,
  storage: 507,
} as const;
export type ServerFault = keyof typeof SERVER_FAULTS;

export interface Refused {
  readonly fault: ServerFault;
  /** The field at fault, or the limit that was passed. */
  readonly detail: string;
  /** With `illegal`: the rule that forbids it. */
  readonly refusal?: Refusal;
}

/** Control characters, half a surrogate pair, and what turns the direction of the text around it. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** Typed or pasted text, as a name or a line of chat may be. */
export function asOneLine(text: string): string {
  return text.replace(UNPRINTABLE, ' ').trim();
}

const line = (most: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(1)
    .max(most)
    .refine((text) => text === asOneLine(text));
const name = line(MAX_NAME_LENGTH);
const count = z.int().min(0);

/** The help that both players of a game may use. */
export const AIDS = ['warnings', 'subordinates'] as const;
export type Aids = Readonly<Record<(typeof AIDS)[number], boolean>>;

export const REQUESTS = {
  create: z.strictObject({
    name,
    side: z.enum(SIDE_NAMES),
    scenario: z.string().max(100),
    battle: z.looseObject({}).optional(),
    /** One that is left out is not allowed. */
    aids: z.partialRecord(z.enum(AIDS), z.boolean()).optional(),
  }),
  invitation: z.strictObject({ invitation: keySchema }),
  /** The same `claim` gets the same seat again, should the first answer be lost. */
  join: z.strictObject({ invitation: keySchema, name, claim: keySchema.optional() }),
  list: z.strictObject({ tokens: z.array(keySchema).max(MAX_GAMES_LISTED) }),
  /** With `offered`, it takes a seat in the rematch on offer, and never makes a new one. */
  rematch: z.strictObject({ token: keySchema, offered: z.boolean().optional() }),
  /** The token of a seat that has no opponent yet. */
  withdraw: z.strictObject({ token: keySchema }),
  /** A seat's token or the game's id. */
  save: z.strictObject({ key: keySchema }),
  ...PUSH_REQUESTS,
};
export type RouteName = keyof typeof REQUESTS;
export type RequestTo<R extends RouteName> = z.infer<(typeof REQUESTS)[R]>;

export interface Seat {
  readonly game: string;
  readonly side: SideName;
  readonly token: string;
}

/** Null for a seat not yet taken. */
export type PlayerNames = Readonly<Record<SideName, string | null>>;

export function hasFreeSeat(names: PlayerNames): boolean {
  return Object.values(names).includes(null);
}

export interface Invitation {
  readonly game: string;
  /** The side on offer. */
  readonly side: SideName;
  readonly host: string;
  readonly scenario: string;
  readonly battle: BattleData;
  readonly aids: Aids;
  readonly seedHash: string;
}

/** The host gave a seat a new link, and ended the old one. */
export interface Relink {
  readonly side: SideName;
  readonly at: number;
}

/**
 * An `invitation`, or the `offer` of a rematch, waits for its second player. Resigned before he sits down, it is
 * `withdrawn`, and its result means nothing. A `finished` game was played to its end.
 */
export type GameState = 'invitation' | 'offer' | 'underWay' | 'finished' | 'resigned' | 'withdrawn';

export interface Origin {
  /** Or else the game began with an invitation. */
  readonly isRematch: boolean;
  /** The player for whom a rematch's free seat is kept. */
  readonly offeredTo: string | null;
}

export interface GameSummary extends Origin {
  readonly game: string;
  readonly side: SideName;
  readonly names: PlayerNames;
  readonly battle: string;
  /** Only if the battle names or colours an army. */
  readonly armies?: NamedArmies;
  readonly scenario: string;
  readonly turn: number;
  readonly hour: number;
  readonly points: Readonly<Record<SideName, number>>;
  readonly state: GameState;
  readonly result: Result | null;
  readonly resigned: SideName | null;
  /** The revision since which the game has waited for this seat; null if it does not. */
  readonly asked: number | null;
  /** The opponent has offered a rematch, and this seat has not answered. */
  readonly rematchOffered: boolean;
  /** The sides that have asked for a rematch. */
  readonly rematch: readonly SideName[];
  /** The opponent has ended the game, and this seat has not looked since. */
  readonly unreadEnd: boolean;
  readonly unreadChat: number;
  readonly changedAt: number;
  /** When the game last went back to a backup; 0 if it never has. */
  readonly restoredAt: number;
  readonly relinks: readonly Relink[];
}

export interface Answers extends PushAnswers {
  readonly create: Seat;
  readonly invitation: Invitation;
  readonly join: Seat;
  /** In the order of the tokens. */
  readonly list: readonly (GameSummary | { readonly fault: ServerFault })[];
  readonly rematch: Seat;
  readonly withdraw: Record<string, never>;
  readonly save: unknown;
}

// An action's own schema depends on the game's battle.
const action = z.looseObject({});

const gestureSchema = z.union([
  z.strictObject({ kind: z.enum(['act', 'redo']), action }),
  z.strictObject({ kind: z.literal('march'), actions: z.array(action).min(1).max(MAX_MARCH_LENGTH) }),
  z.strictObject({ kind: z.enum(['endActivation', 'undo']) }),
]);
export type NamedGesture = z.infer<typeof gestureSchema>;

/** The server's signed word on how far a game had got. */
export const receiptSchema = z.strictObject({ settled: count, stamp: count, signature: keySchema });
export type Receipt = z.infer<typeof receiptSchema>;

export const clientMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('hello'),
    key: keySchema,
    /** What a page that comes back already holds. */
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
  z.strictObject({ type: z.literal('say'), id: keySchema, text: line(MAX_CHAT_LENGTH) }),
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
  /** When the server found out. No two are the same. */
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
  /** `entries` replace the history from this place on. */
  readonly from: number;
  readonly entries: readonly SeenEntry[];
  /** How many entries can no longer be undone. */
  readonly settled: number;
  /** When the last of those was played: it tells this history from one that a restored backup has replaced. */
  readonly stamp: number;
  /** To be shown in the next `hello`. */
  readonly receipt: Receipt;
  /** Oldest first. */
  readonly restores: readonly Restore[];
  readonly view: NamedSituation;
  /** Null until the game is over. */
  readonly seed: string | null;
  /** Null for a spectator. */
  readonly seat: {
    /** That of the seat's last gesture. */
    readonly seq: number;
    /** To be sent back with the next gesture. The enemy's sealing does not change it. */
    readonly prompt: number;
    readonly asked: number | null;
    readonly mayUndo: boolean;
  } | null;
}

export interface Company extends Origin {
  readonly names: PlayerNames;
  readonly present: Readonly<Record<SideName, boolean>>;
  /** The sides that have asked for a rematch. */
  readonly rematch: readonly SideName[];
  /** The side that has withdrawn the last offer of one. */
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
  /** Left out for a page that comes back. */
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

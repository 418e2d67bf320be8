// The HTTP requests, each a POST of JSON to `api/ROUTE`, and their answers.
import * as z from 'zod';
import { SIDE_NAMES, type BattleData, type NamedArmies, type SideName } from '../battle/index.ts';
import type { Result } from '../record/index.ts';
import { keySchema } from './key.ts';
import { lineSchema } from './one-line.ts';
import { PUSH_REQUESTS, type PushAnswers } from './push-protocol.ts';
import type { ServerFault } from './server-faults.ts';

export const MAX_NAME_LENGTH = 40;
export const MAX_GAMES_LISTED = 200;

const name = lineSchema(MAX_NAME_LENGTH);

/** The help that both players of a game may use. */
export const AIDS = ['warnings', 'subordinates'] as const;
export type Aids = Readonly<Record<(typeof AIDS)[number], boolean>>;

export const REQUESTS = {
  create: z.strictObject({
    name,
    side: z.enum(SIDE_NAMES),
    scenario: z.string().max(100),
    battle: z.looseObject({}).optional(),
    /** An aid that is left out is not allowed. */
    aids: z.partialRecord(z.enum(AIDS), z.boolean()).optional(),
  }),
  invitation: z.strictObject({ invitation: keySchema }),
  /** The same `claim` gets the same seat again, should the first answer be lost. */
  join: z.strictObject({ invitation: keySchema, name, claim: keySchema.optional() }),
  list: z.strictObject({ tokens: z.array(keySchema).max(MAX_GAMES_LISTED) }),
  /** With `offered`, the request only accepts the rematch on offer, and never makes a new one. */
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
 * An `invitation`, or the `offer` of a rematch, waits for its second player. If its maker resigns first, it is
 * `withdrawn`, and its result means nothing. A `finished` game was played to its end.
 */
export type GameState = 'invitation' | 'offer' | 'underWay' | 'finished' | 'resigned' | 'withdrawn';

export interface Origin {
  /** False if the game began with an invitation. */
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

import type { Refusal } from '../rules/index.ts';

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

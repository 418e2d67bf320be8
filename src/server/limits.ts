/** A host changes any of these with `--limit NAME=N`. */
export const DEFAULT_LIMITS = {
  /** HTTP requests and new sockets, per address. */
  requestsPerMinute: 300,
  /** Per address; a rematch counts. */
  gamesPerDay: 30,
  connectionsPerAddress: 40,
  connections: 2000,
  spectatorsPerGame: 50,
  /** Per socket. Four seconds' worth may come at once. */
  messagesPerSecond: 30,
  /** About twenty times a real game, and its save still opens. Past it, a game can only be resigned. */
  actionsPerGame: 20_000,
  chatLinesPerGame: 2000,
  /** How long a game stays in memory after its last use. */
  idleSeconds: 120,
};
export type Limits = Readonly<typeof DEFAULT_LIMITS>;

/** For a socket message, and for any request but the one that carries a battle. */
export const MAX_MESSAGE_BYTES = 64 * 1024;

const BURST_SECONDS = 4;

/** Limits a socket's rate of messages, allowing bursts of `BURST_SECONDS`. */
export class TokenBucket {
  private readonly perSecond: number;
  private left: number;
  private since: number;

  constructor(perSecond: number, now: number) {
    this.perSecond = perSecond;
    this.left = perSecond * BURST_SECONDS;
    this.since = now;
  }

  spend(now: number): boolean {
    const earned = (Math.max(0, now - this.since) / 1000) * this.perSecond;
    this.left = Math.min(this.perSecond * BURST_SECONDS, this.left + earned);
    this.since = now;
    if (this.left < 1) return false;
    this.left--;
    return true;
  }
}

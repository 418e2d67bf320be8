import type { Side } from '../../src/battle/index.ts';
import { seedHashOf, type GameRecord } from '../../src/record/index.ts';
import { isOver, isSeenBy, viewOf } from '../../src/rules/index.ts';
import type { ReceivedGame } from '../../src/web/online/connection/received-game.ts';

/** What a page that opens now would be sent of a game. Each of its branches is told as a restore. */
export function receivedOf(
  { seed, branches, opening, entries, game }: GameRecord,
  side: Side | null,
): ReceivedGame {
  const told = (secret: string) => (isOver(game) ? secret : null);
  return {
    view: viewOf(game, side),
    opening,
    entries: entries.map(({ side: actor, follows, events }) => ({
      side: actor,
      follows,
      events: events.filter((event) => isSeenBy(event, side)),
    })),
    revision: entries.length,
    settled: entries.length,
    stamp: 0,
    receipt: { settled: 0, stamp: 0, signature: '' },
    restores: branches.map((branch, place) => ({
      at: place + 1,
      after: branch.after,
      turn: 0,
      seedHash: seedHashOf(branch.seed),
      seed: told(branch.seed),
    })),
    seed: told(seed),
    seat: null,
  };
}

import { SIDE_NAMES } from '../battle/index.ts';
import { isNote } from '../rules/index.ts';
import type { Answers, GameSummary, RequestTo } from '../table/index.ts';
import type { Context } from './context.ts';
import { lastRestoreOf } from './fresh-dice.ts';
import { gameStateOf } from './game-state.ts';
import type { Ledger } from './ledger.ts';
import { seatOf } from './lobby.ts';
import { rejectionOf, stored } from './rejection.ts';
import { originOf, rematchSides } from './rematch.ts';
import type { SeatId } from './store/index.ts';

/** More than the forced steps that can follow a game's last gesture. */
const LAST_ENTRIES = 30;

/** Whether the game ended out of the player's view. He has seen an end by his own gesture, but not by his deputy's. */
function isEndUnread({ store }: Context, seat: SeatId, { summary, entries }: Ledger): boolean {
  const { lookedEntries } = store.seats.row(seat)!;
  if (summary.result === null || lookedEntries >= entries) return false;
  const own = SIDE_NAMES[seat.side];
  if (summary.resigned) return summary.resigned !== own;
  const last = store.history.entries(seat.game, entries - LAST_ENTRIES).findLast(({ follows }) => !follows);
  return last?.side !== own || last.events.some(isNote);
}

function summarise(context: Context, seat: SeatId): GameSummary {
  const { store } = context;
  const { game, side } = seat;
  const ledger = store.history.ledger(game);
  const { summary, seats } = ledger;
  const rematching = rematchSides(context, game);
  return {
    game: store.games.row(game).publicId,
    side: SIDE_NAMES[side],
    names: store.seats.names(game),
    ...summary,
    state: gameStateOf(store, game, ledger),
    asked: seats[side].asked,
    rematchOffered: rematching.length > 0 && !rematching.includes(SIDE_NAMES[side]),
    rematch: rematching,
    ...originOf(context, game),
    unreadEnd: isEndUnread(context, seat, ledger),
    unreadChat: store.chat.unread(seat, store.seats.row(seat)!.lookedChat),
    restoredAt: lastRestoreOf(context, game, ledger),
    relinks: store.relinks.of(game),
  };
}

/** Reads the ledgers without loading any game. A fault in one game leaves the others listed. */
export function listGames(context: Context, { tokens }: RequestTo<'list'>): Answers['list'] {
  return tokens.map((token) => {
    try {
      return stored(() => summarise(context, seatOf(context, token)));
    } catch (error) {
      return { fault: rejectionOf(error).refused.fault };
    }
  });
}

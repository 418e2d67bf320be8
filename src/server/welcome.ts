// The `welcome` message. A client that reconnects says what it has (`known`), and is sent only the rest.
import { enemyOf, SIDE_NAMES, type Side } from '../battle/index.ts';
import { seedHashOf } from '../record/index.ts';
import type { ClientMessageOf, Welcome } from '../table/index.ts';
import { awayStateOf } from './away/seat-deputy.ts';
import type { Context } from './context.ts';
import { derivedKey } from './keys.ts';
import type { Referee } from './referee.ts';
import { eventsSeenBy } from './seen-by.ts';

export function welcomeOf(
  context: Context,
  referee: Referee,
  side: Side | null,
  { key, known: claimed }: ClientMessageOf<'hello'>,
): Omit<Welcome, 'company'> {
  const { store } = context;
  const { row, battle, ledger } = referee;
  const game = row.id;
  // After a backup is restored, a page may hold a history that is no longer the game's. It starts afresh.
  const holds =
    claimed &&
    claimed.revision <= ledger.revision &&
    claimed.stamp === store.history.stamp(game, claimed.settled) &&
    claimed.chat <= store.chat.length(game);
  const known = holds ? claimed : null;
  const common = {
    type: 'welcome',
    game: row.publicId,
    seedHash: seedHashOf(row.seed),
    aids: store.games.aids(game),
    ...(!known && {
      start: {
        battle: battle.data,
        scenario: row.scenario,
        opening: eventsSeenBy(store.games.opening(game), side),
      },
    }),
    update: referee.updateFor(side, referee.history(Math.min(known?.settled ?? 0, referee.settled))),
  } as const;
  if (side === null) return { ...common, seat: null };

  const { lookedEntries, lookedChat } = store.seats.row({ game, side })!;
  const invitation = derivedKey('invitation', key);
  const invites =
    store.seats.seatFor('invitation', invitation) && !store.seats.row({ game, side: enemyOf(side) });
  // After a restore, the same count of chat lines may not be the same lines, so all are sent.
  const from = known && referee.restores.length === 0 ? known.chat : 0;
  return {
    ...common,
    seat: {
      side: SIDE_NAMES[side],
      invitation: invites ? invitation : null,
      standingOrders: referee.standingOrders(side),
      away: awayStateOf(context, { game, side }),
      looked: { entries: lookedEntries, chat: lookedChat },
      chat: { from, lines: store.chat.lines(game, from) },
    },
  };
}

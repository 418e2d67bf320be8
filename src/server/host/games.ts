// What a host may learn of a game, and do to it. Each refusal is a `Rejection`.
import { enemyOf, SIDE_NAMES, type Side, type SideName } from '../../battle/index.ts';
import type { Save } from '../../record/index.ts';
import type { GameState, PlayerNames, Relink } from '../../table/index.ts';
import { Battles } from '../battles.ts';
import { gameStateOf } from '../game-state.ts';
import { derivedKey, type System } from '../keys.ts';
import type { Ledger } from '../ledger.ts';
import { saveOf } from '../lobby.ts';
import { Rejection, rejectionOf, stored } from '../rejection.ts';
import type { Store } from '../store/index.ts';

type Progress = Ledger['summary'] & { readonly state: GameState; readonly waitingFor: SideName[] };

/** A game as the host's commands list it, with no secret of play. */
export type HostedGame = {
  /** The protocol's `game`. */
  readonly id: string;
  /** The game's number in the database and in the server's log. */
  readonly row: number;
  readonly names: PlayerNames;
  /** The id of its rematch. */
  readonly rematch: string | null;
  readonly relinks: readonly Relink[];
} & (Progress | { readonly state: 'damaged' });

interface Relinked {
  readonly token: string;
  /** The address of the last server that ran on this data folder. */
  readonly url: string | null;
  /** An invitation to the other seat, if that is still free. */
  readonly invitation: string | null;
}

function rowOf({ games }: Store, id: string): number {
  const game = games.named(id);
  if (game === undefined) throw new Rejection('unknownKey');
  return game;
}

function progressOf(store: Store, game: number): Progress | { state: 'damaged' } {
  try {
    const ledger = stored(() => store.history.ledger(game));
    const state = gameStateOf(store, game, ledger);
    const waitingFor = SIDE_NAMES.filter(
      (_, side) => state === 'underWay' && ledger.seats[side].asked !== null,
    );
    return { state, ...ledger.summary, ...(state === 'withdrawn' && { result: null }), waitingFor };
  } catch (error) {
    if (rejectionOf(error).refused.fault === 'damaged') return { state: 'damaged' };
    throw error;
  }
}

function describe(store: Store, row: number): HostedGame {
  const { publicId, rematch } = store.games.row(row);
  return {
    id: publicId,
    row,
    names: store.seats.names(row),
    ...progressOf(store, row),
    rematch: rematch === null ? null : store.games.row(rematch).publicId,
    relinks: store.relinks.of(row),
  };
}

/** Oldest first. It opens no game, and lists a damaged one too. */
export function hostedGames(store: Store): HostedGame[] {
  return store.games.all().map((row) => describe(store, row));
}

export function hostedGame(store: Store, id: string): HostedGame {
  return describe(store, rowOf(store, id));
}

/** Refused until the game is over: a save holds secrets, and the host is often one of the players. */
export function exportGame(store: Store, id: string): Save {
  rowOf(store, id);
  return saveOf({ store, battles: new Battles(store) }, { key: id });
}

export function deleteGame(store: Store, id: string): void {
  store.games.delete(rowOf(store, id));
  store.push.devices.dropIdle();
}

/** Gives a seat a new token, and ends the old one. */
export function relinkSeat(store: Store, system: System, id: string, side: Side): Relinked {
  const { seats, relinks } = store;
  const game = rowOf(store, id);
  const [seat, other] = [
    { game, side },
    { game, side: enemyOf(side) },
  ];
  if (!seats.row(seat)) throw new Rejection('noOpponent');
  const token = system.key();
  relinks.add(seat, token, system.now());
  seats.addKey('seat', token, seat);
  // A page derives the invitation from its own token. The earlier one may have been sent already, so it stays valid.
  const isInviting = relinks.isInvited(other) && progressOf(store, game).state === 'invitation';
  const invitation = isInviting ? derivedKey('invitation', token) : null;
  if (invitation) seats.addKey('invitation', invitation, other);
  return { token, url: store.folder.row().url, invitation };
}

// Creating a game, joining it, and downloading its save.
import {
  checkBattle,
  enemyOf,
  isBlocking,
  scenarioOf,
  SIDE_NAMES,
  sideNamed,
  type Battle,
} from '../battle/index.ts';
import {
  seedHashOf,
  startRecord,
  writeHeader,
  withChecksum,
  writeBareState,
  writeState,
  type Save,
} from '../record/index.ts';
import type { Aids, Invitation, RequestTo, Seat } from '../table/index.ts';
import type { Context } from './context.ts';
import { branchesOf } from './fresh-dice.ts';
import { derivedKey } from './keys.ts';
import { firstLedger } from './ledger.ts';
import { malformed, Rejection, stored } from './rejection.ts';
import type { SeatId } from './store/index.ts';

export function seatOf({ store }: Context, token: string): SeatId {
  const seat = store.seats.seatFor('seat', token);
  if (!seat) throw new Rejection(store.relinks.faultOf(token) ?? 'unknownKey');
  return seat;
}

/** The seat that a token opens or, for a game's id, the game with no side: a spectator. */
export function admit({ store }: Pick<Context, 'store'>, key: string): SeatId | { game: number; side: null } {
  const seat = store.seats.seatFor('seat', key) ?? { game: store.games.named(key)!, side: null };
  if (seat.game === undefined) throw new Rejection(store.relinks.faultOf(key) ?? 'unknownKey');
  return seat;
}

export function isFinished({ store }: Pick<Context, 'store'>, game: number): boolean {
  return stored(() => store.history.ledger(game)).summary.result !== null;
}

export function seatAt({ store }: Context, { game, side }: SeatId, token: string): Seat {
  return { game: store.games.row(game).publicId, side: SIDE_NAMES[side], token };
}

export function storeNewGame(
  context: Context,
  battle: Battle,
  scenarioId: string,
  aids: Partial<Aids>,
): number {
  const { store, battles, restoreDetector, system } = context;
  const scenario = scenarioOf(battle, scenarioId);
  if (!scenario) throw malformed(['scenario']);
  const record = startRecord(battle, scenario, system.seed());
  const { seed, opening } = writeHeader(record);
  const row = { publicId: system.key(), battle: battles.keep(battle), scenario: scenarioId, seed };
  const game = store.games.add(row, opening);
  store.games.allow(game, aids);
  store.history.advance(game, {
    kept: 0,
    entries: [],
    checkpoints: record.checkpoints.map(writeState),
    state: writeBareState({ after: 0, game: record.game }),
    ledger: firstLedger(record.game, system.now(), restoreDetector.restoredAt),
  });
  return game;
}

function battleFrom({ battles }: Context, data: object | undefined): Battle {
  const { battle, faults } = data ? checkBattle(data) : { battle: battles.standard, faults: [] };
  if (battle) return battle;
  const { code, path } = faults.find(isBlocking)!;
  throw new Rejection('badBattle', `${path.join('.')}: ${code}`);
}

export function createGame(context: Context, request: RequestTo<'create'>): Seat {
  const { store, system, log } = context;
  const battle = battleFrom(context, request.battle);
  const [side, token] = [sideNamed(request.side), system.key()];
  const seat = store.atomically(() => {
    const game = storeNewGame(context, battle, request.scenario, request.aids ?? {});
    store.seats.add({ game, side }, request.name);
    store.seats.addKey('seat', token, { game, side });
    store.seats.addKey('invitation', derivedKey('invitation', token), { game, side: enemyOf(side) });
    return { game, side };
  });
  log.info({ game: seat.game }, 'game created');
  return seatAt(context, seat, token);
}

function freeSeat(context: Context, invitation: string): SeatId {
  const seat = context.store.seats.seatFor('invitation', invitation);
  if (!seat) throw new Rejection(context.store.relinks.faultOf(invitation) ?? 'unknownKey');
  if (context.store.seats.row(seat)) throw new Rejection('invitationUsed');
  if (isFinished(context, seat.game)) throw new Rejection('finished');
  return seat;
}

export function readInvitation(context: Context, { invitation }: RequestTo<'invitation'>): Invitation {
  const { store, battles } = context;
  const { game, side } = freeSeat(context, invitation);
  const { publicId, battle, scenario, seed } = store.games.row(game);
  return {
    game: publicId,
    side: SIDE_NAMES[side],
    host: store.seats.names(game)[SIDE_NAMES[enemyOf(side)]]!,
    scenario,
    battle: stored(() => battles.named(battle)).data,
    aids: store.games.aids(game),
    seedHash: seedHashOf(seed),
  };
}

/** The token is derived from the invitation and the claim, so a repeated request gets the same seat. */
export function joinGame(context: Context, { invitation, name, claim }: RequestTo<'join'>): Seat {
  const { store, system, log } = context;
  const token = derivedKey('seat', invitation, claim ?? system.key());
  const claimed = store.seats.seatFor('seat', token);
  if (claimed) return seatAt(context, claimed, token);
  const ended = store.relinks.faultOf(token);
  if (ended) throw new Rejection(ended);
  const seat = freeSeat(context, invitation);
  store.atomically(() => {
    store.seats.add(seat, name);
    store.seats.addKey('seat', token, seat);
    context.alerts.noteJoin(seat);
  });
  log.info({ game: seat.game }, 'seat taken');
  return seatAt(context, seat, token);
}

/** A save holds the seed and both sides' secrets, so there is none before the end. */
export function saveOf(context: Pick<Context, 'store' | 'battles'>, { key }: RequestTo<'save'>): Save {
  const { store, battles } = context;
  const { game } = admit(context, key);
  if (!isFinished(context, game)) throw new Rejection('notFinished');
  return stored(() => {
    const { seed, ...row } = store.games.row(game);
    const battle = battles.named(row.battle);
    const branches = branchesOf(store.restores.of(game));
    return {
      ...writeHeader(startRecord(battle, scenarioOf(battle, row.scenario)!, seed, branches)),
      opening: store.games.opening(game),
      entries: store.history.entries(game, 0),
      checkpoints: store.history.checkpoints(game),
      state: withChecksum(store.history.state(game), {
        seed: branches.at(-1)?.seed ?? seed,
        scenario: row.scenario,
      }),
    };
  });
}

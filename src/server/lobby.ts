// All that happens around a game: making it, joining it, listing it, and what follows its end.
import {
  checkBattle,
  enemyOf,
  scenarioOf,
  SIDE_NAMES,
  sideNamed,
  SIDES,
  type Battle,
  type SideName,
} from '../battle/index.ts';
import {
  readSave,
  seedHashOf,
  startRecord,
  writeHeader,
  writeLatestState,
  writeState,
  type Save,
} from '../record/index.ts';
import type { Answers, GameSummary, Invitation, RequestTo, Seat } from '../table/index.ts';
import type { Context } from './context.ts';
import { derivedKey } from './keys.ts';
import { firstLedger } from './ledger.ts';
import { malformed, Rejection, rejectionOf, stored } from './rejection.ts';
import type { Place } from './store.ts';

function seatOf({ store }: Context, token: string): Place {
  const place = store.placeOf('seat', token);
  if (!place) throw new Rejection('unknownKey');
  return place;
}

/** Where a seat's token or a game's id leads. */
export function admit({ store }: Context, key: string): Place | { game: number; side: null } {
  const place = store.placeOf('seat', key) ?? { game: store.gameNamed(key)!, side: null };
  if (place.game === undefined) throw new Rejection('unknownKey');
  return place;
}

function isFinished({ store }: Context, game: number): boolean {
  return stored(() => store.ledger(game)).summary.result !== null;
}

function seatAt({ store }: Context, { game, side }: Place, token: string): Seat {
  return { game: store.game(game).publicId, side: SIDE_NAMES[side], token };
}

function startGame({ store, battles, sources }: Context, battle: Battle, scenarioId: string): number {
  const scenario = scenarioOf(battle, scenarioId);
  if (!scenario) throw malformed(['scenario']);
  const record = startRecord(battle, scenario, sources.seed());
  const { seed, rulesVersion, opening } = writeHeader(record);
  const row = {
    publicId: sources.key(),
    battle: battles.keep(battle),
    scenario: scenarioId,
    seed,
    rulesVersion,
  };
  const game = store.addGame(row, opening);
  store.advance(game, {
    kept: 0,
    entries: [],
    checkpoints: record.checkpoints.map(writeState),
    state: writeLatestState(record),
    ledger: firstLedger(record.game, sources.now()),
  });
  return game;
}

function battleFrom({ battles }: Context, data: object | undefined): Battle {
  const { battle, faults } = data ? checkBattle(data) : { battle: battles.standard, faults: [] };
  if (battle) return battle;
  const { code, path } = faults.find(({ severity }) => severity !== 'warning')!;
  throw new Rejection('badBattle', `${path.join('.')}: ${code}`);
}

export function createGame(context: Context, request: RequestTo<'create'>): Seat {
  const { store, sources, log } = context;
  const battle = battleFrom(context, request.battle);
  const [side, token] = [sideNamed(request.side), sources.key()];
  const place = store.atomically(() => {
    const game = startGame(context, battle, request.scenario);
    store.addSeat({ game, side }, request.name);
    store.addKey('seat', token, { game, side });
    store.addKey('invitation', derivedKey('invitation', token), { game, side: enemyOf(side) });
    return { game, side };
  });
  log.info({ game: place.game }, 'game created');
  return seatAt(context, place, token);
}

function freeSeat(context: Context, invitation: string): Place {
  const place = context.store.placeOf('invitation', invitation);
  if (!place) throw new Rejection('unknownKey');
  if (context.store.seat(place)) throw new Rejection('invitationUsed');
  if (isFinished(context, place.game)) throw new Rejection('finished');
  return place;
}

export function readInvitation(context: Context, { invitation }: RequestTo<'invitation'>): Invitation {
  const { store, battles } = context;
  const { game, side } = freeSeat(context, invitation);
  const { publicId, battle, scenario, seed } = store.game(game);
  return {
    game: publicId,
    side: SIDE_NAMES[side],
    host: store.names(game)[SIDE_NAMES[enemyOf(side)]]!,
    scenario,
    battle: stored(() => battles.named(battle)).data,
    seedHash: seedHashOf(seed),
  };
}

export function joinGame(context: Context, { invitation, name, claim }: RequestTo<'join'>): Seat {
  const { store, sources, log } = context;
  const token = derivedKey('seat', invitation, claim ?? sources.key());
  const claimed = store.placeOf('seat', token);
  if (claimed) return seatAt(context, claimed, token);
  const place = freeSeat(context, invitation);
  store.atomically(() => {
    store.addSeat(place, name);
    store.addKey('seat', token, place);
  });
  log.info({ game: place.game }, 'seat taken');
  return seatAt(context, place, token);
}

/** The sides of a game whose players have sat down to its rematch. */
export function rematchSides({ store }: Context, game: number): SideName[] {
  const { rematch } = store.game(game);
  return SIDES.filter((side) => rematch !== null && store.seat({ game: rematch, side: enemyOf(side) })).map(
    (side) => SIDE_NAMES[side],
  );
}

/** Whether this request would make a new game. */
export function startsRematch(context: Context, { token }: RequestTo<'rematch'>): boolean {
  return context.store.game(seatOf(context, token).game).rematch === null;
}

/** The first to ask makes the game; each gets the other side, and the same seat whenever he asks again. */
export function rematch(context: Context, { token: old }: RequestTo<'rematch'>): Seat {
  const { store, battles } = context;
  const { game, side } = seatOf(context, old);
  const names = store.names(game);
  if (!isFinished(context, game)) throw new Rejection('notFinished');
  if (names[SIDE_NAMES[enemyOf(side)]] === null) throw new Rejection('noOpponent');
  const row = store.game(game);
  const token = derivedKey('rematch', old);
  return store.atomically(() => {
    const next =
      row.rematch ??
      startGame(
        context,
        stored(() => battles.named(row.battle)),
        row.scenario,
      );
    const place = { game: next, side: enemyOf(side) };
    store.setRematch(game, next);
    if (!store.seat(place)) store.addSeat(place, names[SIDE_NAMES[side]]!);
    store.addKey('seat', token, place);
    return seatAt(context, place, token);
  });
}

function summarise(context: Context, place: Place): GameSummary {
  const { store } = context;
  const { game, side } = place;
  const { summary, seats } = store.ledger(game);
  const rematching = rematchSides(context, game);
  return {
    game: store.game(game).publicId,
    side: SIDE_NAMES[side],
    names: store.names(game),
    ...summary,
    asked: seats[side].asked,
    rematchOffered: rematching.length > 0 && !rematching.includes(SIDE_NAMES[side]),
    unreadChat: store.unreadChat(place, store.seat(place)!.lookedChat),
  };
}

/** Opens no game, and a fault in one leaves the others listed. */
export function listGames(context: Context, { tokens }: RequestTo<'list'>): Answers['list'] {
  return tokens.map((token) => {
    try {
      return stored(() => summarise(context, seatOf(context, token)));
    } catch (error) {
      return { fault: rejectionOf(error).refused.fault };
    }
  });
}

/** A save holds the seed and both sides' secrets, so there is none before the end. */
export function saveOf(context: Context, { key }: RequestTo<'save'>): Save {
  const { store, battles } = context;
  const { game } = admit(context, key);
  if (!isFinished(context, game)) throw new Rejection('notFinished');
  return stored(() => {
    const { seed, rulesVersion, ...row } = store.game(game);
    const battle = battles.named(row.battle);
    const save = {
      ...writeHeader(startRecord(battle, scenarioOf(battle, row.scenario)!, seed)),
      rulesVersion,
      opening: store.opening(game),
      entries: store.entries(game, 0),
      checkpoints: store.checkpoints(game),
      state: store.state(game),
    };
    // Better a refusal now than a file that will not open.
    readSave(save, battle);
    return save;
  });
}

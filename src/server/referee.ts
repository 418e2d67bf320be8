import { ownActivation } from '../ai/subordinates/absence.ts';
import { scenarioOf, SIDES, type Battle, type Side } from '../battle/index.ts';
import {
  FormError,
  keptOf,
  readEntry,
  readState,
  startRecord,
  withChecksum,
  writeBareState,
  writeEntry,
  writeState,
  type Entry,
  type NamedSituation,
  type SavedEntry,
} from '../record/index.ts';
import { copyGame, isDeciding, isOver, type Action, type EventOf, type Situation } from '../rules/index.ts';
import {
  fitsBattle,
  perform,
  readGesture,
  standingOrdersSchema,
  Table,
  withChange,
  type ClientMessageOf,
  type Gesture,
  type OrderChange,
  type StandingOrders,
  type Update,
} from '../table/index.ts';
import type { StorageContext } from './context.ts';
import { branchesOf, isLost, pledgesOf, renewDice } from './fresh-dice.ts';
import { hashOf } from './keys.ts';
import { ledgerAfter, type Ledger, type PlayedGesture } from './ledger.ts';
import { malformed, Rejection, stored } from './rejection.ts';
import { entrySeenBy, viewSeenBy } from './seen-by.ts';
import type { GameRow, RestoreRow } from './store/index.ts';

/** A game's entries from the index `from` on. */
export interface HistoryTail {
  readonly from: number;
  readonly entries: readonly SavedEntry[];
  /** When the last settled entry was played. */
  readonly stamp: number;
}

/** A gesture that is about to be committed. */
export interface Commit {
  readonly before: Ledger;
  readonly after: Ledger;
  /** The situation after the gesture. */
  readonly situation: Situation;
  readonly by: Side;
  /** A deputy played it. */
  readonly inAbsence: boolean;
  /**
   * The key of the player's own activation, if the gesture was made in one. His deputy leaves the rest of it to him.
   */
  readonly activation: string | null;
}

/**
 * One game in memory. It holds only the present turn, which is all that play and undo need. After any error but a
 * `Rejection` its memory may be ahead of the disk, and it must be dropped.
 */
export class Referee {
  readonly row: GameRow;
  readonly battle: Battle;
  readonly restores: readonly RestoreRow[];
  ledger: Ledger;
  /** Called within each gesture's transaction. It returns the ledger to commit. */
  onCommit: (commit: Commit) => Ledger = ({ after }) => after;
  private readonly context: StorageContext;
  private table: Table;
  /** How many entries come before the table's first. */
  private base: number;
  private situation: NamedSituation;

  private constructor(context: StorageContext, game: number) {
    const { store, battles } = (this.context = context);
    const { seed, ...row } = (this.row = store.games.row(game));
    const battle = (this.battle = battles.named(row.battle));
    const scenario = scenarioOf(battle, row.scenario)!;
    renewDice(context, game);
    this.restores = store.restores.of(game);
    const branches = branchesOf(this.restores);
    const seeds = { seed, branches };
    const [turnStart, state] = [store.history.turnStart(game), store.history.state(game)];
    const from = turnStart
      ? readState(battle, scenario, seeds, turnStart)
      : { after: 0, game: startRecord(battle, scenario, seed, branches).game };
    const present = { seed: branches.at(-1)?.seed ?? seed, scenario: row.scenario };
    const latest = readState(battle, scenario, seeds, withChecksum(state, present));
    const entries = store.history.entries(game, from.after).map((entry) => readEntry(battle, entry));
    this.ledger = store.history.ledger(game);
    if (from.after + entries.length !== latest.after || this.ledger.entries !== latest.after)
      throw new Error('The entries are not as many as the state counts');

    const record = { seed, opening: [], entries, checkpoints: [], game: latest.game };
    const inTurn = branches.map((branch) => ({ ...branch, after: branch.after - from.after }));
    this.table = Table.resume({ ...record, branches: inTurn }, from.game);
    this.base = from.after;
    this.table.restoreSettled(this.ledger.settled - this.base);
    this.situation = state.situation;
    for (const side of SIDES) {
      const seat = store.seats.row({ game, side });
      if (seat) this.table.standingOrders[side] = standingOrdersSchema.parse(JSON.parse(seat.standingOrders));
    }
  }

  static load(context: StorageContext, game: number): Referee {
    return stored(() => new Referee(context, game));
  }

  get settled(): number {
    return this.base + this.table.settled;
  }

  get game(): Situation {
    return this.table.record.game;
  }

  /** The side is to decide, and its player has not been asked. */
  awaitsDeputy(side: Side): boolean {
    return isDeciding(this.game, side) && this.ledger.seats[side].asked === null;
  }

  setLedger(ledger: Ledger): void {
    this.context.store.history.setLedger(this.row.id, ledger);
    this.ledger = ledger;
  }

  viewFor(side: Side | null): NamedSituation {
    return viewSeenBy(this.situation, side);
  }

  standingOrders(side: Side): StandingOrders {
    return this.table.standingOrders[side];
  }

  setStandingOrders(side: Side, orders: StandingOrders): void {
    if (!fitsBattle(this.battle, side, orders)) throw malformed(['orders']);
    this.context.store.seats.setStandingOrders({ game: this.row.id, side }, orders);
    this.table.standingOrders[side] = orders;
  }

  changeOrder(side: Side, change: OrderChange): void {
    const orders = standingOrdersSchema.safeParse(withChange(this.standingOrders(side), change));
    if (!orders.success) throw malformed(['change', 'answer']);
    if (!fitsBattle(this.battle, side, orders.data)) throw malformed(['change', 'holders']);
    this.setStandingOrders(side, orders.data);
  }

  history(from: number): HistoryTail {
    return stored(() => {
      const entries = this.context.store.history.entries(this.row.id, from);
      if (from + entries.length !== this.ledger.entries) throw new Error('An entry is missing');
      return { from, entries, stamp: this.stamp() };
    });
  }

  updateFor(side: Side | null, { from, entries, stamp }: HistoryTail): Update {
    const { revision, seats } = this.ledger;
    const seat = side === null ? null : seats[side];
    const over = isOver(this.table.record.game);
    return {
      revision,
      from,
      entries: stored(() => entries.map((entry) => entrySeenBy(entry, side))),
      settled: this.settled,
      stamp,
      receipt: this.context.restoreDetector.receiptFor(this.row, { settled: this.settled, stamp }),
      restores: pledgesOf(this.restores, over),
      view: this.viewFor(side),
      seed: over ? this.row.seed : null,
      seat: seat && {
        seq: seat.seq,
        prompt: seat.prompt,
        asked: seat.asked,
        mayUndo: this.table.undoer === side,
      },
    };
  }

  /**
   * Checks a gesture, plays it and commits it. Returns what changed; null for a repeat of the last, so a retry is safe.
   * A gesture must carry the seat's last `seq` plus one, and the `prompt` of the update that it answers.
   */
  play(side: Side, { seq, prompt, gesture: named, restoredAt }: ClientMessageOf<'play'>): HistoryTail | null {
    const seat = this.ledger.seats[side];
    const gesture = this.read(named);
    const hash = hashOf(JSON.stringify([prompt, gesture])).slice(0, 16);
    if (restoredAt !== undefined && isLost(this.restores, restoredAt, prompt))
      throw new Rejection('wentBack');
    if (seq === seat.seq && hash === seat.last) return null;
    // A retry of a gesture that was accepted, after which the seat has played on from another device.
    if (seq < seat.seq && hash === this.context.store.history.gesture({ game: this.row.id, side }, seq))
      throw new Rejection('stale', 'played');
    const type = gesture.kind === 'act' ? gesture.action.type : null;
    // A resignation answers no prompt, and must get through whatever else has happened.
    if (seq !== seat.seq + 1 || (prompt !== seat.prompt && type !== 'resign')) throw new Rejection('stale');
    const { actionsPerGame } = this.context.limits;
    if (this.ledger.entries >= actionsPerGame && type !== 'resign')
      throw new Rejection('gameFull', actionsPerGame);

    const before = [...this.table.record.entries];
    const activation = ownActivation(this.game, side);
    const refusal = perform(this.table, side, gesture);
    if (refusal) throw new Rejection('illegal', refusal.reason, { refusal });
    return this.commit(before, { side, hash, sealed: type === 'orders' }, activation);
  }

  /** Plays and commits a deputy's gesture. Null if the rules refuse it. */
  playFor(actions: readonly Action[], note: EventOf<'inAbsence'>): HistoryTail | null {
    const { side } = note;
    const before = [...this.table.record.entries];
    if (this.table.actAll(side, actions, note)) return null;
    return this.commit(before, { side, hash: null, sealed: actions[0].type === 'orders' }, null);
  }

  private stamp(): number {
    return this.context.store.history.stamp(this.row.id, this.settled);
  }

  private read(named: ClientMessageOf<'play'>['gesture']): Gesture {
    try {
      return readGesture(this.battle, named);
    } catch (error) {
      throw error instanceof FormError ? malformed(['gesture', 'action', ...error.path]) : error;
    }
  }

  private commit(
    before: readonly Entry[],
    played: Pick<PlayedGesture, 'side' | 'hash' | 'sealed'>,
    activation: string | null,
  ): HistoryTail {
    const { store, system } = this.context;
    const { base, battle } = this;
    const { entries: all, checkpoints: turns, game } = this.table.record;
    const kept = keptOf(before, all);
    const entries = all.slice(kept).map((entry) => writeEntry(battle, entry));
    const checkpoints = turns
      .filter(({ after }) => after > kept)
      .map((turn) => writeState({ ...turn, after: base + turn.after }));
    const state = writeBareState({ after: base + all.length, game });
    const after = ledgerAfter(
      this.ledger,
      game,
      { ...played, entries: state.after, settled: this.settled },
      system.now(),
    );
    const { side, hash } = played;
    const commit = {
      before: this.ledger,
      after,
      situation: game,
      by: side,
      inAbsence: hash === null,
      activation,
    };
    this.ledger = store.atomically(() => {
      const ledger = this.onCommit(commit);
      store.history.advance(this.row.id, { kept: base + kept, entries, checkpoints, state, ledger });
      if (hash !== null) store.history.addGesture({ game: this.row.id, side }, ledger.seats[side].seq, hash);
      return ledger;
    });
    this.situation = state.situation;
    this.forgetPastTurns();
    return { from: base + kept, entries, stamp: this.stamp() };
  }

  private forgetPastTurns(): void {
    const { record, settled, standingOrders } = this.table;
    const turn = record.checkpoints.at(-1);
    if (!turn || turn.after > settled) return;
    const entries = record.entries.slice(turn.after);
    // This turn began after the game was loaded, and so after any change of seed: no branch is needed.
    this.table = Table.resume({ ...record, entries, checkpoints: [], branches: [] }, copyGame(turn.game));
    this.table.restoreSettled(settled - turn.after);
    for (const side of SIDES) this.table.standingOrders[side] = standingOrders[side];
    this.base += turn.after;
  }
}

import type { Battle, BySide, Scenario, Side } from '../battle/index.ts';
import {
  append,
  historyOf,
  rewind,
  startRecord,
  isSameGame,
  type Checkpoint,
  type GameRecord,
} from '../record/index.ts';
import {
  apply,
  applyLegal,
  copyGame,
  deciders,
  forcedAction,
  isDeciding,
  isOver,
  isSeenBy,
  PASS,
  Random,
  refusal,
  refusalOf,
  viewOf,
  type Action,
  type EventOf,
  type Game,
  type GameEvent,
  type Note,
  type Refusal,
  type View,
} from '../rules/index.ts';
import { newsOf } from './plan-news.ts';
import { NO_STANDING_ORDERS, answerByStandingOrders, type StandingOrders } from './standing-orders.ts';

/**
 * The gestures that can still be undone, all of one side. Undo plays them again from one copy of the game, since a copy
 * for each gesture would cost a server too much.
 */
interface Undoable {
  /** The game before the first of those gestures. */
  readonly game: Game;
  /** The index of each gesture's first entry. */
  readonly starts: number[];
}

/** After one of these, the table plays no forced step that would make it final. */
function isMove({ type }: Action): boolean {
  return type === 'move' || type === 'charge' || type === 'square' || type === 'advance';
}

/** These always roll or reveal, so no copy need be kept to undo them. */
function isFinal({ type }: Action): boolean {
  return type === 'orders' || type === 'pick' || type === 'test' || type === 'fire';
}

/** The one game driver: it takes a side's gestures, plays forced steps and standing orders, and keeps undo. */
export class Table {
  readonly record: GameRecord;
  private undoable: Undoable | null = null;
  private readonly plans: BySide<Note | null> = [null, null];
  /** Cheap dice for `wouldCloseUndo`, which only asks whether a die is rolled. The game's own cost a hash each. */
  private readonly trialDice = Random.from('trial');
  /** A new standing order applies from the next decision on, not to one that is already pending. */
  readonly standingOrders: BySide<StandingOrders> = [NO_STANDING_ORDERS, NO_STANDING_ORDERS];

  private constructor(record: GameRecord) {
    this.record = record;
  }

  static start(battle: Battle, scenario: Scenario, seed: string): Table {
    return new Table(startRecord(battle, scenario, seed));
  }

  /**
   * Resumes a record at the same decision, with the same gestures open to undo (none from before a branch). With
   * `turnStart`, the record holds only the entries since that state.
   */
  static resume(record: GameRecord, turnStart?: Game): Table {
    const table = new Table(record);
    const from = turnStart ? { after: 0, game: turnStart } : Table.undoLimitOf(record);
    table.undoable = Table.replayFrom(record, from)?.undoable ?? null;
    return table;
  }

  /** Undo can reach back past the first checkpoint, into the set-up, but past no other. */
  private static undoLimitOf({ checkpoints, game, seed, branches }: GameRecord): Checkpoint {
    return (
      checkpoints.slice(1).at(-1) ?? {
        after: 0,
        game: startRecord(game.battle, game.scenario, seed, branches).game,
      }
    );
  }

  /** Plays the present turn again; null if it comes out otherwise, as it may after a fix to the rules. */
  private static replayFrom(record: GameRecord, from: Checkpoint): Table | null {
    const entries = record.entries.slice(0, from.after);
    const table = new Table({ ...record, entries, checkpoints: [], game: copyGame(from.game) });
    for (const { side, action, follows } of record.entries.slice(from.after)) {
      if (refusalOf(table.record.game, side, action)) return null;
      table.play(side, action, follows);
    }
    return isSameGame(table.record.game, record.game) ? table : null;
  }

  /** What a side knows; with null, what is public. */
  view(side: Side | null): View {
    return viewOf(this.record.game, side);
  }

  /** Once the game is over, the computer's plans are no secret. */
  events(side: Side | null): GameEvent[] {
    const over = isOver(this.record.game);
    return historyOf(this.record).filter(
      (event) => isSeenBy(event, side) || (over && event.type === 'armyPlan'),
    );
  }

  /** Plays an action and the forced steps after it, or returns why it is refused and changes nothing. */
  act(side: Side, action: Action, plan?: EventOf<'armyPlan'>): Refusal | null {
    const refused = refusalOf(this.record.game, side, action);
    if (refused) return refused;
    this.play(side, action, false, plan && this.noteOn(plan));
    this.playForced(action);
    return null;
  }

  /** Plays several moves as one gesture: all of them, or none if any is refused. Only the last may close undo. */
  actAll(side: Side, actions: readonly Action[], note?: Note): Refusal | null {
    const trial = copyGame(this.record.game);
    for (const action of actions) {
      // No action may follow a roll: refusing it would leak the result of a die that is then not rolled.
      const refused =
        trial.barrier === this.record.game.barrier ? apply(trial, side, action) : refusal('malformed');
      if (refused) return refused;
    }
    actions.forEach((action, index) => this.play(side, action, index > 0, index > 0 ? undefined : note));
    this.playForced(actions[actions.length - 1]);
    return null;
  }

  /** Passes the activation's remaining steps as one gesture, stopping at any that may not be passed. */
  endActivation(side: Side): Refusal | null {
    const { game } = this.record;
    const { activation } = game.play;
    const refused = this.act(side, PASS);
    const goesOn = (): boolean =>
      activation !== null && game.play.activation === activation && !game.play.attack;
    while (!refused && goesOn() && isDeciding(game, side) && !refusalOf(game, side, PASS)) {
      this.play(side, PASS, true);
      this.playForced(PASS);
    }
    return refused;
  }

  /** Plays an action in place of the side's last gesture, or returns why it is refused and changes nothing. */
  redo(side: Side, action: Action): Refusal | null {
    if (this.undoer !== side) return refusal('undoClosed');
    const before = this.beforeLastGesture();
    const refused = refusalOf(before.game, side, action);
    if (refused) return refused;
    this.takeBack(before);
    return this.act(side, action);
  }

  /** How many entries can no longer be taken back. */
  get settled(): number {
    return this.undoable?.starts[0] ?? this.record.entries.length;
  }

  /** Call after `resume`. An enemy gesture that was undone has still closed undo, but the record no longer shows it. */
  restoreSettled(entries: number): void {
    if (!this.undoable || this.settled >= entries) return;
    const starts = this.undoable.starts.filter((start) => start >= entries);
    this.undoable = starts.length > 0 ? { game: this.gameAfter(starts[0]), starts } : null;
  }

  /** The side that may undo now, if any. */
  get undoer(): Side | null {
    return this.undoable && this.record.entries[this.undoable.starts[0]].side;
  }

  /** Takes back the side's last gesture; false if a roll, a draw, a reveal or the enemy has come since. */
  undo(side: Side): boolean {
    if (this.undoer !== side) return false;
    this.takeBack(this.beforeLastGesture());
    return true;
  }

  /** The note to record for a plan, if any. The computer passes one object all turn, so this searches once a turn. */
  private noteOn(plan: EventOf<'armyPlan'>): Note | undefined {
    if (this.plans[plan.side] === plan) return undefined;
    this.plans[plan.side] = plan;
    return newsOf(plan, historyOf(this.record));
  }

  private takeBack(before: Checkpoint): void {
    rewind(this.record, before);
    this.undoable!.starts.pop();
    if (this.undoable!.starts.length === 0) this.undoable = null;
  }

  private beforeLastGesture(): Checkpoint {
    const after = this.undoable!.starts.at(-1)!;
    return { after, game: this.gameAfter(after) };
  }

  /** No die has been rolled since the first gesture open to undo, so the others come out as they did. */
  private gameAfter(entries: number): Game {
    const game = copyGame(this.undoable!.game);
    for (const { side, action } of this.record.entries.slice(this.settled, entries))
      applyLegal(game, side, action);
    return game;
  }

  private play(side: Side, action: Action, follows: boolean, note?: Note): void {
    const { game, entries } = this.record;
    const { barrier } = game;
    if (this.undoer !== side) this.undoable = null;
    if (!follows && !isFinal(action))
      (this.undoable ??= { game: copyGame(game), starts: [] }).starts.push(entries.length);
    append(this.record, side, action, follows, note);
    if (game.barrier !== barrier) this.undoable = null;
  }

  /** Plays each decision that has only one answer, or that a standing order answers, until a player must choose. */
  private playForced(gesture: Action): void {
    const { game } = this.record;
    for (;;) {
      const side = deciders(game).at(0);
      if (side === undefined) return;
      const answer = answerByStandingOrders(game, side, this.standingOrders[side]);
      const { action = forcedAction(game, side), order } = answer === 'atOdds' ? {} : (answer ?? {});
      // A forced step waits for the player if it would stop him from undoing his move.
      if (!action || (isMove(gesture) && this.undoer === side && this.wouldCloseUndo(side, action))) return;
      this.play(side, action, true, order);
    }
  }

  /** Asking the enemy counts as closing undo, since his standing order, which is secret, may answer at once. */
  private wouldCloseUndo(side: Side, action: Action): boolean {
    const trial = copyGame(this.record.game, this.trialDice);
    applyLegal(trial, side, action);
    return trial.barrier !== this.record.game.barrier || !isDeciding(trial, side);
  }
}

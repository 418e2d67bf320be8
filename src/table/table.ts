import type { Battle, Scenario, Side } from '../battle/index.ts';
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
  isSeenBy,
  PASS,
  refusalOf,
  viewOf,
  type Action,
  type GameEvent,
  type Refusal,
  type View,
} from '../rules/index.ts';

/** The one game driver: it takes a side's gestures, plays the steps that leave no choice, and keeps undo. */
export class Table {
  readonly record: GameRecord;
  /** The game before each gesture that can still be taken back. All are one side's. */
  private undoable: Checkpoint[] = [];

  private constructor(record: GameRecord) {
    this.record = record;
  }

  static start(battle: Battle, scenario: Scenario, seed: string): Table {
    return new Table(startRecord(battle, scenario, seed));
  }

  /** Takes up a record at the same prompt, with the same gestures open to undo; in a branch, none from before it. */
  static resume(record: GameRecord): Table {
    const table = new Table(record);
    table.undoable = Table.replayTurn(record)?.undoable ?? [];
    return table;
  }

  /** Plays the present turn again; null if it comes out otherwise, as it may after a fix to the rules. */
  private static replayTurn(record: GameRecord): Table | null {
    const { battle, scenario } = record.game;
    // Undo can reach back past the first checkpoint, into the set-up, but past no other.
    const from = record.checkpoints.slice(1).at(-1) ?? {
      after: 0,
      game: startRecord(battle, scenario, record.seed, record.branches).game,
    };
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

  events(side: Side | null): GameEvent[] {
    return historyOf(this.record).filter((event) => isSeenBy(event, side));
  }

  /** Plays an action and the forced steps after it, or returns why it is refused and changes nothing. */
  act(side: Side, action: Action): Refusal | null {
    const refusal = refusalOf(this.record.game, side, action);
    if (refusal) return refusal;
    this.play(side, action, false);
    this.playForced(action);
    return null;
  }

  /** Plays several moves as one gesture: all of them, or none if any is refused. They must roll no die. */
  actAll(side: Side, actions: readonly Action[]): Refusal | null {
    const trial = copyGame(this.record.game);
    for (const action of actions) {
      const refusal = apply(trial, side, action);
      if (refusal) return refusal;
    }
    actions.forEach((action, place) => this.play(side, action, place > 0));
    this.playForced(actions[actions.length - 1]);
    return null;
  }

  /** Passes the activation's remaining steps as one gesture, stopping at any that holds a duty. */
  endActivation(side: Side): Refusal | null {
    const { game } = this.record;
    const { activation } = game.play;
    const refusal = this.act(side, PASS);
    const goesOn = (): boolean =>
      activation !== null && game.play.activation === activation && !game.play.attack;
    while (!refusal && goesOn() && isDeciding(game, side) && !refusalOf(game, side, PASS)) {
      this.play(side, PASS, true);
      this.playForced(PASS);
    }
    return refusal;
  }

  /** The side that may undo now, if any. */
  get undoer(): Side | null {
    const last = this.undoable.at(-1);
    return last ? this.record.entries[last.after].side : null;
  }

  /** Takes back the side's last gesture; false if a roll, a draw, a reveal or the enemy has come since. */
  undo(side: Side): boolean {
    if (this.undoer !== side) return false;
    rewind(this.record, this.undoable.pop()!);
    return true;
  }

  private play(side: Side, action: Action, follows: boolean): void {
    const { game, entries } = this.record;
    const { barrier } = game;
    if (this.undoer !== side) this.undoable = [];
    if (!follows) this.undoable.push({ after: entries.length, game: copyGame(game) });
    append(this.record, side, action, follows);
    if (game.barrier !== barrier) this.undoable = [];
  }

  private playForced(gesture: Action): void {
    const { game } = this.record;
    const moved =
      gesture.type === 'move' ||
      gesture.type === 'charge' ||
      gesture.type === 'square' ||
      gesture.type === 'advance';
    for (;;) {
      const [side] = deciders(game);
      const action = side === undefined ? null : forcedAction(game, side);
      // A slip of the hand is never made final by a step that plays itself: that one waits for a word.
      if (!action || (moved && this.undoer === side && this.closesUndo(side, action))) return;
      this.play(side, action, true);
    }
  }

  private closesUndo(side: Side, action: Action): boolean {
    const trial = copyGame(this.record.game);
    applyLegal(trial, side, action);
    return trial.barrier !== this.record.game.barrier;
  }
}

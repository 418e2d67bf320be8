import { startRecord, type Entry, type GameRecord } from '../record/index.ts';
import { catchUp } from '../record/verify.ts';
import { copyGame, type Action, type Game } from '../rules/index.ts';

/** An entry of a record, with the game before and after it. */
export interface PlayedEntry extends Entry {
  /** Its index in the record. */
  readonly entry: number;
  readonly before: Game;
  readonly after: Game;
}

/** The rest of a turn whose actions no longer come out as recorded, as they may not after a fix to the rules. */
export interface UnplayableTurn {
  /** The index of its last entry. */
  readonly entry: number;
  readonly before: null;
  readonly after: Game;
  readonly turn: number;
}

export function isMovement({ type }: Action, { play }: Game): boolean {
  return type === 'move' || type === 'charge' || (type === 'square' && !play.attack);
}

/** Plays a record again, each turn from its own checkpoint, so that a turn that no longer replays spoils no other. */
export function* replayEntries(record: GameRecord): Generator<PlayedEntry | UnplayableTurn, void, void> {
  const { game, seed, branches, entries, checkpoints } = record;
  let rerun = startRecord(game.battle, game.scenario, seed, branches);
  for (const end of [...checkpoints, { after: entries.length, game }]) {
    let before = copyGame(rerun.game);
    for (let entry = rerun.entries.length; entry < end.after; entry++) {
      if (catchUp(rerun, record, entry + 1)) {
        const turn = Math.max(before.position.turn, game.scenario.data.firstTurn);
        yield { entry: end.after - 1, before: null, after: end.game, turn };
        break;
      }
      const after = copyGame(rerun.game);
      yield { ...entries[entry], entry, before, after };
      before = after;
    }
    rerun = { ...record, entries: entries.slice(0, end.after), checkpoints: [], game: copyGame(end.game) };
  }
}

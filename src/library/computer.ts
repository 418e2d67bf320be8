import { LEVELS, MOST_EFFORT, type Level, type Player } from '../ai/index.ts';
import type { Side, SideName } from '../battle/index.ts';
import { formsOf, type NamedAction } from '../record/index.ts';
import { freshSeed, isDeciding, Random, type Action } from '../rules/index.ts';
import { parseSide, type Game } from './game.ts';
import { sourceOf } from './view.ts';

export interface ComputerOptions {
  /** Any text or number. The same seed makes the same choices in the same game; without one they are fresh. */
  readonly seed?: string | number;
  /** The share of its evaluations that a searching level gets; by default all. */
  readonly effort?: number;
}

export interface ComputerPlayer {
  /** An action for `game.apply`, chosen from the side's view and events alone. Throws if the side has nothing to decide. */
  decide(game: Game, side: SideName): NamedAction;
}

/** The computer on one side of one game. It is kept between actions, so that it need not search again. */
interface Seat {
  readonly player: Player;
  answered?: { readonly moment: number; readonly action: Action };
}

/** One player may serve both sides, and any number of games. */
export function computerPlayer(level: Level, options: ComputerOptions = {}): ComputerPlayer {
  if (typeof options !== 'object' || options === null)
    throw new RangeError(
      `The options are an object, such as { seed, effort }, not ${JSON.stringify(options)}`,
    );
  const { seed = freshSeed(), effort = 1 } = options;
  if (typeof seed !== 'string' && typeof seed !== 'number')
    throw new RangeError(`A seed is text or a number, not ${JSON.stringify(seed)}`);
  if (!Object.hasOwn(LEVELS, level))
    throw new RangeError(`A level is one of ${Object.keys(LEVELS).join(', ')}, not "${level}"`);
  if (!(typeof effort === 'number' && effort > 0 && effort <= MOST_EFFORT)) {
    const given = typeof effort === 'number' ? effort : JSON.stringify(effort);
    throw new RangeError(`An effort is a number above 0 and at most ${MOST_EFFORT}, not ${given}`);
  }

  const seats = new WeakMap<object, Seat[]>();
  const seatAt = (game: object, side: Side): Seat => {
    if (!seats.has(game)) seats.set(game, []);
    return (seats.get(game)![side] ??= { player: LEVELS[level](Random.from(`${side} ${seed}`), { effort }) });
  };
  return {
    decide(game, name) {
      const side = parseSide(name);
      const { view, history, identity, moment } = sourceOf(game.view(name));
      if (!isDeciding(view, side)) throw new RangeError(`The side "${name}" has nothing to decide now`);
      const seat = seatAt(identity, side);
      // Asked again before any action, it gives the same answer without searching again.
      if (seat.answered?.moment !== moment)
        seat.answered = { moment, action: seat.player.decide(view, side, history) };
      return formsOf(view.battle).action.write(seat.answered.action);
    },
  };
}

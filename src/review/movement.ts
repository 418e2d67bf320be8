import type { Evaluation } from '../ai/evaluation/evaluation.ts';
import { best } from '../ai/judgement/best.ts';
import { makeFor } from '../ai/judgement/mission.ts';
import { factsOfActivation } from '../ai/scripts/activation-facts.ts';
import { Budget } from '../ai/search/budget.ts';
import { evaluationCostOf } from '../ai/search/evaluation-cost.ts';
import { moveOptionsOf, shortlist } from '../ai/search/move-options.ts';
import { MoveSearch } from '../ai/search/move-search.ts';
import { afterMoves, replayLegal, type Moves } from '../ai/search/moves.ts';
import { FACINGS, type Unit } from '../battle/index.ts';
import { canMove, isTroops, PASS, refusalOf, type Action, type Game } from '../rules/index.ts';
import type { PlayedEntry } from './replay-entries.ts';
import { determinise, LEAST_GAIN, moversOf, type Suspect } from './suspect.ts';
import { worthOfStep } from './worth.ts';

/** How many of a unit's likeliest moves are tried. */
const BREADTH = 14;
/** In points: a move must gain this much more than a plainer one to be shown in its place. */
const PLAINNESS = 0.05;

/** The step with one move changed, or with one more at its end. */
interface Repair extends Pick<Suspect, 'better' | 'gain' | 'plainGain'> {
  /** The index of the move that is changed; the number of moves, for one added in place of the pass. */
  readonly index: number;
}

/** A movement step is judged by where it ends, so a move is not blamed for a gap that a later one filled. */
class MovementStep {
  private readonly search: MoveSearch;
  private readonly moves: Moves;
  private readonly breadth: number;
  private readonly worth: number;
  /** False if a test cut the step short while the rules still required a move. */
  private readonly mayEnd: boolean;

  constructor(search: MoveSearch, moves: Moves) {
    const { start, side, evaluation } = search;
    const ended = afterMoves(start, side, moves)!;
    this.search = search;
    this.moves = moves;
    this.breadth = Math.ceil(BREADTH / evaluationCostOf(start, side));
    this.mayEnd = !refusalOf(ended, side, PASS);
    this.worth = worthOfStep(evaluation, ended, side);
  }

  /** The game before one of its moves. */
  before(index: number): Game {
    return afterMoves(this.search.start, this.search.side, this.moves.slice(0, index))!;
  }

  /** The best alternative for these units at this index, with every other move as it was. */
  repair(index: number, units: readonly Unit[], played?: Action): Repair {
    const { search } = this;
    const game = this.before(index);
    const later = this.moves.slice(played ? index + 1 : index);
    const lead = units.find((unit) => isTroops(game, unit)) ?? units[0];
    const [from, facing] = [game.position.hex[lead], game.position.facing[lead]];
    let found: Pick<Repair, 'better' | 'gain'> = {
      better: null,
      gain: Math.max(0, this.gainOf(game, later)),
    };
    const attempt = (better: Action): number => {
      const gain = this.gainOf(game, [better, ...later]);
      if (gain > found.gain + PLAINNESS) found = { better, gain };
      return gain;
    };
    const turn = (move: Action | null, turns: readonly number[]): void => {
      if (move?.type !== 'move' && move?.type !== 'charge') return;
      for (const by of turns) attempt({ ...move, facing: (move.facing + by) % FACINGS.length });
    };
    turn(played ?? (from >= 0 ? { type: 'move', units, to: from, facing } : null), [1, 2, 3, 4, 5]);
    const onTheSpot = found.gain;
    if (from >= 0 && search.facts.fearsCavalry) attempt({ type: 'square', hex: from });
    const gains = shortlist(moveOptionsOf(search, game, lead), this.breadth)
      .map(({ action }) => attempt({ ...action, units }))
      .filter(Number.isFinite)
      .sort((a, b) => b - a);
    if (found.gain > LEAST_GAIN) turn(found.better, [1, 5]);
    // What the median move would have gained counts as plain too.
    return {
      index,
      ...found,
      plainGain: Math.min(found.gain, Math.max(onTheSpot, gains[gains.length >> 1] ?? 0)),
    };
  }

  /** What these repairs gain together. */
  gainOfAll(repairs: readonly Repair[]): number {
    const moves: (Action | null)[] = [...this.moves];
    for (const { index, better } of repairs) moves[index] = better;
    const { start, side } = this.search;
    return this.gainOf(
      start,
      replayLegal(
        start,
        side,
        moves.filter((move) => move !== null),
      ).moves,
    );
  }

  /** What a move lost at the time that it was made, before any later one. */
  dropAt(index: number): number {
    const { side, evaluation } = this.search;
    const [before, after] = [index, index + 1].map((moves) =>
      worthOfStep(evaluation, this.before(moves), side),
    );
    return Math.max(0, before - after);
  }

  private gainOf(game: Game, moves: Moves): number {
    const { side, evaluation } = this.search;
    const ended = afterMoves(game, side, moves);
    if (!ended || (this.mayEnd && refusalOf(ended, side, PASS))) return -Infinity;
    return worthOfStep(evaluation, ended, side) - this.worth;
  }
}

/**
 * Several moves may each have been able to mend one weakness. It is blamed once, on the move whose repair gains most,
 * and rather on one that opened it than on one that failed to close it.
 */
function blame(step: MovementStep, repairs: readonly Repair[]): Repair[] {
  const suspects = repairs
    .filter(({ gain }) => gain >= LEAST_GAIN)
    .map((repair) => ({
      repair,
      guilt: repair.gain + repair.plainGain + Math.min(repair.gain, step.dropAt(repair.index)),
    }))
    .sort((a, b) => b.guilt - a.guilt);
  const blamed: Repair[] = [];
  for (const { repair } of suspects) {
    const gain = Math.min(repair.gain, step.gainOfAll([...blamed, repair]) - step.gainOfAll(blamed));
    if (gain >= LEAST_GAIN) blamed.push({ ...repair, gain, plainGain: Math.min(gain, repair.plainGain) });
  }
  return blamed;
}

/**
 * The suspects in a run of moves with no die between them. If `run` ends with the pass, that is blamed for the units
 * that did not move. `laterMoves` are those that the step went on to after a test.
 */
export function suspectsOfMovement(
  evaluation: Evaluation,
  run: readonly PlayedEntry[],
  laterMoves: Moves,
): Suspect[] {
  const { side } = run[0];
  const { start, random } = determinise(run[0]);
  // The player's plan is unknown, so no move is preferred for where it leads.
  const facts = factsOfActivation(start, side, () => makeFor(0, { pull: 0, caution: 0 }));
  const search = new MoveSearch(start, facts, evaluation, new Budget(Infinity), random);
  const made = run.map(({ action }) => action).filter(({ type }) => type !== 'pass');
  const { moves, game: ended } = replayLegal(start, side, [...made, ...laterMoves]);
  const step = new MovementStep(search, moves);

  const repairs = made.map((move, index) => step.repair(index, moversOf(step.before(index), move), move));
  const idle = made.length < run.length ? search.units.filter((unit) => canMove(ended, unit)) : [];
  const omission = best(
    idle.map((unit) => step.repair(made.length, [unit])),
    ({ gain }) => gain,
  );
  return blame(step, omission ? [...repairs, omission] : repairs).map(({ index, ...repair }) => ({
    side,
    entry: run[index].entry,
    start: step.before(index),
    played: run[index].action,
    later: moves.slice(index + 1),
    ...repair,
  }));
}

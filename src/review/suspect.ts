import { afterMoves, type Moves } from '../ai/search/moves.ts';
import type { Side, Unit } from '../battle/index.ts';
import {
  decisionOf,
  isTroops,
  Random,
  sampleGame,
  unitsIn,
  viewOf,
  type Action,
  type Game,
} from '../rules/index.ts';
import type { PlayedEntry } from './replay-entries.ts';

/** A decision that the first look takes for a mistake. */
export interface Suspect {
  readonly side: Side;
  readonly entry: number;
  /** The game before it, as far as the side knew. */
  readonly start: Game;
  readonly played: Action;
  /** Null leaves the units of a move where they stood. */
  readonly better: Action | null;
  /** The moves of its step that came after it. They follow the better move too. */
  readonly later: Moves;
  /** In points: what the better decision gains. */
  readonly gain: number;
  /** The part of `gain` that a plain alternative gets, with no search: standing still, turning about, not attacking. */
  readonly plainGain: number;
}

/** In points: a decision that cannot be bettered by this much is not a suspect. */
export const LEAST_GAIN = 0.15;

/** A game that agrees with what the side knew before an entry. Its dice, its cup and the enemy's secrets are not the real ones. */
export function determinise({ before, side, entry }: PlayedEntry): { start: Game; random: Random } {
  const random = Random.from(`review ${entry}`);
  return { start: sampleGame(viewOf(before, side), random), random };
}

export function moversOf(game: Game, action: Action): readonly Unit[] {
  if (action.type === 'square')
    return unitsIn(game.position, action.hex).filter((unit) => isTroops(game, unit));
  return 'units' in action ? action.units : [];
}

/** The side's units that either decision concerns. */
export function unitsOf({ start, played, better }: Suspect): readonly Unit[] {
  const step = decisionOf(start)!;
  if (step.kind === 'recoil') return step.units;
  if (step.kind === 'evade') return unitsIn(start.position, step.hex ?? start.play.attack!.target);
  return [...new Set([played, better].flatMap((action) => (action ? moversOf(start, action) : [])))];
}

/** The game at the end of a suspect move's step, with `action` played in its place. */
export function endOfStep({ start, side, later }: Suspect, action: Action | null): Game {
  return afterMoves(start, side, !action || action.type === 'pass' ? later : [action, ...later])!;
}

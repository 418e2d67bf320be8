import type { Side, Unit } from '../../battle/index.ts';
import { apply, copyGame, unitsIn, type Action, type Game, type Situation } from '../../rules/index.ts';

/** A whole movement step, less the pass that ends it. No die is rolled in one, so it plays out as foreseen. */
export type Moves = readonly Action[];

export interface ValuedMoves {
  readonly moves: Moves;
  readonly value: number;
}

export function concerns(start: Situation, action: Action, unit: Unit): boolean {
  if (action.type === 'square') return unitsIn(start.position, action.hex).includes(unit);
  return 'units' in action && action.units.includes(unit);
}

/** A copy of the game after these moves, or null if one is refused. */
export function afterMoves(start: Game, side: Side, moves: Moves): Game | null {
  const game = copyGame(start, start.chance);
  return moves.every((action) => !apply(game, side, action)) ? game : null;
}

/** Plays on a copy those of the moves that are still legal. Returns the copy and those moves. */
export function replayLegal(start: Game, side: Side, moves: Moves): { game: Game; moves: Moves } {
  const game = copyGame(start, start.chance);
  return { game, moves: moves.filter((action) => !apply(game, side, action)) };
}

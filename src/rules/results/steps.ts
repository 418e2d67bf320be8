import type { Unit } from '../../battle/index.ts';
import { change } from '../core/changes.ts';
import { ratingsOf } from '../core/counters.ts';
import { takeTest } from '../core/dice.ts';
import type { Modifier, TestKind } from '../core/events.ts';
import { ELIMINATED, ROUTED, type Game } from '../core/state.ts';
import { breakSquare } from '../movement/arrive.ts';
import { eliminate, run } from './run.ts';

/** 10.1: each unit in turn loses a step, and runs at once if that routs it. */
export function loseSteps(game: Game, units: readonly Unit[]): void {
  for (const unit of units) {
    const step = game.position.step[unit] + 1;
    if (step === ELIMINATED) {
      eliminate(game, unit, 'losses');
      continue;
    }
    breakSquare(game, unit);
    change(game, { type: 'step', unit, hex: game.position.hex[unit], step, rallied: false });
    if (step === ROUTED) run(game, unit);
  }
}

/** 10.2: each unit in turn takes a cohesion test, or runs instead if it is routed. */
export function testCohesion(
  game: Game,
  units: readonly Unit[],
  kind: TestKind,
  modifiers: readonly Modifier[] = [],
): void {
  for (const unit of units) {
    if (game.position.step[unit] === ROUTED) run(game, unit);
    else if (!takeTest(game, { kind, units: [unit], rating: ratingsOf(game, unit).cohesion, modifiers })) {
      loseSteps(game, [unit]);
    }
  }
}

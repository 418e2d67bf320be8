import type { Side, Unit } from '../../battle/index.ts';
import { apply, copyGame, unitsIn, type Action, type Game, type Situation } from '../../rules/index.ts';
import type { Briefing } from '../scripts/briefing.ts';
import { MovementScript } from '../scripts/movement.ts';

/** A whole movement step, less the pass that ends it. No die is rolled in one, so it plays out as planned. */
export type Plan = readonly Action[];

export function concerns(start: Situation, action: Action, unit: Unit): boolean {
  if (action.type === 'square') return unitsIn(start.position, action.hex).includes(unit);
  return 'units' in action && action.units.includes(unit);
}

/** A copy of the game after the plan, or null if some action of it is refused. */
export function afterPlan(start: Game, side: Side, plan: Plan): Game | null {
  const game = copyGame(start, start.chance);
  return plan.every((action) => !apply(game, side, action)) ? game : null;
}

export function scriptedPlan(start: Game, briefing: Briefing): Plan {
  const game = copyGame(start, start.chance);
  const script = new MovementScript(game, briefing);
  const plan: Action[] = [];
  for (let action = script.next(game); action.type !== 'pass'; action = script.next(game)) {
    apply(game, briefing.side, action);
    plan.push(action);
  }
  return plan;
}

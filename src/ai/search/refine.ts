import { FACINGS, type Unit } from '../../battle/index.ts';
import {
  applyLegal,
  copyGame,
  destinations,
  PASS,
  refusalOf,
  type Action,
  type Game,
} from '../../rules/index.ts';
import { facingToEnemy } from '../judgement/threats.ts';
import type { Briefing } from '../scripts/briefing.ts';
import { candidatesFor, carryOut, facingsFor } from '../scripts/candidates.ts';
import { Placement } from '../scripts/placement.ts';
import type { Budget } from './budget.ts';
import type { Evaluation } from './evaluation.ts';
import { afterPlan, concerns, type Plan } from './plan.ts';

/** How many of a unit's likeliest hexes each sweep tries. */
const BREADTHS = [6, 12, 20];

export interface Valued {
  readonly plan: Plan;
  readonly value: number;
}

export interface Workbench {
  /** The game at the start of the movement step. */
  readonly start: Game;
  readonly briefing: Briefing;
  readonly evaluation: Evaluation;
  readonly budget: Budget;
}

/** Tries the unit's likeliest moves as the plan's last, then the facings beside the best one's. */
export function improve(
  { start, briefing, evaluation, budget }: Workbench,
  current: Valued,
  unit: Unit,
  breadth: number,
): Valued {
  const { side, threats } = briefing;
  const others = current.plan.filter((action) => !concerns(start, action, unit));
  const game = afterPlan(start, side, others);
  // With no game, another unit has taken its hex.
  const hexes = game ? destinations(game, [unit]) : [];
  if (!game || hexes.length === 0) return current;

  let chosen = current;
  const attempt = (...actions: Action[]): void => {
    if (budget.isSpent || actions.some((action) => refusalOf(game, side, action))) return;
    const trial = copyGame(game, game.chance);
    for (const action of actions) applyLegal(trial, side, action);
    const value = evaluation.of(trial);
    if (value > chosen.value + 1e-9 && !refusalOf(trial, side, PASS))
      chosen = { plan: [...others, ...actions], value };
  };

  const from = game.position.hex[unit];
  if (from >= 0) {
    attempt();
    attempt({ type: 'square', hex: from });
  }
  const candidates = candidatesFor(game, briefing, new Placement(game, briefing, unit), hexes);
  for (const candidate of candidates.sort((a, b) => b.worth - a.worth).slice(0, breadth)) {
    const facing = facingToEnemy(game, side, candidate.to, facingsFor(game, unit, candidate), threats.units);
    attempt(carryOut(unit, candidate, facing));
  }
  const move = chosen.plan.at(-1);
  if (chosen !== current && (move?.type === 'move' || move?.type === 'charge') && move.units.includes(unit)) {
    for (const turn of [1, FACINGS.length - 1])
      attempt({ ...move, facing: (move.facing + turn) % FACINGS.length });
  }
  return chosen;
}

/** Improves a plan one unit at a time, in this order, valuing the whole position after each trial. */
export function refine(bench: Workbench, plan: Plan, units: readonly Unit[]): Valued {
  const { start, briefing, evaluation, budget } = bench;
  let current: Valued = { plan, value: evaluation.of(afterPlan(start, briefing.side, plan)!) };
  for (const breadth of BREADTHS) {
    for (const unit of units) if (!budget.isSpent) current = improve(bench, current, unit, breadth);
  }
  return current;
}

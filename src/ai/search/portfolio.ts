import type { Game, Random } from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import type { Stance } from '../judgement/mission.ts';
import { ableUnits, type Briefing } from '../scripts/briefing.ts';
import type { Budget } from './budget.ts';
import { Evaluation } from './evaluation.ts';
import { afterPlan, scriptedPlan, type Plan } from './plan.ts';
import { refine, type Valued, type Workbench } from './refine.ts';
import { regroup } from './regroup.ts';

/** The mission as given, then all-out, standing firm, and giving ground: each a different place to start from. */
const STANCES: readonly ((stance: Stance) => Partial<Stance>)[] = [
  (stance) => stance,
  ({ pull }) => ({ pull, caution: 0 }),
  ({ wariness }) => ({ pull: 0, caution: wariness }),
  ({ pull, wariness }) => ({ pull: pull / 2, caution: 3 * wariness }),
];
const MOST_STARTS = 2 * STANCES.length;

/** About what it takes to refine one plan with no sample of the dice. */
const EVALUATIONS_A_SAMPLE = 300;
const MOST_SAMPLES = 16;
/** So many regroupings a unit with no gain, and the plan is taken as it is. */
const PATIENCE = 8;

/** Regroups while it pays and more than `reserve` of the budget is left. Gives the plan and each better one. */
function polish(bench: Workbench, plan: Valued, reserve: number, random: Random): Valued[] {
  const { start, budget } = bench;
  const placed = ableUnits(start).filter((unit) => start.position.hex[unit] >= 0);
  const found = [plan];
  let fruitless = 0;
  while (placed.length > 1 && fruitless++ < PATIENCE * placed.length && budget.hasMoreThan(reserve)) {
    const next = regroup(bench, found.at(-1)!, placed, random);
    if (next === found.at(-1)) continue;
    found.push(next);
    fruitless = 0;
  }
  return found;
}

/** Scripts a plan under each stance in turn and refines it, then polishes the best. Gives all that it found. */
function explore(bench: Workbench, reserve: number, random: Random): Valued[] {
  const { start, briefing, budget } = bench;
  const found: Valued[] = [];
  do {
    const mission = { ...briefing.mission, ...STANCES[found.length % STANCES.length](briefing.mission) };
    found.push(
      refine(bench, scriptedPlan(start, { ...briefing, mission }), random.shuffled(ableUnits(start))),
    );
  } while (found.length < MOST_STARTS && budget.hasMoreThan((1 + reserve) / 2));
  return [
    ...found,
    ...polish(
      bench,
      best(found, ({ value }) => value)!,
      reserve,
      random,
    ).slice(1),
  ];
}

/**
 * The best movement step found within a budget. Half of it explores, valuing plans as they stand before combat,
 * which is quick. The rest, if it can pay for several samples of the dice, values them by where combat leaves them.
 */
export function searchPlan(start: Game, briefing: Briefing, budget: Budget, random: Random): Plan {
  // With no enemy in reach there is nothing to weigh that the script does not.
  if (briefing.threats.units.length === 0) return scriptedPlan(start, briefing);
  const count = Math.min(MOST_SAMPLES, Math.floor(budget.evaluations / EVALUATIONS_A_SAMPLE));
  const benchFor = (samples: readonly Random[]): Workbench => ({
    start,
    briefing,
    budget,
    evaluation: new Evaluation(start, briefing, budget, samples),
  });
  const found = explore(benchFor([]), count > 1 ? 0.5 : 0, random);
  if (count <= 1 || budget.isSpent) return best(found, ({ value }) => value)!.plan;

  const bench = benchFor(Array.from({ length: count }, () => random.fork()));
  const { plan } = best(found, (each) => bench.evaluation.of(afterPlan(start, briefing.side, each.plan)!))!;
  return polish(bench, refine(bench, plan, random.shuffled(ableUnits(start))), 0, random).at(-1)!.plan;
}

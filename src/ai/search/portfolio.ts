import type { Game, Random } from '../../rules/index.ts';
import type { Stance } from '../judgement/mission.ts';
import { ableUnits, type Briefing } from '../scripts/briefing.ts';
import type { Budget } from './budget.ts';
import { Evaluation } from './evaluation.ts';
import { scriptedPlan, type Plan } from './plan.ts';
import { refine, type Valued } from './refine.ts';

/** The mission as given, then all-out, standing firm, and giving ground: each a different place to start from. */
const STANCES: readonly ((stance: Stance) => Partial<Stance>)[] = [
  (stance) => stance,
  ({ pull }) => ({ pull, caution: 0 }),
  ({ wariness }) => ({ pull: 0, caution: wariness }),
  ({ pull, wariness }) => ({ pull: pull / 2, caution: 3 * wariness }),
];
const MOST_STARTS = 3 * STANCES.length;

/** About what it takes to refine one plan with no sample of the dice. */
const EVALUATIONS_A_SAMPLE = 400;
const MOST_SAMPLES = 12;

/** The best movement step found within a budget of so many evaluations. */
export function searchPlan(
  start: Game,
  briefing: Briefing,
  evaluations: number,
  budget: Budget,
  random: Random,
): Plan {
  // With no enemy in reach there is nothing to weigh that the script does not.
  if (briefing.threats.units.length === 0) return scriptedPlan(start, briefing);
  const count = Math.min(MOST_SAMPLES, Math.floor(evaluations / EVALUATIONS_A_SAMPLE));
  const samples = Array.from({ length: count }, () => random.fork());
  const bench = { start, briefing, budget, evaluation: new Evaluation(start, briefing, budget, samples) };

  let chosen: Valued | undefined;
  for (let attempt = 0; attempt < MOST_STARTS && !(chosen && budget.isSpent); attempt++) {
    const mission = { ...briefing.mission, ...STANCES[attempt % STANCES.length](briefing.mission) };
    const found = refine(
      bench,
      scriptedPlan(start, { ...briefing, mission }),
      random.shuffled(ableUnits(start)),
    );
    if (!chosen || found.value > chosen.value) chosen = found;
  }
  return chosen!.plan;
}

import type { Unit } from '../../battle/index.ts';
import { destinations, PASS, refusalOf, type Random } from '../../rules/index.ts';
import { facingToEnemy } from '../judgement/threats.ts';
import { candidatesFor, carryOut, facingsFor } from '../scripts/candidates.ts';
import { Placement } from '../scripts/placement.ts';
import { afterPlan, concerns } from './plan.ts';
import { improve, type Valued, type Workbench } from './refine.ts';

/** How many of the leader's likeliest moves it is sent on, and how many each of the others then tries. */
const LEADS = 8;
const BREADTH = 6;

/**
 * Sends one unit somewhere new, usually to attack, and lets one or two others answer to it. This finds what no
 * change of a single unit would: a shock from front and rear, or an exchange of places.
 */
export function regroup(bench: Workbench, current: Valued, units: readonly Unit[], random: Random): Valued {
  const { start, briefing, evaluation, budget } = bench;
  const { side, threats } = briefing;
  const party = random.shuffled(units).slice(0, 2 + random.below(2));
  const [leader, ...followers] = party;
  const others = current.plan.filter((action) => !party.some((unit) => concerns(start, action, unit)));
  const game = afterPlan(start, side, others);
  const hexes = game ? destinations(game, [leader]) : [];
  budget.spend(1);
  if (!game || hexes.length === 0) return current;

  const candidates = candidatesFor(game, briefing, new Placement(game, briefing, leader), hexes);
  const attacks = candidates.filter(({ onset }) => onset !== null);
  const leads = attacks.length > 0 && random.below(4) > 0 ? attacks : candidates;
  const lead = random.pick(leads.sort((a, b) => b.worth - a.worth).slice(0, LEADS));
  const facing = facingToEnemy(game, side, lead.to, facingsFor(game, leader, lead), threats.units);
  const plan = [...others, carryOut(leader, lead, facing)];
  const after = afterPlan(start, side, plan);
  if (!after || refusalOf(after, side, PASS)) return current;

  let trial: Valued = { plan, value: evaluation.of(after) };
  for (const unit of followers) trial = improve(bench, trial, unit, BREADTH);
  return trial.value > current.value ? trial : current;
}

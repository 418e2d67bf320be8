import type { Side } from '../battle/index.ts';
import {
  decisionOf,
  refusalOf,
  sampleGame,
  type Action,
  type Random,
  type Situation,
} from '../rules/index.ts';
import { missionFor } from './judgement/mission.ts';
import { Recruit, type Mover } from './recruit.ts';
import { brief } from './scripts/briefing.ts';
import { MovementScript } from './scripts/movement.ts';
import { searchAdvance } from './search/advance.ts';
import { Budget } from './search/budget.ts';
import { searchShock } from './search/combat.ts';
import { searchPick } from './search/pick.ts';
import { searchPlan } from './search/portfolio.ts';

/** An attack is tried against one sample of the dice for so many of an activation's evaluations. */
const EVALUATIONS_A_SAMPLE = 50;
const MOST_SAMPLES = 100;
/** With fewer, there are not enough to plan a move for each marker. */
const EVALUATIONS_A_PICK = 1000;

/** Searches each movement step as a whole, each attack, advance and initiative pick; it leaves the other decisions to the scripts. */
export class Searcher extends Recruit {
  private readonly random: Random;
  private readonly evaluations: number;
  private readonly mostMilliseconds: number;

  /** So many evaluations an activation. With a cap on time too, a slow machine plays a little differently. */
  constructor(random: Random, evaluations: number, mostMilliseconds = Infinity) {
    super();
    this.random = random;
    this.evaluations = evaluations;
    this.mostMilliseconds = mostMilliseconds;
  }

  override decide(view: Situation, side: Side): Action {
    const { kind } = decisionOf(view)!;
    if (kind === 'advance' || kind === 'counterAdvance') return searchAdvance(view, side, this.random);
    if (kind === 'pick' && this.evaluations >= EVALUATIONS_A_PICK)
      return searchPick(view, side, Math.min(this.evaluations, 2 * EVALUATIONS_A_PICK), this.random);
    if (kind !== 'combat') return super.decide(view, side);
    const samples = Math.min(MOST_SAMPLES, Math.ceil(this.evaluations / EVALUATIONS_A_SAMPLE));
    return searchShock(view, side, samples, this.random);
  }

  protected override planMovement(view: Situation, side: Side): Mover {
    const start = sampleGame(view, this.random);
    const briefing = brief(start, side, missionFor);
    const deadline = performance.now() + this.mostMilliseconds;
    const budget = new Budget(this.evaluations, () => performance.now() > deadline);
    const plan = [...searchPlan(start, briefing, budget, this.random)];
    const duties = new MovementScript(start, briefing, []);
    return {
      next(s) {
        const action = plan.shift();
        return action && !refusalOf(s, side, action) ? action : duties.next(s);
      },
    };
  }
}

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
import { burdenOf } from './search/burden.ts';
import { searchShock } from './search/combat.ts';
import { searchPick } from './search/pick.ts';
import { searchPlan } from './search/portfolio.ts';

/** An attack is tried against one sample of the dice for so many of an activation's evaluations. */
const EVALUATIONS_A_SAMPLE = 50;
const MOST_SAMPLES = 100;
/** With fewer, there are not enough to plan a move for each marker. */
const EVALUATIONS_A_PICK = 1000;
/** Past this, a search could not try even one change for each unit, so the scripts decide. */
const MOST_BURDEN = 20;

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
    const evaluations =
      ['advance', 'counterAdvance', 'pick', 'combat'].includes(kind) && this.evaluationsAt(view, side);
    if (!evaluations) return super.decide(view, side);
    if (kind === 'combat') {
      const samples = Math.min(MOST_SAMPLES, Math.ceil(evaluations / EVALUATIONS_A_SAMPLE));
      return searchShock(view, side, samples, this.random);
    }
    if (kind !== 'pick') return searchAdvance(view, side, this.random);
    return evaluations >= EVALUATIONS_A_PICK
      ? searchPick(view, side, Math.min(evaluations, 2 * EVALUATIONS_A_PICK), this.random)
      : super.decide(view, side);
  }

  protected override planMovement(view: Situation, side: Side): Mover {
    const evaluations = this.evaluationsAt(view, side);
    if (evaluations === 0) return super.planMovement(view, side);
    const start = sampleGame(view, this.random);
    const briefing = brief(start, side, missionFor);
    const deadline = performance.now() + this.mostMilliseconds;
    const budget = new Budget(evaluations, () => performance.now() > deadline);
    const plan = [...searchPlan(start, briefing, budget, this.random)];
    const duties = new MovementScript(start, briefing, []);
    return {
      next(s) {
        const action = plan.shift();
        return action && !refusalOf(s, side, action) ? action : duties.next(s);
      },
    };
  }

  /** Fewer where each is dearer, so that thinking takes about as long in any battle. */
  private evaluationsAt(view: Situation, side: Side): number {
    const burden = burdenOf(view, side);
    return burden > MOST_BURDEN ? 0 : Math.ceil(this.evaluations / burden);
  }
}

import type { Scenario, Side } from '../battle/index.ts';
import {
  decisionOf,
  isSpecial,
  sampleGame,
  type Action,
  type Random,
  type Situation,
} from '../rules/index.ts';
import { Evaluation } from './evaluation/evaluation.ts';
import { networksOf, type Networks } from './evaluation/networks.ts';
import type { Doctrine } from './judgement/mission.ts';
import { Recruit, type MovementToPlan } from './recruit.ts';
import { Budget } from './search/budget.ts';
import { searchCombat } from './search/combat.ts';
import type { SearchContext } from './search/context.ts';
import { evaluationCostOf, MOST_EVALUATION_COST } from './search/evaluation-cost.ts';
import { searchPick, searchTest } from './search/initiative.ts';
import { bestByRollouts } from './search/look-ahead.ts';
import { MoveSearch } from './search/move-search.ts';
import { searchMoves } from './search/movement.ts';
import type { Moves } from './search/moves.ts';
import { searchOrders } from './search/orders.ts';

/**
 * The share of the evaluations for each outcome of an initiative test. With fewer than the least, the scripts decide.
 */
const TEST_SHARE = 1 / 30;
const LEAST_FOR_A_TEST = 80;
const MOST_STARTS = 8;
/** What the local search of a movement step spends before rollouts take over. Beyond that it seldom finds more. */
const LOCAL_SEARCH = { least: 400, share: 0.15 };
const LEAST_FOR_ROLLOUTS = 200;

interface Thinking {
  /** The budget for an activation. */
  readonly evaluations: number;
  /** With a cap on time too, a slow machine plays a little differently. */
  readonly milliseconds?: number;
  readonly networks?: Networks;
}

/**
 * The captain and above: searches each decision with the learned evaluation. The set-up, the guns' targets and the
 * commander's moves are left to the scripts.
 */
export class Searcher extends Recruit {
  private readonly thinking: Thinking;
  private known: { readonly scenario: Scenario; readonly evaluation: Evaluation } | null = null;

  constructor(random: Random, thinking: Thinking) {
    super(random);
    this.thinking = thinking;
  }

  protected override choose(view: Situation, side: Side, doctrine: Doctrine): Action {
    const { kind } = decisionOf(view)!;
    const isScripted = ['deploy', 'fire', 'salvo', 'reactionFire', 'commander'].includes(kind);
    const context = isScripted ? null : this.contextAt(view, side, doctrine, this.randomAt(view, side));
    if (!context) return super.choose(view, side, doctrine);
    if (kind === 'orders') return searchOrders(view, side, context);
    const { evaluations } = context.budget;
    const isSearched =
      kind !== 'status' || (evaluations * TEST_SHARE >= LEAST_FOR_A_TEST && !isSpecial(view));
    if (!isSearched) return super.choose(view, side, doctrine);
    const game = sampleGame(view, context.random);
    if (kind === 'pick') return searchPick(game, side, context);
    if (kind === 'status') return searchTest(game, side, evaluations * TEST_SHARE, context);
    return searchCombat(game, side, context);
  }

  protected override planMoves(step: MovementToPlan): Moves {
    const { start, facts, doctrine, random } = step;
    const context = this.contextAt(start, facts.side, doctrine, random);
    // With no enemy in reach there is nothing to weigh that the script does not.
    if (!context || facts.foes.length === 0) return super.planMoves(step);
    const { evaluation, budget } = context;
    const searchFor = (evaluations: number): MoveSearch =>
      new MoveSearch(start, facts, evaluation, budget.of(evaluations), random);
    const first = searchFor(
      Math.min(budget.evaluations, LOCAL_SEARCH.least + budget.evaluations * LOCAL_SEARCH.share),
    );
    const found = searchMoves(first, MOST_STARTS);
    const left = budget.evaluations - first.budget.evaluations + first.budget.left;
    return left < LEAST_FOR_ROLLOUTS ? found[0].moves : bestByRollouts(searchFor(left), found).moves;
  }

  /**
   * The budget shrinks where each evaluation costs more, so that thinking takes about as long in any battle. Null if
   * too little would be left.
   */
  private contextAt(s: Situation, side: Side, doctrine: Doctrine, random: Random): SearchContext | null {
    const { evaluations, milliseconds = Infinity, networks } = this.thinking;
    const cost = evaluationCostOf(s, side);
    if (cost > MOST_EVALUATION_COST) return null;
    if (this.known?.scenario !== s.scenario)
      this.known = { scenario: s.scenario, evaluation: new Evaluation(s, networks ?? networksOf()) };
    const budget = new Budget(Math.ceil(evaluations / cost), performance.now() + milliseconds);
    return { evaluation: this.known.evaluation, doctrine, budget, random };
  }
}

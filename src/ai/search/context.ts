import type { Random } from '../../rules/index.ts';
import type { Evaluation } from '../evaluation/evaluation.ts';
import type { Doctrine } from '../judgement/mission.ts';
import type { Budget } from './budget.ts';

/** What any search is given. */
export interface SearchContext {
  readonly evaluation: Evaluation;
  readonly doctrine: Doctrine;
  readonly budget: Budget;
  readonly random: Random;
}

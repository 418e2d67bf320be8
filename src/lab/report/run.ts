import type { Battle, Scenario } from '../../battle/index.ts';
import type { Outcomes } from '../outcomes.ts';
import type { Match } from '../simulation.ts';
import type { Survey } from '../survey.ts';

/** A run of simulated games: all that a report is written from. */
export interface Run {
  readonly battle: Battle;
  readonly scenario: Scenario;
  readonly match: Match;
  readonly seed: string;
  /** The games asked for, of which an interrupted run has fewer. */
  readonly asked: number;
  readonly outcomes: Outcomes;
  readonly survey: Survey;
}

import type { Marker, Side } from '../../battle/index.ts';
import {
  applyLegal,
  copyGame,
  decisionOf,
  PASS,
  pickOptions,
  sampleGame,
  type Action,
  type Game,
  type Random,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { missionFor } from '../judgement/mission.ts';
import { brief } from '../scripts/briefing.ts';
import { gainOfAttacks } from '../scripts/combat.ts';
import { Budget } from './budget.ts';
import { Evaluation } from './evaluation.ts';
import { afterPlan } from './plan.ts';
import { searchPlan } from './portfolio.ts';

/** The game at a marker's movement step, with no test taken and no shot fired; null if it has none. */
function opened(start: Game, side: Side, marker: Marker): Game | null {
  const game = copyGame(start);
  applyLegal(game, side, { type: 'pick', marker });
  const isAt = (...kinds: string[]): boolean =>
    game.play.played.length === 1 && kinds.includes(decisionOf(game)!.kind);
  while (isAt('status', 'fire')) applyLegal(game, side, PASS);
  return isAt('move') ? game : null;
}

/** The marker that has most to gain by going first: the attacks that it opens, and the danger that it escapes. */
export function searchPick(view: Situation, side: Side, evaluations: number, random: Random): Action {
  const start = sampleGame(view, random);
  const markers = pickOptions(start, side);
  const urgency = (marker: Marker): number => {
    const game = opened(start, side, marker);
    if (!game) return 0;
    const briefing = brief(game, side, missionFor);
    const budget = new Budget(evaluations / markers.length);
    const plan = searchPlan(game, briefing, budget, random);
    // A march loses nothing by waiting, so ground gained does not count.
    const still = { ...briefing, mission: { ...briefing.mission, pull: 0 } };
    const evaluation = new Evaluation(game, still, budget, []);
    return evaluation.of(afterPlan(game, side, plan)!) - evaluation.of(game) + gainOfAttacks(game);
  };
  return { type: 'pick', marker: best(markers, urgency)! };
}

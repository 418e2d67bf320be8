import { FRENCH, type Side } from '../battle/index.ts';
import {
  applyLegal,
  copyGame,
  decisionOf,
  isMarked,
  MOVED,
  PASS,
  pointsOf,
  Random,
  sampleGame,
  winnerOf,
  type Situation,
} from '../rules/index.ts';
import { Evaluation } from './evaluation/evaluation.ts';
import { networksOf, type Networks } from './evaluation/networks.ts';
import type { Stage } from './evaluation/schedule.ts';
import { samplesOf } from './search/dice.ts';
import { finishAttack, stageAtRest, stopAtRally } from './search/playout.ts';

/** How a game looks for one side. The chances add up to 1. */
export interface Forecast {
  /** Its points less the enemy's at the end, on average. */
  readonly margin: number;
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
}

/** How many samples of the dice an attack under way is played out with. */
const SAMPLES = 20;

function stageOf(s: Situation): Stage {
  const { kind } = decisionOf(s)!;
  const hasMoved = kind === 'move' && s.play.activation!.units.some((unit) => isMarked(s, unit, MOVED));
  return kind === 'combat' || hasMoved ? 'toAttack' : 'toMove';
}

function resultOf(s: Situation, side: Side): Forecast {
  const [points, winner] = [pointsOf(s), winnerOf(s)];
  const [win, draw] = [Number(winner === side), Number(winner === null)];
  return { margin: points[side] - points[1 - side], win, draw, loss: 1 - win - draw };
}

/** Gives a side's chances at any decision of one battle and scenario, from what that side knows. */
export class Forecaster {
  private readonly evaluation: Evaluation;

  constructor(s: Situation, networks: Networks = networksOf()) {
    this.evaluation = new Evaluation(s, networks);
  }

  of(view: Situation, side: Side): Forecast {
    const step = decisionOf(view);
    if (!step) return resultOf(view, side);
    if (step.kind !== 'deploy' && !view.play.attack) return this.at(view, side, stageOf(view));

    const random = Random.from('forecast');
    const start = sampleGame(view, random);
    if (step.kind === 'deploy') {
      applyLegal(start, step.side, PASS);
      return this.of(start, side);
    }
    const ends = samplesOf(SAMPLES, random).map((dice) => {
      const game = stopAtRally(copyGame(start, dice));
      finishAttack(game);
      return this.at(game, side, stageAtRest(game));
    });
    const mean = (part: keyof Forecast): number =>
      ends.reduce((sum, end) => sum + end[part], 0) / ends.length;
    return { margin: mean('margin'), win: mean('win'), draw: mean('draw'), loss: mean('loss') };
  }

  /** The final margin is assumed to follow a logistic distribution about the expected one. */
  private at(s: Situation, side: Side, stage: Stage): Forecast {
    const french = this.evaluation.frenchMargin(s, side, stage);
    const doubt = this.evaluation.doubt(s, french);
    const margin = side === FRENCH ? french : -french;
    // A continuity correction, since margins are whole numbers.
    const needed = s.scenario.data.victory.margin - 0.5;
    const [win, loss] = [margin, -margin].map((lead) => 1 / (1 + Math.exp((needed - lead) / doubt)));
    return { margin, win, draw: Math.max(0, 1 - win - loss), loss };
  }
}

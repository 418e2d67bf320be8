import type { Unit } from '../../battle/index.ts';
import {
  applyLegal,
  copyGame,
  deciders,
  PASS,
  refusalOf,
  type Game,
  type Random,
  type Situation,
} from '../../rules/index.ts';
import { swingOf } from '../judgement/worth.ts';
import { Recruit } from '../recruit.ts';
import { ableUnits, type Briefing } from '../scripts/briefing.ts';
import { gainOfAttacks } from '../scripts/combat.ts';
import { Placement } from '../scripts/placement.ts';
import { WEIGHTS } from '../weights.ts';
import type { Budget } from './budget.ts';
import { Exposure } from './exposure.ts';

/** A reinforcement kept waiting loses about a move. */
const DELAY = 0.2;

/** Values positions at the end of one movement step, in victory points. */
export class Evaluation {
  private readonly briefing: Briefing;
  private readonly budget: Budget;
  private readonly exposure: Exposure;
  private readonly units: readonly Unit[];
  private readonly samples: readonly Random[];
  private readonly scripts = new Recruit();

  /** Every position is tried against the same `samples` of the dice, so that luck favours none. */
  constructor(start: Game, briefing: Briefing, budget: Budget, samples: readonly Random[]) {
    this.briefing = briefing;
    this.budget = budget;
    this.exposure = new Exposure(start, briefing.side, briefing.threats.units);
    this.units = ableUnits(start);
    this.samples = samples;
  }

  /** The ground held, the attacks set up and the rallies allowed, less what the enemy could then do. */
  of(game: Game): number {
    const gain = gainOfAttacks(game);
    const foreseen = gain !== 0 && this.samples.length > 0 && !refusalOf(game, this.briefing.side, PASS);
    const outcomes = foreseen ? this.samples.map((dice) => this.afterCombat(game, dice)) : [game];
    const exposure = outcomes.reduce((sum, outcome) => sum + this.exposure.of(outcome), 0) / outcomes.length;
    this.budget.spend(outcomes.length);
    return this.ground(game) + gain - this.briefing.mission.wariness * exposure;
  }

  private ground(s: Situation): number {
    let value = 0;
    for (const unit of this.units) {
      const hex = s.position.hex[unit];
      const placement = new Placement(s, this.briefing, unit);
      value +=
        hex >= 0
          ? placement.siting(hex) +
            WEIGHTS.repose * placement.rest() -
            (WEIGHTS.elbowRoom * placement.crowding(hex)) / 2
          : placement.progress(s.scenario.arrivals[unit].hex) - DELAY;
    }
    s.scenario.objectives.forEach(({ hex }, objective) => {
      if (s.position.control[objective] === this.briefing.side) value += WEIGHTS.holding * swingOf(s, hex);
    });
    return value;
  }

  /** Where the attacks would leave everyone. Their losses are counted by exact odds, not by these dice. */
  private afterCombat(start: Game, dice: Random): Game {
    const game = copyGame(start, dice.copy());
    const { activation } = game.play;
    applyLegal(game, this.briefing.side, PASS);
    while (game.play.activation === activation) {
      const [side] = deciders(game);
      applyLegal(game, side, this.scripts.decide(game, side));
    }
    return game;
  }
}

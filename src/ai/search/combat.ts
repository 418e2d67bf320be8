import type { Side } from '../../battle/index.ts';
import {
  applyLegal,
  copyGame,
  deciders,
  decisionOf,
  PASS,
  refusalOf,
  sampleGame,
  type Action,
  type Random,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { Threats } from '../judgement/threats.ts';
import { Recruit } from '../recruit.ts';
import { ableUnits } from '../scripts/briefing.ts';
import { gainOfAttacks, strikesOpen } from '../scripts/combat.ts';
import { WEIGHTS } from '../weights.ts';
import { Exposure } from './exposure.ts';

/** How many of the likeliest attacks are tried. */
const BREADTH = 3;

/**
 * The attack to make next, or none. Its own losses are counted by exact odds. The dice are sampled for what it
 * leaves: the support it strips from the next target, and how exposed the attackers are afterwards.
 */
export function searchShock(view: Situation, side: Side, samples: number, random: Random): Action {
  const start = sampleGame(view, random);

  const scripts = new Recruit();
  const exposure = new Exposure(start, side, new Threats(start, side, ableUnits(start)).units);
  const dice = Array.from({ length: samples }, () => random.fork());

  const aftermath = (action: Action, rolls: Random): number => {
    const game = copyGame(start, rolls.copy());
    const { activation } = game.play;
    const goesOn = (): boolean => game.play.activation === activation;
    applyLegal(game, side, action);
    while (goesOn() && decisionOf(game)!.kind !== 'combat') {
      const [decider] = deciders(game);
      applyLegal(game, decider, scripts.decide(game, decider));
    }
    return (goesOn() ? gainOfAttacks(game) : 0) - WEIGHTS.combatWariness * exposure.of(game);
  };

  const strikes = strikesOpen(start)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, BREADTH)
    .filter(({ gain }) => gain > -Infinity);
  const idle = refusalOf(start, side, PASS) ? -Infinity : -WEIGHTS.combatWariness * exposure.of(start);
  const chosen = best(
    strikes,
    ({ action, gain }) => gain + dice.reduce((sum, rolls) => sum + aftermath(action, rolls), 0) / samples,
    idle,
  );
  return chosen?.action ?? PASS;
}

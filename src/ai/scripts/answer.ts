import type { Side } from '../../battle/index.ts';
import { decisionOf, PASS, type Action, type Situation } from '../../rules/index.ts';
import type { Doctrine } from '../judgement/mission.ts';
import { offhandDoctrine } from '../plan/missions.ts';
import { factsOfActivation } from './activation-facts.ts';
import { advance, fire, followUp, salvo, shock } from './combat.ts';
import { commander, deploy, initiativeTestFor, pick, specialTestFor } from './command.ts';
import { MovementScript } from './movement.ts';
import { orders } from './orders.ts';
import { counterCharge, evade, reactionFire, recoil, square } from './reactions.ts';

/** Answers any decision by script, at once, with exact odds but no search and no dice of its own. */
export function answer(s: Situation, side: Side, doctrine?: Doctrine): Action {
  const step = decisionOf(s)!;
  switch (step.kind) {
    case 'deploy':
      return deploy(s, side);
    case 'orders':
      return orders(s, side, doctrine ?? offhandDoctrine(s, side));
    case 'pick':
      return pick(s, side);
    case 'status':
      return initiativeTestFor(s, side) ?? PASS;
    case 'fire':
      return specialTestFor(s, side) ?? fire(s);
    case 'move':
      // Movement is scripted a whole step at a time, so only a move that the rules require can be left.
      return new MovementScript(s, factsOfActivation(s, side, doctrine ?? offhandDoctrine(s, side)), []).next(
        s,
      );
    case 'combat':
      return shock(s, side);
    case 'salvo':
      return salvo(s);
    case 'evade':
      return evade(s, side);
    case 'square':
      return square(s);
    case 'counterCharge':
      return counterCharge(s);
    case 'reactionFire':
      return reactionFire(s, step.unit);
    case 'recoil':
      return recoil(s, side, step.units);
    case 'advance':
    case 'counterAdvance':
      return advance(s, step);
    case 'breakthrough':
    case 'counterShock':
      return followUp(s, step);
    case 'commander':
      return commander(s, side);
  }
}

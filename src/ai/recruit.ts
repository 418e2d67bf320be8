import type { Side } from '../battle/index.ts';
import { decisionOf, PASS, type Action, type Situation } from '../rules/index.ts';
import { missionFor, type Doctrine } from './judgement/mission.ts';
import type { Player } from './player.ts';
import { brief } from './scripts/briefing.ts';
import { advance, fire, followUp, salvo, shock } from './scripts/combat.ts';
import { commander, deploy, initiativeTestFor, pick, specialTestFor } from './scripts/command.ts';
import { MovementScript } from './scripts/movement.ts';
import { orders } from './scripts/orders.ts';
import { counterCharge, evade, reactionFire, recoil, square } from './scripts/reactions.ts';

/** Gives the actions of one movement step, one at a time, and last a pass. */
export interface Mover {
  next(view: Situation): Action;
}

/** Answers every decision by script, at once, with exact odds but no search and no dice of its own. */
export class Recruit implements Player {
  private movement: { readonly moment: string; readonly script: Mover } | null = null;

  private readonly doctrine: Doctrine;

  constructor(doctrine: Doctrine = missionFor) {
    this.doctrine = doctrine;
  }

  decide(view: Situation, side: Side): Action {
    const step = decisionOf(view)!;
    switch (step.kind) {
      case 'deploy':
        return deploy(view, side);
      case 'orders':
        return orders(view, side);
      case 'pick':
        return pick(view, side);
      case 'status':
        return initiativeTestFor(view, side) ?? PASS;
      case 'fire':
        return specialTestFor(view, side) ?? fire(view);
      case 'move':
        return specialTestFor(view, side) ?? this.movementScript(view, side).next(view);
      case 'combat':
        return shock(view, side);
      case 'salvo':
        return salvo(view);
      case 'evade':
        return evade(view, side);
      case 'square':
        return square(view);
      case 'counterCharge':
        return counterCharge(view);
      case 'reactionFire':
        return reactionFire(view, step.unit);
      case 'recoil':
        return recoil(view, side, step.units);
      case 'advance':
      case 'counterAdvance':
        return advance(view, step);
      case 'breakthrough':
      case 'counterShock':
        return followUp(view, step);
      case 'commander':
        return commander(view, side);
    }
  }

  protected planMovement(view: Situation, side: Side): Mover {
    return new MovementScript(view, brief(view, side, this.doctrine));
  }

  /** One script serves a whole movement step, since the enemy stands still during it. */
  private movementScript(view: Situation, side: Side): Mover {
    const moment = `${view.position.turn} ${view.play.played.length}`;
    if (this.movement?.moment !== moment) this.movement = { moment, script: this.planMovement(view, side) };
    return this.movement.script;
  }
}

// Between actions, the engine pops and plays steps until the one on top of the stack has a choice to offer.

import { SIDES, type Hex, type Marker, type Side } from '../../battle/index.ts';
import { firers } from '../artillery/fire.ts';
import { activate } from '../command/activation.ts';
import { commanderDestinations } from '../command/commanders.ts';
import { pickOptions, rollInitiative } from '../command/initiative.ts';
import { testOptions } from '../command/initiative-test.ts';
import { closeOrders, hasOrdersToGive, NO_ORDERS, sealOrders } from '../command/orders.ts';
import { salvoOptions } from '../command/salvo.ts';
import { hexesOf, unroutedUnits } from '../core/counters.ts';
import { activationOf, isMarked } from '../core/marks.ts';
import { MOVED, type Game, type Situation, type Step } from '../core/state.ts';
import { mayStillMove } from '../movement/step.ts';
import { rally } from '../results/rally.ts';
import { recoil, recoilPaths, stillRecoiling } from '../results/recoil.ts';
import { eliminate } from '../results/run.ts';
import { testCohesion } from '../results/steps.ts';
import { advanceOpenings } from '../shock/advance.ts';
import { endAttack } from '../shock/attack.ts';
import { lapseCharges, mayStillShock } from '../shock/declare.ts';
import { followUpOptions } from '../shock/follow-up.ts';
import { counterChargeTest, evasions, reactingHex, reactionTargets, squareTest } from '../shock/reactions.ts';
import { resolveShock } from '../shock/resolve.ts';
import { beginTurn, drawNext, endTurn, runPhase } from './turn.ts';

/** The hexes whose facing a side chooses before the first turn (1). */
export function deployedHexes(s: Situation, side: Side): Hex[] {
  return hexesOf(s, unroutedUnits(s, side));
}

export function playPicked(game: Game, marker: Marker): void {
  game.cup.splice(game.cup.indexOf(marker), 1);
  activate(game, marker, 'picked');
}

/** Whether the step on top of the stack has something to ask. Routines never have. */
export function offersChoice(s: Situation, step: Step): boolean {
  switch (step.kind) {
    case 'deploy':
      return deployedHexes(s, step.side).length > 0;
    case 'orders':
      return s.play.sealed.includes(false);
    case 'pick':
      return pickOptions(s, step.side).length > 1;
    case 'status':
      return testOptions(s).length > 0;
    case 'fire':
      return firers(s).length > 0;
    case 'move':
      // After the last move the step stays open, so that the move can be taken back before any die is rolled.
      return activationOf(s).units.some((unit) => isMarked(s, unit, MOVED)) || mayStillMove(s);
    case 'combat':
      return mayStillShock(s);
    case 'salvo':
      return salvoOptions(s).units.length > 0;
    case 'evade':
      return evasions(s, s.play.attack!, reactingHex(s)).length > 0;
    case 'square':
      return squareTest(s, s.play.attack!, reactingHex(s)) !== null;
    case 'counterCharge':
      return counterChargeTest(s, s.play.attack!) !== null;
    case 'reactionFire':
      return reactionTargets(s, s.play.attack!, step.unit).length > 0;
    case 'recoil':
      return stillRecoiling(s, step.units).length > 0 && recoilPaths(s, step.units).length > 1;
    case 'advance':
    case 'counterAdvance':
      return advanceOpenings(s, step).length > 0;
    case 'breakthrough':
    case 'counterShock':
      return followUpOptions(s, step).length > 0;
    case 'commander':
      return commanderDestinations(s, step.side).length > 0;
    default:
      return false;
  }
}

/** Plays a step that asks nothing, already off the stack. */
function playStep(game: Game, step: Step): void {
  switch (step.kind) {
    case 'turn':
      beginTurn(game, step.turn);
      for (const side of SIDES) if (!hasOrdersToGive(game, side)) sealOrders(game, side, NO_ORDERS);
      break;
    case 'orders':
      closeOrders(game);
      break;
    case 'initiative': {
      const side = rollInitiative(game);
      if (side !== null) game.play.stack.push({ kind: 'pick', side });
      break;
    }
    case 'pick':
      for (const marker of pickOptions(game, step.side)) playPicked(game, marker);
      break;
    case 'draw':
      drawNext(game);
      break;
    case 'resolve':
      resolveShock(game);
      break;
    case 'recoil': {
      const units = stillRecoiling(game, step.units);
      const [path] = units.length > 0 ? recoilPaths(game, units) : [];
      if (path) recoil(game, units, path);
      else for (const unit of units) eliminate(game, unit, 'noRecoil');
      break;
    }
    case 'cohesion':
      testCohesion(game, stillRecoiling(game, step.units), 'shock');
      break;
    case 'endAttack':
      endAttack(game);
      break;
    case 'rally':
      rally(game);
      game.play.activation = null;
      break;
    case 'run':
      runPhase(game);
      break;
    case 'endTurn':
      endTurn(game);
      break;
    default:
  }
}

/** Plays on until a player has something to decide, or the game is over. */
export function settle(game: Game): void {
  const { stack } = game.play;
  while (stack.length > 0) {
    const step = stack[stack.length - 1];
    if (step.kind === 'combat') lapseCharges(game);
    if (offersChoice(game, step)) return;
    stack.pop();
    playStep(game, step);
  }
}

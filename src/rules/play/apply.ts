import type { Side } from '../../battle/index.ts';
import { fire } from '../artillery/fire.ts';
import { moveCommander } from '../command/commanders.ts';
import { takeInitiativeTest } from '../command/initiative-test.ts';
import { sealOrders } from '../command/orders.ts';
import { fireSalvo } from '../command/salvo.ts';
import type { Action } from '../core/actions.ts';
import { unitsIn } from '../core/cells.ts';
import { change } from '../core/changes.ts';
import { ascending } from '../core/lists.ts';
import type { Refusal } from '../core/refusals.ts';
import type { Decision, Game } from '../core/state.ts';
import { charge } from '../movement/charge.ts';
import { move } from '../movement/move.ts';
import { formSquare } from '../movement/square.ts';
import { recoil } from '../results/recoil.ts';
import { advance } from '../shock/advance.ts';
import { declareShock } from '../shock/attack.ts';
import { followUp } from '../shock/follow-up.ts';
import { counterCharge, evade, fireInReaction, formSquareInHaste } from '../shock/reactions.ts';
import { refusalOf } from './check.ts';
import { decisionOf } from './decision.ts';
import { playPicked, settle } from './settle.ts';
import { resign } from './turn.ts';

/** The steps that take any number of actions; every other is answered once. */
function staysOpen({ kind }: Decision): boolean {
  return (
    kind === 'move' ||
    kind === 'combat' ||
    kind === 'fire' ||
    kind === 'status' ||
    kind === 'orders' ||
    kind === 'deploy'
  );
}

function carryOut(game: Game, step: Decision, side: Side, action: Action): void {
  switch (action.type) {
    case 'face': {
      const { hex, facing } = action;
      return change(game, { type: 'faced', hex, units: unitsIn(game.position, hex), facing });
    }
    case 'orders':
      return sealOrders(game, side, action);
    case 'pick':
      return playPicked(game, action.marker);
    case 'test':
      return takeInitiativeTest(game, action.unit);
    case 'fire':
      return (step.kind === 'fire' ? fire : fireInReaction)(game, action.unit, action.target);
    case 'move':
      return move(game, action);
    case 'charge':
      return charge(game, action);
    case 'square':
      return step.kind === 'move' ? formSquare(game, action.hex) : formSquareInHaste(game, action.hex);
    case 'shock':
      if (step.kind !== 'breakthrough' && step.kind !== 'counterShock')
        return declareShock(game, action.units, action.target);
      return followUp(game, step, action.units, action.target);
    case 'salvo':
      return fireSalvo(game, action.units);
    case 'evade':
      if (step.kind === 'evade') evade(game, step.hex ?? game.play.attack!.target, action.to, action.facing);
      return;
    case 'counterCharge':
      return counterCharge(game);
    case 'recoil':
      if (step.kind === 'recoil') recoil(game, step.units, [...action.path]);
      return;
    case 'advance':
      if (step.kind === 'advance' || step.kind === 'counterAdvance') advance(game, step, action);
      return;
    case 'commander':
      return moveCommander(game, side, action.to);
    case 'resign':
      return resign(game, side);
    case 'pass':
  }
}

/** Plays an action that is known to be legal, and all that follows from it up to the next decision. */
export function applyLegal(game: Game, side: Side, action: Action): void {
  const step = decisionOf(game)!;
  if (action.type === 'pass' || !staysOpen(step)) game.play.stack.pop();
  // Units test and run in the order of their ids, however the action lists them.
  const several = 'units' in action && action.units.length > 1;
  carryOut(game, step, side, several ? { ...action, units: ascending(action.units) } : action);
  settle(game);
}

/** Plays an action, or returns why it is refused and changes nothing. */
export function apply(game: Game, side: Side, action: Action): Refusal | null {
  const refusal = refusalOf(game, side, action);
  if (!refusal) applyLegal(game, side, action);
  return refusal;
}

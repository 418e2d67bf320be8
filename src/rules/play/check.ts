import type { Side } from '../../battle/index.ts';
import { whyNotFire } from '../artillery/fire.ts';
import { commanderCanReach } from '../command/commanders.ts';
import { whyNotTest } from '../command/initiative-test.ts';
import { pickOptions } from '../command/initiative.ts';
import { whyNotOrders } from '../command/orders.ts';
import { whyNotSalvo } from '../command/salvo.ts';
import type { Action } from '../core/actions.ts';
import { isHeldBy } from '../core/cells.ts';
import { sameList } from '../core/lists.ts';
import { refusal, type Reason, type Refusal } from '../core/refusals.ts';
import { WAITING, type Decision, type Situation } from '../core/state.ts';
import { whyNotCharge } from '../movement/charge.ts';
import { whyNotMove } from '../movement/move.ts';
import { whyNotSquare } from '../movement/square.ts';
import { whyNotEndMovement } from '../movement/step.ts';
import { recoilPaths } from '../results/recoil.ts';
import { whyNotAdvance } from '../shock/advance.ts';
import { whyNotEndCombat, whyNotShock } from '../shock/declare.ts';
import { mustPursue, whyNotFollowUp } from '../shock/follow-up.ts';
import { evasions, reactingHex, reactionTargets } from '../shock/reactions.ts';
import { decisionOf, isDeciding } from './decision.ts';
import { isWellFormed } from './well-formed.ts';

function whyNotPass(s: Situation, step: Decision): Reason | null {
  switch (step.kind) {
    case 'orders':
    case 'pick':
      return 'wrongStep';
    case 'move':
      return whyNotEndMovement(s);
    case 'combat':
      return whyNotEndCombat(s);
    case 'recoil':
      return 'badRecoil';
    case 'advance':
      return step.after === 'evasion' ? null : 'mustAdvance';
    case 'breakthrough':
      return mustPursue(s, step) ? 'mustPursue' : null;
    case 'commander':
      return s.position.commander[step.side] === WAITING ? 'commanderMustEnter' : null;
    default:
      return null;
  }
}

function unless(allowed: boolean, reason: Reason): Reason | null {
  return allowed ? null : reason;
}

function whyNot(s: Situation, step: Decision, side: Side, action: Action): Reason | null {
  const { attack } = s.play;
  switch (action.type) {
    case 'resign':
      return null;
    case 'pass':
      return whyNotPass(s, step);
    case 'face':
      return step.kind === 'deploy'
        ? unless(isHeldBy(s.position, action.hex, side), 'notYourStack')
        : 'wrongStep';
    case 'orders':
      return step.kind === 'orders' ? whyNotOrders(s, side, action) : 'wrongStep';
    case 'pick':
      return step.kind === 'pick'
        ? unless(pickOptions(s, side).includes(action.marker), 'markerNotPickable')
        : 'wrongStep';
    case 'test':
      return s.play.activation ? whyNotTest(s, action.unit) : 'wrongStep';
    case 'fire':
      if (step.kind === 'fire') return whyNotFire(s, action.unit, action.target);
      if (step.kind !== 'reactionFire') return 'wrongStep';
      return unless(
        action.unit === step.unit && reactionTargets(s, attack!, step.unit).includes(action.target),
        'reactionTarget',
      );
    case 'move':
      return step.kind === 'move' ? whyNotMove(s, action) : 'wrongStep';
    case 'charge':
      return step.kind === 'move' ? whyNotCharge(s, action) : 'wrongStep';
    case 'square':
      if (step.kind === 'move') return whyNotSquare(s, action.hex);
      return step.kind === 'square' ? unless(action.hex === reactingHex(s), 'cannotFormSquare') : 'wrongStep';
    case 'shock':
      if (step.kind === 'combat') return whyNotShock(s, action.units, action.target);
      if (step.kind !== 'breakthrough' && step.kind !== 'counterShock') return 'wrongStep';
      return whyNotFollowUp(s, step, action.units, action.target);
    case 'salvo':
      return step.kind === 'salvo' ? whyNotSalvo(s, action.units) : 'wrongStep';
    case 'evade':
      if (step.kind !== 'evade') return 'wrongStep';
      return unless(
        evasions(s, attack!, reactingHex(s)).some((path) => path.at(-1) === action.to),
        'cannotEvade',
      );
    case 'counterCharge':
      return unless(step.kind === 'counterCharge', 'wrongStep');
    case 'recoil':
      if (step.kind !== 'recoil') return 'wrongStep';
      return unless(
        recoilPaths(s, step.units).some((path) => sameList(path, action.path)),
        'badRecoil',
      );
    case 'advance':
      if (step.kind !== 'advance' && step.kind !== 'counterAdvance') return 'wrongStep';
      return whyNotAdvance(s, step, action);
    case 'commander':
      if (step.kind !== 'commander') return 'wrongStep';
      return unless(commanderCanReach(s, side, action.to), 'commanderCannotReach');
  }
}

/** Why a side may not take this action now, or null if it may. Changes nothing. */
export function refusalOf(s: Situation, side: Side, action: Action): Refusal | null {
  const decision = decisionOf(s);
  let reason: Reason | null;
  if (!isWellFormed(s.battle, action)) reason = 'malformed';
  else if (!decision) reason = 'gameOver';
  else if (!isDeciding(s, side) && action.type !== 'resign') reason = 'notYourDecision';
  else reason = whyNot(s, decision, side, action);
  return reason && refusal(reason);
}

import isEqual from 'fast-deep-equal';
import type { Proposal } from '../../../ai/subordinates/subordinate.ts';
import type { Side } from '../../../battle/index.ts';
import {
  activationKey,
  deciders,
  decisionOf,
  type Action,
  type Decision,
  type Situation,
} from '../../../rules/index.ts';

/** The player's approval of a proposal, its dice included. It lets the subordinate play on without asking again. */
export interface Approval {
  /** At a shared screen, the other player's reactions come within the same activation. */
  readonly side: Side;
  readonly activation: string;
  /**
   * The step that it is limited to; null for the whole activation. Approving a test or a shot does not
   * approve moves yet unseen.
   */
  readonly step: Decision['kind'] | null;
  readonly rolls: readonly Action[];
}

export function approvalOf(s: Situation, { gesture, rolls }: Proposal): Approval {
  const { kind } = decisionOf(s)!;
  const isLast = (kind === 'move' || kind === 'combat') && gesture[0].type !== 'test';
  return { side: deciders(s)[0], activation: activationKey(s), step: isLast ? null : kind, rolls };
}

/** Whether the game is still in the activation, and the step, for which the approval was given. */
export function isInForce(approval: Approval | null, s: Situation): approval is Approval {
  const isOwn = approval?.activation === activationKey(s) && deciders(s).includes(approval.side);
  return isOwn && [null, decisionOf(s)?.kind].includes(approval.step);
}

/** Two attacks on one hex count as the same, since earlier dice may change who takes part. */
function isAlike(one: Action, other: Action): boolean {
  if (one.type === 'shock') return other.type === 'shock' && one.target === other.target;
  return isEqual(one, other);
}

/**
 * Whether a new proposal needs no new approval: the player has seen it, or it follows from an attack that he
 * approved.
 */
export function isApproved(approval: Approval, s: Situation, { gesture: [action] }: Proposal): boolean {
  if (s.play.attack) return approval.step === null;
  const rolls = action.type === 'test' || action.type === 'fire' || action.type === 'shock';
  if (rolls) return approval.rolls.some((roll) => isAlike(roll, action));
  return approval.step === null || (action.type === 'pass' && approval.step !== 'move');
}

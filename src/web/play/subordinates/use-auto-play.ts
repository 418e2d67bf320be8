import { useEffect, useRef, useState } from 'preact/hooks';
import type { Handover } from '../../../ai/subordinates/handover.ts';
import type { Proposal } from '../../../ai/subordinates/subordinate.ts';
import { activationKey, decisionOf } from '../../../rules/index.ts';
import { ACTION_DISPLAY_MS } from '../computer/use-computer.ts';
import { finalityOf } from '../decisions/finality.ts';
import { select } from '../decisions/offer.ts';
import type { Session } from '../session/session.ts';
import { approvalOf, isApproved, isInForce, type Approval } from './approval.ts';
import { responseTo } from './offers.ts';
import type { ProposalState } from './use-proposal.ts';

/** Online, a gesture is dropped while another is on its way, so it is made again after this many milliseconds. */
const RETRY = 1000;

export interface AutoPlay {
  /** A subordinate has the decision, and the player is not asked. */
  readonly isOn: boolean;
  /** Plays the proposal, and all that it foresees. */
  readonly goAhead: (proposal: Proposal) => void;
  /** Makes the subordinate only propose for the rest of this activation, or he would at once repeat what was undone. */
  readonly halt: () => void;
  readonly resume: () => void;
}

/**
 * Plays the proposals that need no click: those approved, and those of a formation left alone. `isHeld` while
 * the player edits missions.
 */
export function useAutoPlay(
  session: Session,
  handover: Handover | null,
  proposal: ProposalState['proposal'],
  isHeld: boolean,
): AutoPlay {
  const { shown, deciding, refusal, opponent, news } = session;
  const [approval, setApproval] = useState<Approval | null>(null);
  const [halted, setHalted] = useState<string | null>(null);
  const speed = opponent?.speed ?? 'follow';
  const made = typeof proposal === 'object' ? proposal : null;

  /** A proposal not to test or not to fire is played unasked, so long as it can be undone. */
  const isPassedOver = (): boolean =>
    handover!.reports.length === 0 &&
    made?.gesture[0].type === 'pass' &&
    ['status', 'fire'].includes(decisionOf(shown)!.kind) &&
    deciding!.context.selection.units.length === 0 &&
    finalityOf(deciding!.context, responseTo(made), deciding!.orders) === 'open';
  const isFree =
    handover !== null &&
    !isHeld &&
    (!session.isUnderLimits || isInForce(approval, shown)) &&
    !refusal &&
    halted !== activationKey(shown) &&
    (made !== null || proposal === 'thinking');
  const isApprovedNow =
    isFree && isInForce(approval, shown) && handover.isWhole && (!made || isApproved(approval, shown, made));
  const isOn = isFree && (isApprovedNow || (handover.isAlone && speed !== 'pause') || isPassedOver());

  const latest = useRef(session);
  latest.current = session;
  /** Stops for a new oversight, as End step does, since the player is responsible for what he accepts. */
  const playAccepted = (accepted: Proposal): void => {
    const { deciding: at, respond } = latest.current;
    const isLastChance = accepted.moves.length === 0 && ['move', 'combat'].includes(decisionOf(shown)!.kind);
    if (!isLastChance || !at?.pointOut?.().length) return respond(responseTo(accepted));
    setApproval(null);
    respond(select({ stopped: true }));
  };
  useEffect(() => {
    if (!isOn || !made) return undefined;
    const play = (): void => {
      timer = setTimeout(play, RETRY);
      if (isApprovedNow) playAccepted(made);
      else latest.current.respond(responseTo(made));
    };
    // What has just happened stays on screen for a while, as the computer's moves do.
    const isQuiet =
      news.length === 0 || (made.gesture[0].type === 'pass' && !isApprovedNow && !handover.isAlone);
    let timer = setTimeout(play, isQuiet ? 0 : ACTION_DISPLAY_MS[speed === 'pause' ? 'follow' : speed]);
    return () => clearTimeout(timer);
  }, [isOn, made]);

  return {
    isOn,
    goAhead: (accepted) => {
      setApproval(approvalOf(shown, accepted));
      playAccepted(accepted);
    },
    halt: () => {
      setApproval(null);
      setHalted(activationKey(shown));
    },
    resume: () => {
      setApproval(null);
      setHalted(null);
    },
  };
}

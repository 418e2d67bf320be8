import { useEffect, useRef, useState } from 'preact/hooks';
import type { Handover } from '../../../ai/subordinates/handover.ts';
import type { Proposal } from '../../../ai/subordinates/subordinate.ts';
import { activationKey, decisionOf } from '../../../rules/index.ts';
import { LINGER } from '../computer/use-computer.ts';
import { finalityOf } from '../decisions/finality.ts';
import { select } from '../decisions/offer.ts';
import type { Session } from '../session/use-session.ts';
import { consentTo, covers, holds, type Consent } from './consent.ts';
import { responseTo } from './offers.ts';
import type { Proposing } from './use-proposal.ts';

/** Online, a gesture is dropped while another is on its way, so it is made again after this many milliseconds. */
const RETRY = 1000;

export interface Acting {
  /** A subordinate has the decision, and the player is not asked. */
  readonly isOn: boolean;
  /** Plays the proposal, and all that it foresees. */
  readonly goAhead: (proposal: Proposal) => void;
  /** After an undo he only proposes, or he would do the same again at once. */
  readonly halt: () => void;
  readonly resume: () => void;
}

/** Plays what needs no word from the player. `isHeld` while the player is busy with his missions. */
export function useActing(
  session: Session,
  handover: Handover | null,
  proposal: Proposing['proposal'],
  isHeld: boolean,
): Acting {
  const { shown, deciding, refusal, opponent, news } = session;
  const [consent, setConsent] = useState<Consent | null>(null);
  const [halted, setHalted] = useState<string | null>(null);
  const pace = opponent?.pace ?? 'follow';
  const made = typeof proposal === 'object' ? proposal : null;

  /** A test that he does not take or a shot that he does not fire is passed over, so long as Undo brings it back. */
  const isPassedOver = (): boolean =>
    handover!.reports.length === 0 &&
    made?.gesture[0].type === 'pass' &&
    ['status', 'fire'].includes(decisionOf(shown)!.kind) &&
    deciding!.context.selection.units.length === 0 &&
    finalityOf(deciding!.context, responseTo(made), deciding!.orders) === 'open';
  const isFree =
    handover !== null &&
    !isHeld &&
    (!session.isUnderLimits || holds(consent, shown)) &&
    !refusal &&
    halted !== activationKey(shown) &&
    (made !== null || proposal === 'thinking');
  const isTold =
    isFree && holds(consent, shown) && handover.isWhole && (!made || covers(consent, shown, made));
  const isOn = isFree && (isTold || (handover.isAlone && pace !== 'pause') || isPassedOver());

  const latest = useRef(session);
  latest.current = session;
  /** The player answers for what he accepts, so an oversight stops it would stop End step. */
  const playAccepted = (accepted: Proposal): void => {
    const { deciding: at, respond } = latest.current;
    const isLastChance = accepted.moves.length === 0 && ['move', 'combat'].includes(decisionOf(shown)!.kind);
    if (!isLastChance || !at?.pointOut?.().length) return respond(responseTo(accepted));
    setConsent(null);
    respond(select({ stopped: true }));
  };
  useEffect(() => {
    if (!isOn || !made) return undefined;
    const play = (): void => {
      timer = setTimeout(play, RETRY);
      if (isTold) playAccepted(made);
      else latest.current.respond(responseTo(made));
    };
    // What has just happened stays on screen for a while, as the computer's moves do.
    const isQuiet = news.length === 0 || (made.gesture[0].type === 'pass' && !isTold && !handover.isAlone);
    let timer = setTimeout(play, isQuiet ? 0 : LINGER[pace === 'pause' ? 'follow' : pace]);
    return () => clearTimeout(timer);
  }, [isOn, made]);

  return {
    isOn,
    goAhead: (accepted) => {
      setConsent(consentTo(shown, accepted));
      playAccepted(accepted);
    },
    halt: () => {
      setConsent(null);
      setHalted(activationKey(shown));
    },
    resume: () => {
      setConsent(null);
      setHalted(null);
    },
  };
}

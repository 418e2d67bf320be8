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

/** A player's word to go ahead with a proposal, dice and all. */
export interface Consent {
  /** At a shared screen, the other player's reactions come within the same activation. */
  readonly side: Side;
  readonly activation: string;
  /** That of a test or a shot ends with its step, since the moves have yet to be seen. */
  readonly step: Decision['kind'] | null;
  readonly rolls: readonly Action[];
}

export function consentTo(s: Situation, { gesture, rolls }: Proposal): Consent {
  const { kind } = decisionOf(s)!;
  const isLast = (kind === 'move' || kind === 'combat') && gesture[0].type !== 'test';
  return { side: deciders(s)[0], activation: activationKey(s), step: isLast ? null : kind, rolls };
}

/** Whether the game is still where this consent holds. */
export function holds(consent: Consent | null, s: Situation): consent is Consent {
  const isOwn = consent?.activation === activationKey(s) && deciders(s).includes(consent.side);
  return isOwn && [null, decisionOf(s)?.kind].includes(consent.step);
}

/** The dice may change who takes part in an attack, but not what it is for. */
function isAlike(one: Action, other: Action): boolean {
  if (one.type === 'shock') return other.type === 'shock' && one.target === other.target;
  return isEqual(one, other);
}

/** Whether the player has already seen what is now proposed, or it only follows from an attack that he has. */
export function covers(consent: Consent, s: Situation, { gesture: [action] }: Proposal): boolean {
  if (s.play.attack) return consent.step === null;
  const rolls = action.type === 'test' || action.type === 'fire' || action.type === 'shock';
  if (rolls) return consent.rolls.some((roll) => isAlike(roll, action));
  return consent.step === null || (action.type === 'pass' && consent.step !== 'move');
}

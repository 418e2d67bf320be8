import isEqual from 'fast-deep-equal';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Handover } from '../../../ai/subordinates/handover.ts';
import type { Proposal, ProposalRequest } from '../../../ai/subordinates/subordinate.ts';
import { activationKey, decisionOf, type Action, type GameEvent, type View } from '../../../rules/index.ts';
import { ComputerWorker } from '../computer/computer-worker.ts';

export interface Proposing {
  /** Null if there is none to make. */
  readonly proposal: Proposal | 'thinking' | 'failed' | null;
  /** The player has changed it. */
  readonly isAdjusted: boolean;
  readonly leaveOut: (move: Action) => void;
  readonly startAgain: () => void;
}

/** The moves first proposed for a step, which stay as they are while the player adjusts the rest. */
interface Draft {
  readonly key: string;
  readonly moves: readonly Action[];
  readonly count: number;
  /** How many events there had been. An undo past them frees units that the draft took as moved. */
  readonly since: number;
}

function keyOf(view: View, { formations, delegations }: Handover): string {
  const missions = formations.map((formation) => delegations.get(formation)!.mission);
  return JSON.stringify([activationKey(view), formations, missions.map((each) => [each?.kind, each?.hex])]);
}

/** Asks the subordinates, in a worker of their own that starts when they are first needed. */
export function useProposal(
  view: View | null,
  handover: Handover | null,
  events: readonly GameEvent[],
): Proposing {
  const thread = useRef<ComputerWorker | null>(null);
  useEffect(() => () => thread.current?.end(), []);
  const draft = useRef<Draft | null>(null);
  const [adjustments, adjust] = useState(0);
  const key = view && handover && keyOf(view, handover);
  const question = useMemo(() => ({}), [view, key, adjustments]);
  const [answer, setAnswer] = useState<{ to: object; proposal: Proposal | 'failed' | null } | null>(null);

  /** A worker that the browser has ended is replaced, once for each question. */
  const ask = async (at: View, request: ProposalRequest): Promise<Proposal | 'failed' | null> => {
    for (let tries = 0; tries < 2; tries++) {
      if (!thread.current || thread.current.state === 'ended') thread.current = new ComputerWorker(at, '');
      const reply = await thread.current.propose(at, events, request);
      if (reply) return reply.proposal;
    }
    return 'failed';
  };

  useEffect(() => {
    if (!key) return undefined;
    let isWanted = true;
    const isMoving = decisionOf(view)!.kind === 'move';
    // Before the movement step, a test or a shot may yet change what the units can do.
    if (
      draft.current?.key !== key ||
      events.length < draft.current.since ||
      ['status', 'fire'].includes(decisionOf(view)!.kind)
    )
      draft.current = null;
    void ask(view, { delegations: handover.delegations, proposed: draft.current?.moves ?? null })
      .catch(() => 'failed' as const)
      .then((proposal) => {
        if (!isWanted) return;
        if (isMoving && proposal !== 'failed' && proposal?.gesture[0].type !== 'test')
          draft.current ??= {
            key,
            moves: proposal?.moves ?? [],
            count: proposal?.moves.length ?? 0,
            since: events.length,
          };
        setAnswer({ to: question, proposal });
      });
    return () => void (isWanted = false);
  }, [question]);

  const change = (next: Draft | null): void => {
    draft.current = next;
    adjust((count) => count + 1);
  };
  const current = draft.current?.key === key ? draft.current : null;
  const proposal = !key ? null : answer?.to === question ? answer.proposal : 'thinking';
  const left = typeof proposal === 'object' ? (proposal?.moves.length ?? 0) : 0;
  return {
    proposal,
    isAdjusted:
      current !== null && (current.moves.length < current.count || (left > 0 && left < current.count)),
    leaveOut: (move) => {
      const moves = current?.moves.filter((other) => !isEqual(other, move));
      if (moves) change({ ...current!, moves });
    },
    startAgain: () => change(null),
  };
}

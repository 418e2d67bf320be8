import isEqual from 'fast-deep-equal';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Handover } from '../../../ai/subordinates/handover.ts';
import type { Proposal, ProposalRequest } from '../../../ai/subordinates/subordinate.ts';
import { activationKey, decisionOf, type Action, type GameEvent, type View } from '../../../rules/index.ts';
import { ComputerWorker } from '../computer/computer-worker.ts';

export interface ProposalState {
  /** Null if there is none to make. */
  readonly proposal: Proposal | 'thinking' | 'failed' | null;
  /** The player has changed it. */
  readonly isAdjusted: boolean;
  readonly leaveOut: (move: Action) => void;
  readonly startAgain: () => void;
}

/** The moves first proposed for a step, which stay as they are while the player adjusts the rest. */
interface KeptMoves {
  readonly key: string;
  readonly moves: readonly Action[];
  readonly count: number;
  /**
   * The event count when they were proposed. An undo to before then frees other units, so the moves are
   * proposed afresh.
   */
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
): ProposalState {
  const worker = useRef<ComputerWorker | null>(null);
  useEffect(() => () => worker.current?.end(), []);
  const kept = useRef<KeptMoves | null>(null);
  const [adjustments, adjust] = useState(0);
  const key = view && handover && keyOf(view, handover);
  const question = useMemo(() => ({}), [view, key, adjustments]);
  const [answer, setAnswer] = useState<{ to: object; proposal: Proposal | 'failed' | null } | null>(null);

  /** A worker that the browser has ended is replaced, once for each question. */
  const ask = async (at: View, request: ProposalRequest): Promise<Proposal | 'failed' | null> => {
    for (let tries = 0; tries < 2; tries++) {
      if (!worker.current || worker.current.state === 'ended') worker.current = new ComputerWorker(at, '');
      const reply = await worker.current.propose(at, events, request);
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
      kept.current?.key !== key ||
      events.length < kept.current.since ||
      ['status', 'fire'].includes(decisionOf(view)!.kind)
    )
      kept.current = null;
    void ask(view, { delegations: handover.delegations, proposed: kept.current?.moves ?? null })
      .catch(() => 'failed' as const)
      .then((proposal) => {
        if (!isWanted) return;
        if (isMoving && proposal !== 'failed' && proposal?.gesture[0].type !== 'test')
          kept.current ??= {
            key,
            moves: proposal?.moves ?? [],
            count: proposal?.moves.length ?? 0,
            since: events.length,
          };
        setAnswer({ to: question, proposal });
      });
    return () => void (isWanted = false);
  }, [question]);

  const change = (next: KeptMoves | null): void => {
    kept.current = next;
    adjust((count) => count + 1);
  };
  const current = kept.current?.key === key ? kept.current : null;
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

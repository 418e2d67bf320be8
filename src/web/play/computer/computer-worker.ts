import { wrap, type Remote } from 'comlink';
import type { Level } from '../../../ai/index.ts';
import type { Proposal, ProposalRequest } from '../../../ai/subordinates/subordinate.ts';
import type { BySide, Side } from '../../../battle/index.ts';
import { keptOf } from '../../../record/index.ts';
import { freshSeed, refusalOf, type Action, type GameEvent, type View } from '../../../rules/index.ts';
import type { WorkerApi, EventsSince, BareView } from './worker.ts';
import WorkerScript from './worker.ts?worker';

export interface WorkerQuestion {
  readonly level: Level;
  readonly view: View;
  readonly side: Side;
  /** The events that the side has seen. */
  readonly events: readonly GameEvent[];
  /** True to play a computer's seat, false to advise a person. */
  readonly seated: boolean;
}

function bareViewOf({ position, play, secrets, side }: View): BareView {
  return { position, play, secrets, side };
}

/**
 * The page's handle on one Web Worker. A browser may kill a worker without any event, so the worker holds a
 * Web Lock that the page waits for: getting the lock means that the worker has died.
 */
export class ComputerWorker {
  /** `watched` once it holds its lock; `unwatched` where there are no locks, as over plain HTTP. */
  state: 'starting' | 'watched' | 'unwatched' | 'ended' = 'starting';
  private readonly worker = new WorkerScript();
  private readonly api: Promise<Remote<WorkerApi>>;
  private readonly waiting = new Set<(answer: null) => void>();
  /** By side: the events that the worker has, so that it is sent only the new ones. */
  private readonly told: BySide<readonly GameEvent[]> = [[], []];

  constructor({ battle, scenario }: View, seed: string) {
    this.worker.addEventListener('error', () => this.end());
    this.api = new (wrap<typeof WorkerApi>(this.worker))(battle.data, scenario.id, seed).then(async (api) => {
      const lock = `quatre-bras-worker ${freshSeed()}`;
      const isHeld = await api.holdLock(lock);
      if (isHeld) void navigator.locks.request(lock, () => this.end());
      if (this.state === 'starting') this.state = isHeld ? 'watched' : 'unwatched';
      return api;
    });
  }

  /** A legal action, or null once the worker has ended. One that throws or answers wrongly is ended. */
  ask({ level, view, side, events, seated }: WorkerQuestion): Promise<Action | null> {
    return this.put(side, events, async (api, news) => {
      const action: Action = await api.decide(level, bareViewOf(view), side, news, seated);
      return refusalOf(view, side, action) ? null : action;
    });
  }

  /** What the subordinates of the view's side propose, or null once the worker has ended. */
  propose(
    view: View,
    events: readonly GameEvent[],
    request: ProposalRequest,
  ): Promise<{ proposal: Proposal | null } | null> {
    const side = view.side!;
    return this.put(side, events, async (api, news) => {
      const proposal: Proposal | null = await api.propose(bareViewOf(view), side, news, request);
      return proposal && refusalOf(view, side, proposal.gesture[0]) ? null : { proposal };
    });
  }

  end(): void {
    this.state = 'ended';
    this.worker.terminate();
    for (const resolve of this.waiting) resolve(null);
  }

  /** Calls the worker with the events that it lacks. It is ended if `call` throws, or gives null for a wrong answer. */
  private put<Answer>(
    side: Side,
    events: readonly GameEvent[],
    call: (api: Remote<WorkerApi>, news: EventsSince) => Promise<Answer | null>,
  ): Promise<Answer | null> {
    const kept = keptOf(this.told[side], events);
    this.told[side] = events;
    return new Promise((resolve) => {
      this.waiting.add(resolve);
      this.api
        .then((api) => call(api, { kept, added: events.slice(kept) }))
        .then((answer) => (answer ? resolve(answer) : this.end()))
        .catch(() => this.end())
        .finally(() => this.waiting.delete(resolve));
    });
  }
}

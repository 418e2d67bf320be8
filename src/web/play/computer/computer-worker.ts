import { wrap, type Remote } from 'comlink';
import type { Level } from '../../../ai/index.ts';
import type { Proposal, ProposalRequest } from '../../../ai/subordinates/subordinate.ts';
import type { BySide, Side } from '../../../battle/index.ts';
import { keptOf } from '../../../record/index.ts';
import { freshSeed, refusalOf, type Action, type GameEvent, type View } from '../../../rules/index.ts';
import type { Mind, EventsSince, BareView } from './worker.ts';
import MindWorker from './worker.ts?worker';

export interface WorkerQuestion {
  readonly level: Level;
  readonly view: View;
  readonly side: Side;
  /** Those that the side has seen. */
  readonly events: readonly GameEvent[];
  readonly seated: boolean;
}

function bareViewOf({ position, play, secrets, side }: View): BareView {
  return { position, play, secrets, side };
}

/** One worker. The browser may end it without a word, so it holds a lock, which passes to the page when it ends. */
export class ComputerWorker {
  /** `unwatched` where there are no locks, as over plain HTTP. */
  state: 'starting' | 'watched' | 'unwatched' | 'ended' = 'starting';
  private readonly worker = new MindWorker();
  private readonly mind: Promise<Remote<Mind>>;
  private readonly waiting = new Set<(answer: null) => void>();
  /** By side: the events that the worker has, so that it is sent only the new ones. */
  private readonly told: BySide<readonly GameEvent[]> = [[], []];

  constructor({ battle, scenario }: View, seed: string) {
    this.worker.addEventListener('error', () => this.end());
    this.mind = new (wrap<typeof Mind>(this.worker))(battle.data, scenario.id, seed).then(async (mind) => {
      const lock = `quatre-bras-worker ${freshSeed()}`;
      const isHeld = await mind.hold(lock);
      if (isHeld) void navigator.locks.request(lock, () => this.end());
      if (this.state === 'starting') this.state = isHeld ? 'watched' : 'unwatched';
      return mind;
    });
  }

  /** A legal action, or null once the worker has ended. One that throws or answers wrongly is ended. */
  ask({ level, view, side, events, seated }: WorkerQuestion): Promise<Action | null> {
    return this.put(side, events, async (mind, news) => {
      const action: Action = await mind.decide(level, bareViewOf(view), side, news, seated);
      return refusalOf(view, side, action) ? null : action;
    });
  }

  /** What the subordinates of the view's side propose; null, likewise, once the worker has ended. */
  propose(
    view: View,
    events: readonly GameEvent[],
    request: ProposalRequest,
  ): Promise<{ proposal: Proposal | null } | null> {
    const side = view.side!;
    return this.put(side, events, async (mind, news) => {
      const proposal: Proposal | null = await mind.propose(bareViewOf(view), side, news, request);
      return proposal && refusalOf(view, side, proposal.gesture[0]) ? null : { proposal };
    });
  }

  end(): void {
    this.state = 'ended';
    this.worker.terminate();
    for (const resolve of this.waiting) resolve(null);
  }

  /** `call` gives null for a wrong answer. */
  private put<Answer>(
    side: Side,
    events: readonly GameEvent[],
    call: (mind: Remote<Mind>, news: EventsSince) => Promise<Answer | null>,
  ): Promise<Answer | null> {
    const kept = keptOf(this.told[side], events);
    this.told[side] = events;
    return new Promise((resolve) => {
      this.waiting.add(resolve);
      this.mind
        .then((mind) => call(mind, { kept, added: events.slice(kept) }))
        .then((answer) => (answer ? resolve(answer) : this.end()))
        .catch(() => this.end())
        .finally(() => this.waiting.delete(resolve));
    });
  }
}

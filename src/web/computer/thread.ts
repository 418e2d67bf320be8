import { wrap, type Remote } from 'comlink';
import type { Level } from '../../ai/index.ts';
import type { BySide, Side } from '../../battle/index.ts';
import { keptOf } from '../../record/index.ts';
import { freshSeed, refusalOf, type Action, type GameEvent, type View } from '../../rules/index.ts';
import type { Mind, Sight } from './worker.ts';

export interface Question {
  readonly level: Level;
  readonly view: View;
  readonly side: Side;
  /** Those that the side has seen. */
  readonly events: readonly GameEvent[];
  readonly seated: boolean;
}

function sightOf({ position, play, secrets, side }: View): Sight {
  return { position, play, secrets, side };
}

/** One worker. The browser may end it without a word, so it holds a lock, which passes to the page when it ends. */
export class Thread {
  /** `unwatched` where there are no locks, as over plain HTTP. */
  state: 'starting' | 'watched' | 'unwatched' | 'ended' = 'starting';
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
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
  ask({ level, view, side, events, seated }: Question): Promise<Action | null> {
    const kept = keptOf(this.told[side], events);
    this.told[side] = events;
    return new Promise((resolve) => {
      this.waiting.add(resolve);
      this.mind
        .then<Action>(async (mind) =>
          mind.decide(level, sightOf(view), side, { kept, added: events.slice(kept) }, seated),
        )
        .then((action) => (refusalOf(view, side, action) ? this.end() : resolve(action)))
        .catch(() => this.end())
        .finally(() => this.waiting.delete(resolve));
    });
  }

  end(): void {
    this.state = 'ended';
    this.worker.terminate();
    for (const resolve of this.waiting) resolve(null);
  }
}

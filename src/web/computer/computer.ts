import { wrap, type Remote } from 'comlink';
import { LEVELS, type Level, type Player } from '../../ai/index.ts';
import type { BattleData, Side } from '../../battle/index.ts';
import { legalActions, refusalOf, type Action, type View } from '../../rules/index.ts';
import type { Mind } from './worker.ts';

/** Far beyond the longest that a level may think: a worker that the browser ends sends no word of it. */
const PATIENCE_MS = 45_000;

interface Thread {
  readonly worker: Worker;
  readonly mind: Promise<Remote<Mind>>;
  /** Resolves with nothing once the worker has failed. */
  readonly broken: Promise<null>;
}

function startThread(battle: BattleData, scenario: string): Thread {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const broken = new Promise<null>((resolve) => worker.addEventListener('error', () => resolve(null)));
  return { worker, broken, mind: new (wrap<typeof Mind>(worker))(battle, scenario) };
}

/** Whatever decides for the seats that no person has. */
export interface Thinker {
  readonly failed: boolean;
  readonly closed: boolean;
  /** Always gives a legal action. `seated` is false for advice. */
  decide(level: Level, view: View, side: Side, seated: boolean): Promise<Action>;
  close(): void;
}

/** The computer player of one game. It thinks in a worker; if that fails, the recruit stands in on the page. */
export class Computer implements Thinker {
  /** The worker has failed. */
  failed = false;
  closed = false;
  private thread: Thread | null = null;
  private readonly standIn: Player = LEVELS.recruit();

  async decide(level: Level, view: View, side: Side, seated: boolean): Promise<Action> {
    // A second worker is tried first: the page may only have slept through the first one's answer.
    for (let attempt = 0; attempt < 2 && !this.failed && !this.closed; attempt++) {
      const action = await this.ask(level, view, side, seated).catch(() => null);
      if (action && !refusalOf(view, side, action)) return action;
      this.dropThread();
    }
    this.failed = true;
    try {
      const action = (seated ? this.standIn : LEVELS.recruit()).decide(view, side);
      if (!refusalOf(view, side, action)) return action;
    } catch (error) {
      reportError(error);
    }
    return legalActions(view, side).next().value!;
  }

  close(): void {
    this.closed = true;
    this.dropThread();
  }

  private dropThread(): void {
    this.thread?.worker.terminate();
    this.thread = null;
  }

  private async ask(
    level: Level,
    { battle, scenario, ...sight }: View,
    side: Side,
    seated: boolean,
  ): Promise<Action | null> {
    const { worker, mind, broken } = (this.thread ??= startThread(battle.data, scenario.id));
    const watchdog = setTimeout(() => worker.dispatchEvent(new Event('error')), PATIENCE_MS);
    try {
      return await Promise.race([
        broken,
        mind.then<Action>(async (each) => each.decide(level, sight, side, seated)),
      ]);
    } finally {
      clearTimeout(watchdog);
    }
  }
}

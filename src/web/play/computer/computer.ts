import { Recruit, type Level, type Player } from '../../../ai/index.ts';
import { SIDES, type Side } from '../../../battle/index.ts';
import { legalActions, refusalOf, type Action, type EventOf, type View } from '../../../rules/index.ts';
import type { Table } from '../../../table/index.ts';
import { askWorker, type AskedWorker } from './ask-worker.ts';
import { ComputerWorker, type WorkerQuestion } from './computer-worker.ts';
import { computerSeedOf, randomFor } from './seeds.ts';

/** The player is told once workers have been restarted this often in one game. */
const MANY_RESTARTS = 3;

/** `slow` while an answer is overdue; `unsteady` if workers keep ending; `failed` once the recruit stands in. */
export type WorkerTrouble = 'slow' | 'unsteady' | 'failed';

/** Decides for the seats that no person has: the computer, or the tutorial's scripted enemy. */
export interface AsyncPlayer {
  readonly closed: boolean;
  /** Always gives a legal action. `seated` is false for advice. */
  decide(level: Level, view: View, side: Side, seated: boolean): Promise<Action>;
  /** The plan that a seat plays by, for the history to keep. */
  planAt?(view: View, side: Side): EventOf<'armyPlan'> | undefined;
  close(): void;
}

/** The computer player of one game. It thinks in a worker; if new ones fail too, the recruit stands in on the page. */
export class Computer implements AsyncPlayer {
  closed = false;
  private failed = false;
  private restarts = 0;
  /** The worker that answered last. */
  private worker: AskedWorker | null = null;
  private readonly started: AskedWorker[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private readonly table: Table;
  private readonly seed: string;
  /**
   * A recruit for each side, to play if the workers fail. `planAt` asks them too: all levels make the same
   * plan from a seed.
   */
  private readonly standIns: Player[];
  private readonly report: (trouble: WorkerTrouble | null) => void;

  constructor(table: Table, report: (trouble: WorkerTrouble | null) => void) {
    this.table = table;
    this.seed = computerSeedOf(table.record.seed);
    this.standIns = SIDES.map((side) => new Recruit(randomFor(side, this.seed)));
    this.report = report;
  }

  async decide(level: Level, view: View, side: Side, seated: boolean): Promise<Action> {
    const question = { level, view, side, events: this.table.events(side), seated };
    // One at a time, so that a question is not timed while the worker answers another.
    const answer = this.queue.then(() => this.ask(question));
    this.queue = answer;
    return (await answer) ?? this.decideOnPage(question);
  }

  planAt(view: View, side: Side): EventOf<'armyPlan'> | undefined {
    return this.standIns[side].planAt?.(view, side, () => this.table.events(side));
  }

  close(): void {
    this.closed = true;
    for (const worker of this.started) worker.end();
  }

  private async ask(question: WorkerQuestion): Promise<Action | null> {
    if (this.failed) return null;
    const last = this.worker;
    const start = (): AskedWorker | null => this.start(question.view);
    const first = last && last.state !== 'ended' ? last : start();
    const answer = first && (await askWorker(question, first, start, () => this.report('slow')));
    if (answer && last && answer.worker !== last) this.restarts++;
    this.worker = answer?.worker ?? null;
    this.failed = !answer;
    this.report(this.failed ? 'failed' : this.restarts >= MANY_RESTARTS ? 'unsteady' : null);
    return answer?.action ?? null;
  }

  private start(view: View): AskedWorker | null {
    if (this.closed) return null;
    try {
      this.started.push(new ComputerWorker(view, this.seed));
      return this.started.at(-1)!;
    } catch {
      // The browser allows this page no worker.
      return null;
    }
  }

  private decideOnPage({ view, side, events, seated }: WorkerQuestion): Action {
    try {
      const action = (seated ? this.standIns[side] : new Recruit(randomFor(side, this.seed))).decide(
        view,
        side,
        () => events,
      );
      if (!refusalOf(view, side, action)) return action;
    } catch (error) {
      reportError(error);
    }
    return legalActions(view, side).next().value!;
  }
}

import { setImmediate as yieldToPlay, setTimeout as sleep } from 'node:timers/promises';
import { rejectionOf } from '../rejection.ts';
import type { DueAlert } from '../store/push.ts';
import type { PushClient } from './client.ts';
import type { PushContext } from './context.ts';
import { deliver, type Delivery, type DeliveryReport } from './delivery.ts';
import { serviceOf } from './services.ts';

const TICK_MS = 500;
const TIDY_MS = 3_600_000;
const POSTS_PER_SERVICE = 8;
/** How long a stopping server waits for posts under way. Unfinished ones are sent again at the next start. */
const CLOSE_GRACE_MS = 1000;

/** One push service's due alerts and the loops that post them, so that a slow service holds up no other. */
interface Lane {
  waiting: DueAlert[];
  readonly runs: Set<Promise<void>>;
}

/** Polls the queue of alerts and posts them, so that no gesture waits for a push service. Delivery is at least once. */
export class Dispatcher {
  private readonly context: PushContext;
  private readonly client: PushClient;
  private readonly timer: NodeJS.Timeout;
  private readonly lanes = new Map<string | undefined, Lane>();
  /** A device gets one post at a time, which keeps its alerts in order. */
  private readonly busy = new Set<number>();
  /** By device: an outcome that could not be stored. The device stays busy, or each tick would post the alert again. */
  private readonly unrecorded = new Map<number, Delivery['record']>();
  private readonly watchers = new Map<number, (report: DeliveryReport) => void>();
  private tidiedAt = -Infinity;
  private isFailing = false;
  private isClosed = false;

  constructor(context: PushContext, client: PushClient, tickMs = TICK_MS) {
    this.context = context;
    this.client = client;
    this.timer = setInterval(() => this.tick(), tickMs).unref();
  }

  /** The outcome of an alert's first post. */
  reportOn(alert: number): Promise<DeliveryReport> {
    return new Promise((resolve) => {
      const tell = (report: DeliveryReport): void => {
        clearTimeout(deadline);
        this.watchers.delete(alert);
        resolve(report);
      };
      const deadline = setTimeout(tell, this.client.timeoutMs, { outcome: 'delayed', status: 0 }).unref();
      this.watchers.set(alert, tell);
      this.tick();
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    const finished = Promise.all([...this.lanes.values()].flatMap(({ runs }) => [...runs]));
    await Promise.race([finished, sleep(CLOSE_GRACE_MS, null, { ref: false })]);
    this.client.close();
    await finished;
  }

  private tick(): void {
    if (this.isClosed) return;
    for (const [device, record] of this.unrecorded) this.record(device, record);
    try {
      this.fillLanes();
      this.tidy();
      this.isFailing = this.unrecorded.size > 0;
    } catch (error) {
      this.logFailure(error);
    }
    for (const lane of this.lanes.values())
      for (let left = lane.waiting.length; left > 0 && lane.runs.size < POSTS_PER_SERVICE; left--) {
        const run: Promise<void> = this.run(lane).then(() => void lane.runs.delete(run));
        lane.runs.add(run);
      }
  }

  private fillLanes(): void {
    for (const lane of this.lanes.values()) lane.waiting = [];
    for (const due of this.context.store.push.due(this.context.system.now())) {
      const service = serviceOf(this.client.services, due.endpoint);
      if (!this.lanes.has(service)) this.lanes.set(service, { waiting: [], runs: new Set() });
      this.lanes.get(service)!.waiting.push(due);
    }
  }

  private tidy(): void {
    const now = this.context.system.now();
    if (now - this.tidiedAt < TIDY_MS) return;
    this.tidiedAt = now;
    this.context.store.push.devices.dropIdle();
  }

  private async run(lane: Lane): Promise<void> {
    for (;;) {
      await yieldToPlay();
      const next = lane.waiting.findIndex(({ device }) => !this.busy.has(device));
      if (next < 0 || this.isClosed) return;
      const [{ id, device }] = lane.waiting.splice(next, 1);
      this.busy.add(device);
      const { record, report } = await this.attempt(id);
      this.record(device, record);
      if (report) this.watchers.get(id)?.(report);
    }
  }

  private async attempt(id: number): Promise<Delivery> {
    const { store, system, log } = this.context;
    let alert;
    try {
      alert = store.push.stillDue(id, system.now());
      if (alert) return await deliver(this.context, this.client, alert);
    } catch (error) {
      const failed = alert;
      // Drop the alert, since it would fail every time, unless the disk is at fault.
      if (failed && rejectionOf(error).refused.fault !== 'storage') {
        log.error({ game: failed.game, err: error }, 'alert dropped');
        return { record: () => store.push.remove(failed) };
      }
      this.logFailure(error);
    }
    return { record: () => undefined };
  }

  private record(device: number, record: Delivery['record']): void {
    try {
      record();
      this.unrecorded.delete(device);
      this.busy.delete(device);
    } catch (error) {
      this.unrecorded.set(device, record);
      this.logFailure(error);
    }
  }

  private logFailure(error: unknown): void {
    if (!this.isFailing) this.context.log.error({ err: error }, 'the queue of alerts cannot be kept');
    this.isFailing = true;
  }
}

import { setImmediate as yieldToPlay, setTimeout as sleep } from 'node:timers/promises';
import { rejectionOf } from '../rejection.ts';
import type { DueAlert } from '../store/push.ts';
import type { PushContext } from './context.ts';
import type { Courier } from './courier.ts';
import { deliver, type Delivery, type DeliveryReport } from './delivery.ts';
import { serviceOf } from './services.ts';

const TICK_MS = 500;
const TIDY_MS = 3_600_000;
const POSTS_PER_SERVICE = 8;
/** How long a server that is stopping waits for the posts under way. The others are made again at its next start. */
const FAREWELL_MS = 1000;

/** Each service has its own, so that a slow one holds up no other. */
interface Lane {
  waiting: DueAlert[];
  readonly runs: Set<Promise<void>>;
}

/** Works through the queue on a timer of its own, so that no action ever waits for a push service. */
export class Dispatcher {
  private readonly needs: PushContext;
  private readonly courier: Courier;
  private readonly timer: NodeJS.Timeout;
  private readonly lanes = new Map<string | undefined, Lane>();
  /** A device gets one post at a time, which keeps its alerts in order. */
  private readonly busy = new Set<number>();
  /** By device. It stays busy until the disk takes its record, or it would ring at every tick. */
  private readonly unrecorded = new Map<number, Delivery['record']>();
  private readonly watchers = new Map<number, (report: DeliveryReport) => void>();
  private tidiedAt = -Infinity;
  private isFailing = false;
  private isClosed = false;

  constructor(needs: PushContext, courier: Courier, tickMs = TICK_MS) {
    this.needs = needs;
    this.courier = courier;
    this.timer = setInterval(() => this.tick(), tickMs).unref();
  }

  /** How the first post of an alert went. */
  reportOn(alert: number): Promise<DeliveryReport> {
    return new Promise((resolve) => {
      const tell = (report: DeliveryReport): void => {
        clearTimeout(patience);
        this.watchers.delete(alert);
        resolve(report);
      };
      const patience = setTimeout(tell, this.courier.patienceMs, { outcome: 'delayed', status: 0 }).unref();
      this.watchers.set(alert, tell);
      this.tick();
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    const finished = Promise.all([...this.lanes.values()].flatMap(({ runs }) => [...runs]));
    await Promise.race([finished, sleep(FAREWELL_MS, null, { ref: false })]);
    this.courier.close();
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
      this.complain(error);
    }
    for (const lane of this.lanes.values())
      for (let left = lane.waiting.length; left > 0 && lane.runs.size < POSTS_PER_SERVICE; left--) {
        const run: Promise<void> = this.run(lane).then(() => void lane.runs.delete(run));
        lane.runs.add(run);
      }
  }

  private fillLanes(): void {
    for (const lane of this.lanes.values()) lane.waiting = [];
    for (const due of this.needs.store.push.due(this.needs.sources.now())) {
      const service = serviceOf(this.courier.services, due.endpoint);
      if (!this.lanes.has(service)) this.lanes.set(service, { waiting: [], runs: new Set() });
      this.lanes.get(service)!.waiting.push(due);
    }
  }

  private tidy(): void {
    const now = this.needs.sources.now();
    if (now - this.tidiedAt < TIDY_MS) return;
    this.tidiedAt = now;
    this.needs.store.push.devices.dropIdle();
  }

  private async run(lane: Lane): Promise<void> {
    for (;;) {
      await yieldToPlay();
      const next = lane.waiting.findIndex(({ device }) => !this.busy.has(device));
      if (next < 0 || this.isClosed) return;
      const [{ id, device }] = lane.waiting.splice(next, 1);
      this.busy.add(device);
      const { record, report } = await this.fateOf(id);
      this.record(device, record);
      if (report) this.watchers.get(id)?.(report);
    }
  }

  private async fateOf(id: number): Promise<Delivery> {
    const { store, sources, log } = this.needs;
    let alert;
    try {
      alert = store.push.stillDue(id, sources.now());
      if (alert) return await deliver(this.needs, this.courier, alert);
    } catch (error) {
      const failed = alert;
      // Unless the disk is at fault, it would fail again for ever.
      if (failed && rejectionOf(error).refused.fault !== 'storage') {
        log.error({ game: failed.game, err: error }, 'alert dropped');
        return { record: () => store.push.remove(failed) };
      }
      this.complain(error);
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
      this.complain(error);
    }
  }

  private complain(error: unknown): void {
    if (!this.isFailing) this.needs.log.error({ err: error }, 'the queue of alerts cannot be kept');
    this.isFailing = true;
  }
}

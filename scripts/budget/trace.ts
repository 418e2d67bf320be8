import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';

/** Times are in microseconds. `tdur` is time on the processor, which other load changes little. */
export interface TraceEvent {
  readonly name: string;
  readonly ts: number;
  readonly tdur?: number;
  readonly pid: number;
  readonly tid: number;
  readonly args?: { name?: string; data?: { type?: string; duration?: number } };
}

const CATEGORIES = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'disabled-by-default-devtools.timeline.frame',
];

const STAGES = {
  style: ['UpdateLayoutTree'],
  layout: ['Layout'],
  paint: ['PrePaint', 'Paint'],
  layers: ['Layerize', 'Commit'],
};

/** Also writes the trace to `out/budget/`, for Chromium's performance panel. */
export async function traced(page: Page, name: string, work: () => Promise<unknown>): Promise<TraceEvent[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  const trace = await browser.stopTracing();
  mkdirSync('out/budget', { recursive: true });
  writeFileSync(`out/budget/${name}.json`, trace);
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  return traceEvents.sort((a, b) => a.ts - b.ts);
}

/** Milliseconds on the processor for each of `count` repeats, in the events that `counts`. */
export function describeWork(
  events: readonly TraceEvent[],
  count: number,
  counts: (event: TraceEvent) => boolean = () => true,
): string {
  const page = events.find(({ name }) => name === 'PrePaint')!;
  const display = events.find(({ args }) => args?.name === 'VizCompositorThread')!;
  const spent = (names: readonly string[], thread: TraceEvent | null = page): number =>
    events
      .filter(
        ({ name, pid, tid }) =>
          names.includes(name) && (!thread || (pid === thread.pid && tid === thread.tid)),
      )
      .filter(counts)
      .reduce((sum, { tdur = 0 }) => sum + tdur / 1000 / count, 0);
  const main = spent(['RunTask']);
  const parts = Object.entries({ 'script and the rest': main - spent(Object.values(STAGES).flat()) })
    .concat(Object.entries(STAGES).map(([stage, names]) => [stage, spent(names)]))
    .map(([stage, time]) => `${stage} ${time.toFixed(1)}`);
  const [raster, drawing] = [spent(['RasterTask'], null), spent(['RunTask'], display)].map((time) =>
    time.toFixed(1),
  );
  return `main thread ${main.toFixed(1)} ms (${parts.join(', ')}), raster ${raster} ms, display ${drawing} ms`;
}

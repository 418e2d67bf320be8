// Measures the built app in Chromium against the real server, and exits with 1 if it is over its budget.
//
//   npm run budget -- [FOLDER]      dist/web by default
//
// The app is served on loopback, and driven at 1366×768 with no graphics card.
// - Bytes are counted at the server's sockets from an empty cache, in Brotli, with headers: up to the first prompt against
//   the computer, then with the offline copy, which is fetched in the background.
// - The clicks and the pan are on the last turn of QB1, with every counter on the map. Each of 40 clicks is timed by
//   Chromium, from the button's release to the frame shown, which must have the highlights.
// - The pan is a 5-second drag. A frame is dropped for each sixtieth of a second in which none is drawn.
// - Processor time adds up the page's main thread, rastering and display. The traces are left in out/budget/, for
//   Chromium's performance panel.

import { cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import type { BrowserContextOptions } from 'playwright-core';
import { startServer } from '../../src/server/index.ts';
import { findChromium, HOW_TO_INSTALL, launch } from '../../test/browser/support/chromium.ts';
import { saveOf } from '../../test/browser/support/mirror.ts';
import { Screen } from '../../test/browser/support/screen.ts';
import { readFlags } from '../flags.ts';
import { crowdedGame } from './crowded-game.ts';
import { FRAME_MS, timeClicks, timePan, type Timing } from './handling.ts';
import { describeWork, traced } from './trace.ts';
import { keptOffline, MOST_BYTES, reachFirstPrompt, sentDuring, totalOf, type Transfer } from './transfer.ts';

const MOST_CLICK_MS = 50;
const MOST_DROPPED_PERCENT = 5;

const [folder = 'dist/web'] = readFlags({}, true).positionals;
const executable = findChromium();
if (!executable) throw new Error(HOW_TO_INSTALL);
const server = await startServer({
  root: resolve(folder),
  port: 0,
  host: '127.0.0.1',
});
const browser = await launch(executable);

async function inNewProfile<T>(
  work: (screen: Screen) => Promise<T>,
  options: BrowserContextOptions = {},
): Promise<T> {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    serviceWorkers: 'block',
    ...options,
  });
  return work(await Screen.open(context, server.url)).finally(() => context.close());
}

function judge(measure: string, value: number, limit: number, unit: string): void {
  console.log(
    `\n${measure}: ${value.toFixed(1)} ${unit}, ${value < limit ? 'under' : 'OVER'} ${limit} ${unit}`,
  );
  if (!(value < limit)) process.exitCode = 1;
}

function list(transfers: readonly Transfer[]): void {
  for (const { path, bytes } of transfers)
    console.log(`${(bytes / 1000).toFixed(1).padStart(8)} KB  ${path}`);
}

const rank = ({ times }: Timing, share: number): number => times[Math.ceil(times.length * share) - 1];

function spread(timing: Timing): string {
  const [median, high, worst] = [0.5, 0.95, 1].map((share) => rank(timing, share).toFixed(1));
  return `median ${median} ms, 95th percentile ${high} ms, worst ${worst} ms`;
}

async function measureBytes(): Promise<void> {
  const needed = await sentDuring(() => inNewProfile(reachFirstPrompt));
  judge('Sent up to the first prompt', totalOf(needed) / 1000, MOST_BYTES / 1000, 'KB');
  list(needed);
  const all = await sentDuring(() => inNewProfile(keptOffline, { serviceWorkers: 'allow' }));
  console.log(
    `\nWith the offline copy, made in the background: ${(totalOf(all) / 1000).toFixed(1)} KB. It adds:`,
  );
  list(all.filter(({ path }) => !needed.some((transfer) => transfer.path === path)));
}

async function measureHandling(screen: Screen): Promise<void> {
  const save = saveOf(crowdedGame());
  const opening = await traced(screen.page, 'opening', async () => {
    await screen.import(save);
    await screen.page.waitForTimeout(2000);
  });
  console.log(
    `\nOpening QB1 on its last turn, with ${await screen.find('[data-unit][data-at]').count()} units on the map`,
  );
  console.log(`  processor: ${describeWork(opening, 1)}`);

  const clicks = await timeClicks(screen);
  judge('Click to highlights, median', rank(clicks, 0.5), MOST_CLICK_MS, 'ms');
  console.log(`  ${clicks.times.length} clicks: ${spread(clicks)}\n  processor, a click: ${clicks.work}`);

  const pan = await timePan(screen);
  const dropped = pan.times.reduce((sum, time) => sum + Math.max(0, Math.round(time / FRAME_MS) - 1), 0);
  judge(
    'Frames dropped in panning',
    (100 * dropped) / (dropped + pan.times.length),
    MOST_DROPPED_PERCENT,
    '%',
  );
  console.log(
    `  ${pan.times.length} frames drawn, ${dropped} dropped: ${spread(pan)}\n  processor, a frame: ${pan.work}`,
  );
}

try {
  console.log(
    `Chromium ${browser.version()}; ${cpus().length} × ${cpus()[0].model}; load ${loadavg()[0].toFixed(1)}`,
  );
  await measureBytes();
  await inNewProfile(measureHandling);
} finally {
  await browser.close();
  await server.close();
}

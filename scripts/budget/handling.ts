import { setTimeout as pause } from 'node:timers/promises';
import type { Screen } from '../../test/browser/support/screen.ts';
import { describeWork, traced } from './trace.ts';

const CLICKS = 40;
/** Longer than a counter takes to glide, so that each click starts from rest. */
const REST_MS = 400;
const PAN_MS = 5000;
export const FRAME_MS = 1000 / 60;

export interface Timing {
  /** In milliseconds, in ascending order. */
  readonly times: readonly number[];
  readonly work: string;
}

const ascending = (times: number[]): number[] => times.sort((a, b) => a - b);

/** The browser times a click up to the next frame shown, so that frame must be the one with the highlights. */
const WATCH_FRAMES = `window.litInNextFrame = 0;
  addEventListener('click', () => requestAnimationFrame(() => {
    if (document.querySelector('[data-highlight=destination]')) litInNextFrame++;
  }), true);`;

/** From the release of the button to the frame on the screen, by Chromium's own event timing. */
export async function timeClicks(screen: Screen): Promise<Timing> {
  const { page } = screen;
  const ready = await page.$$eval('[data-unit][data-emphasis=ready]', (counters) =>
    counters.map((counter) => counter.getAttribute('data-unit')),
  );
  await page.evaluate(WATCH_FRAMES);
  const events = await traced(page, 'clicks', async () => {
    for (let click = 0; click < CLICKS; click++) {
      await screen.point(`[data-unit="${ready[click % ready.length]}"]`);
      await pause(REST_MS);
      await page.mouse.down();
      await page.mouse.up();
      await pause(REST_MS);
      await page.keyboard.press('Escape');
    }
  });
  const clicks = events
    .filter(({ name, args }) => name === 'EventTiming' && args?.data?.type === 'click')
    .map(({ ts, args }) => ({ from: ts, time: args!.data!.duration! }));
  const lit = await page.evaluate<number>('litInNextFrame');
  if (clicks.length !== CLICKS || lit !== CLICKS)
    throw new Error(
      `Of ${CLICKS} clicks, ${clicks.length} were timed and ${lit} lit hexes in the next frame`,
    );
  return {
    times: ascending(clicks.map(({ time }) => time)),
    work: describeWork(events, CLICKS, ({ ts }) =>
      clicks.some(({ from, time }) => ts >= from && ts < from + time * 1000),
    ),
  };
}

/** The gaps between the frames drawn while the map is dragged round and round. */
export async function timePan({ page }: Screen): Promise<Timing> {
  const { x, y, width, height } = (await page.locator('.qb-window').boundingBox())!;
  const at = (time: number): [number, number] => [
    x + width * (0.5 + 0.2 * Math.sin(time / 300)),
    y + height * (0.5 + 0.4 * Math.cos(time / 300)),
  ];
  await page.mouse.move(...at(0));
  await page.mouse.down();
  await pause(REST_MS);
  const places = new Set<string | null>();
  const place = async (): Promise<unknown> =>
    places.add(await page.locator('.qb-sheet').getAttribute('style'));
  await place();
  const events = await traced(page, 'pan', async () => {
    // Like a real mouse, it does not wait for the page.
    const moves: Promise<void>[] = [];
    for (const start = Date.now(); Date.now() - start < PAN_MS; await pause(FRAME_MS / 2))
      moves.push(page.mouse.move(...at(Date.now() - start)));
    await Promise.all(moves);
  });
  await page.mouse.up();
  await place();
  const frames = events.filter(({ name }) => name === 'DrawFrame').map(({ ts }) => ts / 1000);
  if (places.size < 2 || frames.length < 2) throw new Error('The map did not move');
  return {
    times: ascending(frames.slice(1).map((time, i) => time - frames[i])),
    work: describeWork(events, frames.length),
  };
}

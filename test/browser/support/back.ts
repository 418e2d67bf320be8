import { expect } from 'vitest';
import type { Screen } from './screen.ts';

export const WAIT = { timeout: 30_000, interval: 50 };

/** As the browser's button does, or a swipe. */
export async function go({ page }: Screen, steps: number) {
  await page.evaluate((delta) => history.go(delta), steps);
}

/** Where the tab stands in its history. */
export async function placeOf({ page }: Screen): Promise<number> {
  const browser = await page.context().newCDPSession(page);
  const { currentIndex } = await browser.send('Page.getNavigationHistory');
  await browser.detach();
  return currentIndex;
}

export const comesToRestAt = (screen: Screen, place: number) =>
  expect.poll(() => placeOf(screen), WAIT).toBe(place);

export async function tapInMenu(screen: Screen, selector: string) {
  await screen.find('.menu').tap();
  await screen.find(`.banner ${selector}`).tap();
}

/** One Back takes `open` away, and leaves the address and the very element of the screen. */
export async function backCloses(screen: Screen, open: string) {
  const { page } = screen;
  await page.waitForSelector(open);
  const [address, main] = [page.url(), await page.waitForSelector('main')];
  await go(screen, -1);
  await page.waitForSelector(open, { state: 'detached' });
  await expect.poll(() => page.url(), WAIT).toBe(address);
  expect(await main.evaluate((element) => element.isConnected)).toBe(true);
}

export async function backLeadsTo(screen: Screen, selector: string) {
  await go(screen, -1);
  await screen.page.waitForSelector(selector);
}

import type { CDPSession, Page } from 'playwright-core';
import type { Pointing } from './hands.ts';
import type { Point, Screen } from './screen.ts';

/** Longer than a double tap. */
const PAUSE_MS = 420;
const MOST_TRIES = 12;

/** In the page: where a tap would land on the element, or else how far to drag the map toward it. */
function aim(selector: string): { at: Point } | { from: Point; by: Point } | null {
  const element = document.querySelector(selector);
  if (!element) return null;
  const isOnMap = element.closest('.qb-sheet') !== null;
  if (!isOnMap) element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = (element.querySelector('.qb-grip') ?? element).getBoundingClientRect();
  const hits = (left: number, top: number) => document.elementFromPoint(left, top)?.closest(selector);
  const shares = [0.5, 0.35, 0.65, 0.2, 0.8];
  const at = shares
    .flatMap((down) => shares.map((across) => ({ x: x + across * width, y: y + down * height })))
    .find((point) => [-3, 3].every((dx) => [-3, 3].every((dy) => hits(point.x + dx, point.y + dy))));
  if (at) return { at };
  if (!isOnMap) return null;
  const map = document.querySelector('.qb-window')!.getBoundingClientRect();
  const from = { x: map.x + map.width / 2, y: map.y + map.height / 2 };
  const within = (far: number, most: number) => Math.max(-most, Math.min(most, far));
  const by = { x: from.x - x - width / 2, y: from.y - y - height / 2 };
  return { from, by: { x: within(by.x, map.width / 2 - 5), y: within(by.y, map.height / 2 - 5) } };
}

/** Works the app by taps and drags, and never zooms out to find its way. */
export class Thumb implements Pointing {
  readonly page: Page;
  taps = 0;
  drags = 0;
  afterTap: (selector: string) => Promise<void> = async () => {};
  private readonly screen: Screen;
  private session: CDPSession | undefined;
  private last = { x: 0, y: 0, time: 0 };

  constructor(screen: Screen) {
    this.screen = screen;
    this.page = screen.page;
  }

  has(selector: string): Promise<boolean> {
    return this.screen.has(selector);
  }

  async click(selector: string): Promise<void> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const found = await this.page.evaluate(aim, selector);
      if (found && 'at' in found) {
        await this.tap(found.at);
        return this.afterTap(selector);
      }
      // A counter that is buried or out of view is quicker to take by its name.
      const name = selector.replace('[data-unit=', '[aria-disabled=false][data-roster=');
      if (name !== selector && (await this.has(name))) return this.click(name);
      if (found && (await this.has('.briefing-sheet'))) await this.click('[data-briefing=close]');
      else if (found) await this.drag(found.from, found.by);
      else await this.page.waitForSelector(selector, { state: 'attached' });
    }
    throw new Error(`Nothing to tap at ${selector}, at this prompt: ${await this.screen.text('.prompt')}`);
  }

  /** The finger rests before it lifts, or Chromium would take the next tap for the end of a fling. */
  async drag(from: Point, by: Point): Promise<void> {
    const to = { x: from.x + by.x, y: from.y + by.y };
    await this.touch('touchStart', from);
    await this.touch('touchMove', to);
    await this.page.waitForTimeout(150);
    await this.touch('touchEnd');
    this.drags++;
  }

  async touch(type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Point[]): Promise<void> {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  private async tap({ x, y }: Point): Promise<void> {
    const isNear = Math.hypot(x - this.last.x, y - this.last.y) < 50;
    if (isNear) await this.page.waitForTimeout(Math.max(0, this.last.time + PAUSE_MS - Date.now()));
    await this.page.touchscreen.tap(x, y);
    this.last = { x, y, time: Date.now() };
    this.taps++;
  }
}

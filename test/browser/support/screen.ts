import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core';

export const DESKTOP: BrowserContextOptions = {
  viewport: { width: 1280, height: 760 },
  locale: 'en-GB',
  reducedMotion: 'reduce',
};

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 780 },
  hasTouch: true,
  isMobile: true,
};

const PATIENCE = 30_000;

export interface Point {
  x: number;
  y: number;
}

/** In the page: a point at which a click would land on the element, or null if none is in sight. */
function pointOn([selector, preferred]: readonly [string, Point | null]): Point | null {
  const element = document.querySelector(selector);
  if (!element) return null;
  if (!element.closest('.map-area')) element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const shares = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9, 0.05, 0.95];
  const points = shares.flatMap((down) =>
    shares.map((across) => ({ x: Math.round(x + across * width), y: Math.round(y + down * height) })),
  );
  return (
    [...(preferred ? [preferred] : []), ...points].find((point) =>
      document.elementFromPoint(point.x, point.y)?.closest(selector),
    ) ?? null
  );
}

/** The app in one tab, worked with a real mouse. */
export class Screen {
  readonly page: Page;
  clicks = 0;
  /** In an online game, a click takes effect only when the server has answered. */
  isOnline = false;

  private constructor(page: Page) {
    this.page = page;
  }

  static async open(context: BrowserContext, url: string): Promise<Screen> {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE);
    // Marks the seats that a test has chosen, which `start` leaves alone.
    await page.addInitScript(
      `addEventListener('change', ({ target }) => target.dataset?.seat && (target.dataset.chosen = ''), true);`,
    );
    await page.goto(url);
    await page.waitForSelector('main');
    return new Screen(page);
  }

  find(selector: string): Locator {
    return this.page.locator(selector);
  }

  has(selector: string): Promise<boolean> {
    return this.page.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
  }

  text(selector: string): Promise<string> {
    return this.find(selector).first().innerText();
  }

  /** Moves the mouse onto whatever part of the element is uncovered: counters overlap, and fan out. */
  async point(selector: string): Promise<Point> {
    let at: Point | null = null;
    for (const end = Date.now() + PATIENCE; Date.now() < end;) {
      const found: Point | null = await this.page.evaluate(pointOn, [selector, at] as const);
      if (found && at && found.x === at.x && found.y === at.y) return found;
      if (found) await this.page.mouse.move(found.x, found.y);
      else if (/data-(hex|at|unit|facing)/.test(selector)) await this.showWholeMap();
      at = found;
    }
    throw new Error(`Nothing to click at ${selector}, at this prompt: ${await this.text('.prompt, .home')}`);
  }

  async click(selector: string): Promise<void> {
    const { x, y } = await this.point(selector);
    await this.page.mouse.click(x, y);
    this.clicks++;
    if (this.isOnline)
      await this.page.waitForFunction(() => !document.querySelector('[data-storage=saving]'));
  }

  /** The other language is fetched when it is first chosen. */
  async switchLanguage(button = '.language'): Promise<void> {
    const language = await this.find(button).first().getAttribute('lang');
    await this.click(button);
    await this.page.waitForSelector(`html[lang=${language}]`);
  }

  async showWholeMap(): Promise<void> {
    await this.page.getByRole('button', { name: /whole map|toute la carte/ }).click();
  }

  /** Gives a person each seat that the test has not chosen on this visit to the home screen. */
  async seatPeople(): Promise<void> {
    for (const side of ['french', 'allied']) {
      const seat = this.find(`[data-seat=${side}]`);
      if ((await seat.getAttribute('data-chosen')) === null) await seat.selectOption('person');
    }
  }

  async start(scenario: string): Promise<void> {
    await this.seatPeople();
    await this.find(`[data-scenario=${scenario}]`).click();
    await this.page.waitForSelector('.game');
  }

  async goHome(): Promise<void> {
    if (!(await this.has('.game'))) return;
    if (await this.has('dialog[open]')) await this.page.keyboard.press('Escape');
    if (await this.find('.menu').isVisible()) await this.find('.menu').click();
    await this.find('.banner nav a').click();
    await this.page.waitForSelector('.home .games, .home .quiet');
  }

  async offerFile(content: string | Buffer, name = 'save.json'): Promise<void> {
    await this.goHome();
    // From disk, since bytes handed over directly are decoded slowly within the page.
    const folder = await mkdtemp(join(tmpdir(), 'quatre-bras-'));
    this.page.once('close', () => rmSync(folder, { recursive: true }));
    await writeFile(join(folder, name), content);
    await this.find('input[type=file]').setInputFiles(join(folder, name));
  }

  async import(save: string | Buffer): Promise<void> {
    await this.offerFile(save);
    await this.page.waitForSelector('.game');
  }

  /** The text of the file that an Export button gives. */
  async export(within = '.banner'): Promise<string> {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.find(within)
        .getByRole('button', { name: /^Export/ })
        .click(),
    ]);
    return readFile(await download.path(), 'utf8');
  }

  async saved(): Promise<void> {
    await this.page.waitForSelector('[data-storage=saved]');
  }

  async reload(): Promise<void> {
    await this.saved();
    await this.page.reload();
    await this.page.waitForSelector('.game');
  }
}

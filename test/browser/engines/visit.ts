import { mkdir, mkdtemp, readdir, readFile, rename, rm } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until, type Driver, type Point, type Setting, type Size } from './driver.ts';

/** In the page: a point at which a click would land on the element, by preference the one given, and never `spent`. */
function uncovered(selector: string, preferred: Point | null, spent: Point | null): Point | null {
  const element = document.querySelector(selector);
  if (!element || element.matches(':disabled')) return null;
  if (!element.closest('.map-area')) element.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const points = preferred ? [preferred] : [];
  for (const down of [4, 3, 5, 2, 6, 1, 7])
    for (const across of [4, 3, 5, 2, 6, 1, 7])
      points.push({ x: Math.round(left + (across * width) / 8), y: Math.round(top + (down * height) / 8) });
  return (
    points.find(
      ({ x, y }) => (x !== spent?.x || y !== spent.y) && element.contains(document.elementFromPoint(x, y)),
    ) ?? null
  );
}

/** A proxy that lets nothing through. */
async function deadEnd(): Promise<Server> {
  const proxy = createServer((_, response) => response.writeHead(403).end());
  await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  return proxy;
}

/** A browser with a new profile, worked with a real mouse. */
export class Visit {
  readonly faults: string[] = [];
  readonly requests: string[] = [];
  driver!: Driver;
  /** Another click there would count as a double click, which the app ignores. */
  private lastClick: Point | null = null;
  private home!: string;
  private proxy?: Server;

  async begin(start: (setting: Setting) => Promise<Driver>, viewport: Size): Promise<void> {
    this.home = await mkdtemp(join(tmpdir(), 'quatre-bras-'));
    await mkdir(this.downloads);
    this.proxy = await deadEnd();
    this.driver = await start({
      home: this.home,
      downloads: this.downloads,
      proxy: (this.proxy.address() as AddressInfo).port,
      viewport,
      onFault: (fault) => this.faults.push(fault),
      onRequest: (url) => this.requests.push(url),
    });
  }

  async end(): Promise<void> {
    try {
      await this.driver?.quit();
    } finally {
      this.proxy?.close().closeAllConnections();
      await rm(this.home, { recursive: true, force: true, maxRetries: 10 });
    }
  }

  /** Runs a function in the page. It can use nothing from outside itself. */
  run<Args extends unknown[], Value>(
    script: (...args: Args) => Value,
    ...args: Args
  ): Promise<Awaited<Value>> {
    return this.driver.evaluate(`(${script})(...${JSON.stringify(args)})`) as Promise<Awaited<Value>>;
  }

  has(selector: string): Promise<boolean> {
    return this.run((wanted) => document.querySelector(wanted) !== null, selector);
  }

  texts(selector: string): Promise<string[]> {
    return this.run(
      (wanted) => [...document.querySelectorAll(wanted)].map((each) => each.textContent),
      selector,
    );
  }

  async waitFor(selector: string): Promise<void> {
    await until(`the page has ${selector}`, () => this.has(selector));
  }

  async open(url: string): Promise<void> {
    await this.driver.open(url);
    await this.waitFor('main');
  }

  /** Clicks once the element has come to rest under the mouse: counters fan out, and the map moves. */
  async click(selector: string): Promise<void> {
    let at: Point | null = null;
    const rest = await until(`${selector} can be clicked`, async () => {
      const last = at;
      at = await this.run(uncovered, selector, last, this.lastClick);
      if (at && at.x === last?.x && at.y === last.y) return at;
      if (at) await this.driver.move(at);
      return null;
    });
    await this.driver.click(rest);
    this.lastClick = rest;
  }

  /** The list that a `select` drops is the system's, and out of any driver's reach. */
  async select(selector: string, value: string): Promise<void> {
    await this.waitFor(selector);
    await this.run(
      (wanted, chosen) => {
        const list = document.querySelector<HTMLSelectElement>(wanted)!;
        list.value = chosen;
        list.dispatchEvent(new Event('change', { bubbles: true }));
      },
      selector,
      value,
    );
  }

  /** Clicks a button that gives a JSON file, and waits until the browser has written all of it. */
  async download(selector: string): Promise<{ path: string; text: string }> {
    await this.click(selector);
    return until('the file is on disk', async () => {
      const name = (await readdir(this.downloads)).find((each) => each.endsWith('.json'));
      if (!name) return null;
      const text = await readFile(join(this.downloads, name), 'utf8');
      JSON.parse(text);
      // Out of the way, since WebKit's browser finds no other name for a second file.
      const path = join(await mkdtemp(join(this.home, 'file-')), name);
      await rename(join(this.downloads, name), path);
      return { path, text };
    });
  }

  private get downloads(): string {
    return join(this.home, 'downloads');
  }
}

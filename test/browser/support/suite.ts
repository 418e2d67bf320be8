import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { RunningServer } from '../../../src/server/index.ts';
import { findLightest, HOW_TO_INSTALL, launch } from './chromium.ts';
import { DESKTOP, Screen } from './screen.ts';
import { serveApp } from './site.ts';

/** Opens the app in a browser profile of its own. `prepare` runs in each page before the app does. */
export type Visit = (options?: BrowserContextOptions & { prepare?: string }) => Promise<Screen>;

/** Generous, since a loaded machine is no fault of the app's. */
const TIMEOUT = process.env.QUATRE_BRAS_LONG ? 3_600_000 : 600_000;

/** Tests of the built app in Chromium. Each also fails on any error that a page reports. */
export function browserSuite(
  title: string,
  tests: Record<string, (visit: Visit) => Promise<void>>,
  serve: () => Promise<RunningServer> = serveApp,
  /** Errors that the tests bring about on purpose. */
  expected?: RegExp,
): void {
  const executable = findLightest();
  if (!executable) {
    const names = Object.keys(tests).map((name) => `  ${title} > ${name}`);
    const message = `${HOW_TO_INSTALL}\nLeft out:\n${names.join('\n')}\n`;
    // Written directly, since the reporter drops the console output of a file that runs no test.
    process.stderr.write(message);
    describe(title, () => {
      if (process.env.CI) test('has a Chromium to run in', () => expect.fail(message));
      for (const name of Object.keys(tests)) test.skip(name);
    });
    return;
  }

  describe(title, () => {
    let site: RunningServer;
    let browser: Browser;
    beforeAll(async () => {
      site = await serve();
      browser = await launch(executable);
    });
    afterAll(async () => {
      await browser?.close();
      await site?.close();
    });

    for (const [name, body] of Object.entries(tests)) {
      test(name, { timeout: TIMEOUT }, async () => {
        const contexts: BrowserContext[] = [];
        const faults: string[] = [];
        const visit: Visit = async ({ prepare, ...options } = {}) => {
          // A service worker would copy the whole app into each new profile.
          const context = await browser.newContext({ ...DESKTOP, serviceWorkers: 'block', ...options });
          contexts.push(context);
          context.on('weberror', (error) => faults.push(String(error.error().stack)));
          context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
          context.on('request', (request) => {
            const url = request.url();
            // A `blob:` is the page's own memory.
            if (!url.startsWith('blob:') && !url.includes(site.url.slice(0, -1)))
              faults.push(`Requested ${url}`);
          });
          await context.addInitScript(
            `addEventListener('securitypolicyviolation', (event) => console.error('Policy:', event.violatedDirective));`,
          );
          if (prepare) await context.addInitScript(prepare);
          return Screen.open(context, site.url);
        };
        try {
          await body(visit);
        } finally {
          expect.soft(faults.filter((fault) => !expected?.test(fault))).toEqual([]);
          await Promise.all(contexts.map((context) => context.close()));
        }
      });
    }
  });
}

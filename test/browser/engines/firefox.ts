import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, ElementHandle, Page } from 'puppeteer-core';
import { findProgram } from '../support/programs.ts';
import { environmentOf, PATIENCE, type Driver, type Engine, type Setting } from './driver.ts';

const NAMES = ['firefox-esr', 'firefox'];
const ON_MACOS = '/Applications/Firefox.app/Contents/MacOS/firefox';

/** Puppeteer is made for recent releases, and an old one is no fault of the app's. */
const OLDEST = 140;

/** A snap cannot read the tests' folders. Ubuntu's `firefox` is a short script that starts one. */
function isSnap(executable: string): boolean {
  const isScript = statSync(executable).size < 10_000;
  return (
    realpathSync(executable).endsWith('/snap') || (isScript && readFileSync(executable).includes('/snap/'))
  );
}

function canBeDriven(executable: string): boolean {
  if (isSnap(executable)) return false;
  const { stdout } = spawnSync(executable, ['--version'], { encoding: 'utf8', timeout: PATIENCE });
  return Number(/\d+/.exec(stdout)?.[0]) >= OLDEST;
}

function preferencesOf({ downloads, proxy }: Setting): Record<string, unknown> {
  return {
    // Automation would otherwise give a page from disk more rights than a player's Firefox does.
    'remote.prefs.recommended': false,
    'security.fileuri.strict_origin_policy': true,
    // Whatever it asks for of its own accord stops at the proxy, and no name is looked up.
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': proxy,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': proxy,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'dom.push.connection.enabled': false,
    // Each of these would lie over the page, or start a process that no test needs.
    'browser.preonboarding.enabled': false,
    'termsofuse.bypassNotification': true,
    'browser.download.alwaysOpenPanel': false,
    'browser.translations.enable': false,
    'browser.newtab.preload': false,
    'dom.ipc.processPrelaunch.enabled': false,
    'browser.download.folderList': 2,
    'browser.download.dir': downloads,
    'intl.accept_languages': 'en-GB',
    'ui.prefersReducedMotion': 1,
    // A fine pointer that hovers. With no screen, it would claim to have none.
    'ui.primaryPointerCapabilities': 6,
    'ui.allPointerCapabilities': 6,
  };
}

async function start(executablePath: string, setting: Setting): Promise<Driver> {
  const { launch } = await import('puppeteer-core');
  const userDataDir = join(setting.home, 'profile');
  await mkdir(userDataDir);
  let browser: Browser | undefined;
  let page: Page;
  const begin = async (): Promise<void> => {
    browser = await launch({
      browser: 'firefox',
      executablePath,
      userDataDir,
      env: { ...environmentOf(setting), MOZ_CRASHREPORTER_DISABLE: '1' },
      extraPrefsFirefox: preferencesOf(setting),
      defaultViewport: setting.viewport,
      timeout: PATIENCE,
    });
    try {
      page = await browser.newPage();
    } catch (error) {
      await browser.close();
      throw error;
    }
    page.setDefaultTimeout(PATIENCE);
    page.on('pageerror', (error) => setting.onFault(String(error)));
    page.on('console', (message) => message.type() === 'error' && setting.onFault(message.text()));
    page.on('request', (request) => setting.onRequest(request.url()));
  };
  await begin();

  return {
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    move: ({ x, y }) => page.mouse.move(x, y),
    click: ({ x, y }) => page.mouse.click(x, y),
    upload: async (selector, path) =>
      ((await page.$(selector)) as ElementHandle<HTMLInputElement>).uploadFile(path),
    reopen: async () => {
      await browser!.close();
      await begin();
    },
    quit: () => browser!.close(),
  };
}

export const firefox: Engine = {
  name: 'Firefox',
  howToInstall:
    `No Firefox of release ${OLDEST} or later was found; a snap will not do. Install one (Debian: ` +
    '`apt-get install firefox-esr`), and put it on PATH or name its executable in QUATRE_BRAS_FIREFOX.',
  find() {
    const executable = findProgram(NAMES, process.env.QUATRE_BRAS_FIREFOX, [ON_MACOS]);
    return executable !== null && canBeDriven(executable) ? (setting) => start(executable, setting) : null;
  },
};

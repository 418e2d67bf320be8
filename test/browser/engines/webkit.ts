import { mkdir, writeFile } from 'node:fs/promises';
import { machine } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findProgram } from '../support/programs.ts';
import {
  environmentOf,
  PATIENCE,
  until,
  type Driver,
  type Engine,
  type Point,
  type Setting,
} from './driver.ts';
import { portOf, Processes } from './processes.ts';

type Programs = Record<'driver' | 'browser' | 'xvfb', string>;
type Send = <Value>(method: 'POST' | 'DELETE', path: string, body?: object) => Promise<Value>;

/** Where Debian, Fedora and Arch put WebKitGTK's own browser. */
const MINI_BROWSERS = [`/usr/lib/${machine()}-linux-gnu`, '/usr/libexec', '/usr/lib'].flatMap((folder) =>
  ['webkit2gtk-4.1', 'webkit2gtk-4.0', 'webkitgtk-6.0'].map((api) => join(folder, api, 'MiniBrowser')),
);

/** Under automation WebKit keeps its console to itself, so the page has to listen. */
const WATCHER = `{
  const faults = [];
  const requests = [];
  const onError = ({ error, message, target }) => faults.push(String(error ?? message ?? target.outerHTML));
  addEventListener('error', onError, true);
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => faults.push('Policy: ' + blockedURI));
  console.error = (...words) => faults.push(words.join(' '));
  new PerformanceObserver((list) => requests.push(...list.getEntries().map(({ name }) => name)))
    .observe({ type: 'resource', buffered: true });
  window.takeReports = () => ({ faults: faults.splice(0), requests: requests.splice(0) });
}`;

interface Reports {
  readonly faults?: string[];
  readonly requests?: string[];
}

/** Speaks W3C WebDriver. */
function sender(base: string): Send {
  return async (method, path, body = {}) => {
    const response = await fetch(base + path, {
      method,
      body: method === 'POST' ? JSON.stringify(body) : undefined,
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, at ${path}: ${value.error}: ${value.message}`);
    return value;
  };
}

/** WebKitGTK cannot run without a screen, so it gets one in memory. Returns the display's name. */
async function startDisplay(processes: Processes, xvfb: string): Promise<string> {
  const server = processes.start(
    xvfb,
    ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1600x1400x24'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  for await (const number of createInterface(server.stdout!)) return `:${number}`;
  throw new Error('Xvfb did not start');
}

async function configure({ home, downloads }: Setting): Promise<void> {
  const folder = join(home, '.config');
  await mkdir(join(folder, 'gtk-3.0'), { recursive: true });
  // Pages take this for a wish for reduced motion.
  await writeFile(join(folder, 'gtk-3.0', 'settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
  // The toolbar would keep the window wider than a phone.
  await writeFile(join(folder, 'gtk-3.0', 'gtk.css'), 'button, entry { min-width: 0; padding: 0 }\n');
  await writeFile(join(folder, 'user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
}

async function start(programs: Programs, setting: Setting, processes: Processes): Promise<Driver> {
  await configure(setting);
  const env = {
    ...environmentOf(setting),
    DISPLAY: await startDisplay(processes, programs.xvfb),
    GSETTINGS_BACKEND: 'memory',
    // Without a graphics card, drawing directly is much faster than emulating one.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  };
  const server = processes.start(programs.driver, ['--host=127.0.0.1', '--port=0'], {
    env,
    stdio: 'ignore',
  });
  const address = `http://127.0.0.1:${await until('WebKitWebDriver listens', () => portOf(server))}/session`;
  const { sessionId } = await sender(address)<{ sessionId: string }>('POST', '', {
    capabilities: {
      alwaysMatch: {
        timeouts: { script: PATIENCE, pageLoad: PATIENCE },
        'webkitgtk:browserOptions': {
          binary: programs.browser,
          args: ['--automation', `--proxy=http://127.0.0.1:${setting.proxy}`, '--ignore-host=127.0.0.1'],
        },
      },
    },
  });
  const send = sender(`${address}/${sessionId}`);
  const post = async (path: string, body?: object): Promise<void> => void (await send('POST', path, body));
  const evaluate = async (expression: string): Promise<unknown> => {
    const script = `return Promise.all([${expression}, window.takeReports?.() ?? {}])`;
    const [value, { faults = [], requests = [] }] = await send<[unknown, Reports]>('POST', '/execute/sync', {
      script,
      args: [],
    });
    faults.forEach(setting.onFault);
    requests.forEach(setting.onRequest);
    return value;
  };
  /** What the page has not yet reported would go with it. */
  const leave = async (path: string, body?: object): Promise<void> => {
    await evaluate('null');
    await post(path, body);
  };
  const mouse = ({ x, y }: Point, ...presses: string[]): Promise<void> => {
    const actions = [
      { type: 'pointerMove', duration: 0, x, y },
      ...presses.map((type) => ({ type, button: 0 })),
    ];
    return post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  };

  const { width, height } = setting.viewport;
  await post('/window/rect', { x: 0, y: 0, width, height });
  const toolbar = (await evaluate('outerHeight - innerHeight')) as number;
  await post('/window/rect', { width, height: height + toolbar });

  return {
    open: (url) => leave('/url', { url }),
    reload: () => leave('/refresh'),
    evaluate,
    move: (to) => mouse(to),
    click: (at) => mouse(at, 'pointerDown', 'pointerUp'),
    upload: async (selector, path) => {
      const found = await send<object>('POST', '/element', { using: 'css selector', value: selector });
      await post(`/element/${Object.values(found)[0]}/value`, { text: path });
    },
    // Under automation the whole browser keeps its storage in memory, so only the tab can be closed.
    reopen: async () => {
      await evaluate('null');
      const { handle } = await send<{ handle: string }>('POST', '/window/new', { type: 'tab' });
      await send('DELETE', '/window');
      await post('/window', { handle });
    },
    quit: () => processes.end(),
  };
}

export const webkit: Engine = {
  name: 'WebKit',
  howToInstall:
    'No WebKit was found. It is driven on Linux alone. Install WebKitWebDriver and Xvfb on PATH ' +
    '(Debian: `apt-get install webkit2gtk-driver xvfb`). If its MiniBrowser lies in an unusual place, ' +
    'name that executable in QUATRE_BRAS_WEBKIT.',
  watcher: WATCHER,
  find() {
    const programs = {
      driver: findProgram(['WebKitWebDriver']),
      browser: findProgram([], process.env.QUATRE_BRAS_WEBKIT, MINI_BROWSERS),
      xvfb: findProgram(['Xvfb']),
    };
    if (process.platform !== 'linux' || Object.values(programs).includes(null)) return null;
    return (setting) => {
      const processes = new Processes();
      return start(programs as Programs, setting, processes).catch(async (error: unknown) => {
        await processes.end();
        throw error;
      });
    };
  },
};

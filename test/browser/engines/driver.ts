import { setTimeout } from 'node:timers/promises';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What a browser is given to start with. */
export interface Setting {
  /** An empty folder, for its profile and all else that it writes. */
  readonly home: string;
  /** Where it puts the files that it downloads. */
  readonly downloads: string;
  /** The port of a proxy on loopback, which is to get every request for another machine. */
  readonly proxy: number;
  readonly viewport: Size;
  /** Takes each error that a page reports. */
  readonly onFault: (fault: string) => void;
  /** Takes the address of each request that a page is seen to make. */
  readonly onRequest: (url: string) => void;
}

/** One tab of a running browser. */
export interface Driver {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression in the page. It must be plain data, or a promise of some. */
  evaluate(expression: string): Promise<unknown>;
  move(to: Point): Promise<void>;
  click(at: Point): Promise<void>;
  /** Gives a file to the file input that the selector names. */
  upload(selector: string, path: string): Promise<void>;
  /** Closes as much as can be closed without losing the profile, and opens an empty tab. */
  reopen(): Promise<void>;
  /** Ends every process that was started. */
  quit(): Promise<void>;
}

export interface Engine {
  readonly name: string;
  readonly howToInstall: string;
  /** If the browser tells its driver nothing of a page's errors: a script that must run first in each page. */
  readonly watcher?: string;
  /** How to start it, or null if it is not on this machine. */
  find(): ((setting: Setting) => Promise<Driver>) | null;
}

/** Generous, since a loaded machine is no fault of the app's. */
export const PATIENCE = 60_000;
const POLL_MS = 40;

/** Keeps a browser out of the user's own folders, session and proxy. */
export function environmentOf({ home }: Setting): Record<string, string> {
  return {
    PATH: process.env.PATH ?? '',
    HOME: home,
    TMPDIR: home,
    XDG_RUNTIME_DIR: home,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  };
}

/** Asks until the answer is truthy. An error counts as "not yet", and the last is told if time runs out. */
export async function until<Value>(
  what: string,
  ask: () => Value | Promise<Value>,
): Promise<NonNullable<Value>> {
  let cause: unknown;
  for (const end = Date.now() + PATIENCE; Date.now() < end; await setTimeout(POLL_MS)) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Waited in vain until ${what}`, { cause });
}

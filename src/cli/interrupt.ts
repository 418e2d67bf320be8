import { constants } from 'node:os';

/** npx passes on the Ctrl-C that the terminal has already sent, so one press can come twice in so many milliseconds. */
const ECHO = 1000;

/**
 * Turns Ctrl-C, or a request to terminate, into a signal for the command to stop playing and give what it has. It
 * still exits as an interrupted command does. A second Ctrl-C exits at once.
 */
export function onInterrupt(): AbortSignal {
  const controller = new AbortController();
  let first: number | undefined;
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.on(name, () => {
      process.exitCode = 128 + constants.signals[name];
      first ??= performance.now();
      if (performance.now() - first > ECHO) process.exit();
      controller.abort();
    });
  }
  return controller.signal;
}

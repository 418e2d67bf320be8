import { closeSync } from 'node:fs';
import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * npx passes on the Ctrl-C that the terminal has already sent, so a second signal within this many
 * milliseconds is the same press.
 */
const ECHO = 1000;

/**
 * Turns Ctrl-C, a request to terminate or a closed terminal into a signal for the command to stop playing and give
 * what it has. It still exits as an interrupted command does. A second Ctrl-C exits at once.
 */
export function onInterrupt(): AbortSignal {
  const controller = new AbortController();
  let first: number | undefined;
  for (const name of SIGNALS) {
    process.on(name, () => {
      process.exitCode = 128 + constants.signals[name];
      first ??= performance.now();
      if (performance.now() - first > ECHO) process.exit();
      controller.abort();
    });
  }
  // On exit Node resets the terminal, and aborts if the terminal has hung up while its descriptors are still open.
  process.once('SIGHUP', () => process.once('exit', () => [0, 1, 2].forEach((stream) => closeSync(stream))));
  return controller.signal;
}

/** Runs synchronous work to its end, where a signal would otherwise kill the command half way. */
export function uninterrupted(work: () => void): void {
  const hold = (): void => {};
  for (const name of SIGNALS) process.on(name, hold);
  try {
    work();
  } finally {
    for (const name of SIGNALS) process.off(name, hold);
  }
}

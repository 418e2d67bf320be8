import type { Text } from '../text/index.ts';

/** Prints a line. A save's names are its author's text, so none of it may drive the terminal. */
export function print(line: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${line.replace(/[^\P{Cc}\n]/gu, '\ufffd')}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function showProgress({ t }: Text, done: number, games: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r${t('cli.run.progress', { done, games })}${done === games ? '\n' : ''}`);
}

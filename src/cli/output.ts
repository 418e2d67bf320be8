/** Prints a line. A save's names are its author's text, so none of it may drive the terminal. */
export function print(line: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${line.replace(/[^\P{Cc}\n]/gu, '\ufffd')}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

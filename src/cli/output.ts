/** Prints a line. A save's names are its author's text, so control characters are replaced. */
export function print(line: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${line.replace(/[^\P{Cc}\n]/gu, '\ufffd')}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Waits for a slow reader, so that a long run's output does not pile up in memory. */
export async function writeAndWait(
  chunk: string | Uint8Array,
  stream: NodeJS.WriteStream = process.stdout,
): Promise<void> {
  // The callback comes even if the stream has failed, as `drain` does not.
  await new Promise((done) => stream.write(chunk, done));
}

/** The first column to the left, and the rest to the right. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const [label, ...cells] of rows)
    print(
      [label.padEnd(widths[0]), ...cells.map((cell, index) => cell.padStart(widths[index + 1]))].join('   '),
    );
}

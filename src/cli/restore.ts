import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Text } from '../text/index.ts';
import { DEFAULT_DATA, rethrowInWords, type DataOptions } from './data-folder.ts';
import { onInterrupt } from './interrupt.ts';
import { print, printJson } from './output.ts';

async function restoreFrom(text: Text, backup: string, { data, json }: DataOptions): Promise<void> {
  const { t } = text;
  const signal = onInterrupt();
  // Loaded here, so that the other commands start without SQLite.
  const { restore } = await import('../server/data/restore.ts');
  const restored = await restore(resolve(backup), resolve(data), signal).catch((error: unknown) =>
    signal.aborted ? null : rethrowInWords(text)(error),
  );
  if (!restored) return print(t('cli.restore.interrupted'), process.stderr);
  if (json) return printJson(restored);
  const { file, games, kept } = restored;
  print(t('cli.restore.done', { file, count: games }));
  if (kept) print(t('cli.restore.kept', { folder: kept }));
}

export function addRestore(program: Command, text: Text): void {
  const { t } = text;
  program
    .command('restore')
    .description(t('cli.restore.about'))
    .argument('<FILE>', t('cli.restore.file'))
    .option('--data <DIR>', t('cli.backup.data'), DEFAULT_DATA)
    .option('--json', t('cli.json'))
    .addHelpText(
      'after',
      `\n${t('cli.example', { command: 'quatre-bras restore monday.sqlite --data games' })}`,
    )
    .action((file: string, options: DataOptions) => restoreFrom(text, file, options));
}

import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Text } from '../text/index.ts';
import { DEFAULT_DATA, rethrowInWords, type DataOptions } from './data-folder.ts';
import { onInterrupt } from './interrupt.ts';
import { print, printJson } from './output.ts';

async function backup(text: Text, target: string, { data, json }: DataOptions): Promise<void> {
  // Loaded here, so that the other commands start without SQLite.
  const { backUp } = await import('../server/data/backup.ts');
  const file = resolve(target);
  // The copy is synchronous, so with a listener a signal is handled only once the copy is complete or removed.
  onInterrupt();
  const games = await backUp(resolve(data), file).catch(rethrowInWords(text));
  if (json) printJson({ file, games });
  else print(text.t('cli.backup.done', { file, count: games }));
}

export function addBackup(program: Command, text: Text): void {
  const { t } = text;
  program
    .command('backup')
    .description(t('cli.backup.about'))
    .argument('<FILE>', t('cli.backup.file'))
    .option('--data <DIR>', t('cli.backup.data'), DEFAULT_DATA)
    .option('--json', t('cli.json'))
    .addHelpText(
      'after',
      `\n${t('cli.example', { command: 'quatre-bras backup monday.sqlite --data games' })}`,
    )
    .action((file: string, options: DataOptions) => backup(text, file, options));
}

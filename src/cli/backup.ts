import { resolve } from 'node:path';
import type { Command } from 'commander';
import { backUp, DatabaseError } from '../server/database.ts';
import type { Text } from '../text/index.ts';
import { InputError } from './input.ts';
import { print, printJson } from './output.ts';

export const DEFAULT_DATA = 'quatre-bras-data';

interface BackupOptions {
  readonly data: string;
  readonly json?: boolean;
}

export function describeDatabaseError({ t }: Text, { fault, path, code }: DatabaseError): string {
  return t(`cli.database.${fault}`, { path, code });
}

async function backup(text: Text, target: string, { data, json }: BackupOptions): Promise<void> {
  const file = resolve(target);
  const games = await backUp(resolve(data), file).catch((error: unknown) => {
    throw error instanceof DatabaseError ? new InputError(describeDatabaseError(text, error)) : error;
  });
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
    .action((file: string, options: BackupOptions) => backup(text, file, options));
}

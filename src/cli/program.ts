import { createRequire } from 'node:module';
import { Command } from 'commander';
import type { Text } from '../text/index.ts';
import { addArena } from './arena.ts';
import { addBackup } from './backup.ts';
import { addBattle } from './battle.ts';
import { addCompare } from './compare.ts';
import { addGames } from './games.ts';
import { translateParser } from './parser-words.ts';
import { addReplay } from './replay.ts';
import { addRestore } from './restore.ts';
import { addReview } from './review.ts';
import { addServe } from './serve.ts';
import { addSimulate } from './simulate.ts';

export function createProgram(text: Text): Command {
  const { t } = text;
  const { version } = createRequire(import.meta.url)('quatre-bras/package.json') as { version: string };
  const program = translateParser(new Command('quatre-bras'), text)
    .description(t('cli.about'))
    .version(version, '-V, --version', t('cli.parser.version'))
    .addHelpText('after', `\n${t('cli.example', { command: 'quatre-bras serve' })}`)
    .exitOverride();
  for (const add of [
    addServe,
    addGames,
    addBackup,
    addRestore,
    addSimulate,
    addCompare,
    addArena,
    addReplay,
    addReview,
    addBattle,
  ])
    add(program, text);
  return program;
}

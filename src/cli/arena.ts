import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { standardBattle } from '../battle/index.ts';
import {
  boutSchema,
  figure,
  fixturesOf,
  fixtureKeyOf,
  marginOf,
  matchOf,
  matchScoreOf,
  type Bout,
  type Contest,
  type Estimate,
} from '../lab/index.ts';
import type { Text } from '../text/index.ts';
import { faultIn, unreadable } from './files.ts';
import { codeOf, wholeNumber } from './input.ts';
import { playerOption, runOptions, type RunOptions } from './options.ts';
import { print, printJson } from './output.ts';
import { inOrder } from './pool.ts';
import { Progress } from './progress.ts';
import { scenarioNamed } from './setup.ts';
import { checkWritable, targetOf } from './target.ts';
import { appendedRows, type RowWriter } from './whole-files.ts';

interface ArenaOptions extends Contest, RunOptions {
  readonly results: string;
}

function boutIn(line: string): Bout | undefined {
  try {
    return boutSchema.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}

/** The margins already in a file of results, by game. A line cut off by an interrupted run is passed over. */
async function readResults(text: Text, file: string, rows: RowWriter): Promise<Map<string, number>> {
  const content = await readFile(file, 'utf8').catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return '';
    throw unreadable(text, file, error);
  });
  const margins = new Map<string, number>();
  for (const [index, line] of content
    .split('\n')
    .map((each) => each.trim())
    .entries()) {
    const bout = boutIn(line);
    const cutOff = !line.endsWith('}') && '{"player":'.startsWith(line.slice(0, 10));
    if (bout) margins.set(fixtureKeyOf(bout), bout.margin);
    else if (!cutOff) throw faultIn(text, file, text.t('cli.arena.notResults', { line: index + 1 }));
  }
  if (content !== '' && !content.endsWith('\n')) await rows.add('\n');
  return margins;
}

/**
 * The sides are unequal, so each seed is played from both. Games already in the results file are not played again;
 * the file does not record the players' code, so a change to that needs a new file.
 */
async function arena(text: Text, options: ArenaOptions): Promise<void> {
  const { player, opponent, pairs, seed, effort, results: file } = options;
  const battle = standardBattle();
  if (options.scenario !== undefined) scenarioNamed(text, battle, options.scenario);
  const target = targetOf(text, file);
  const rows = appendedRows(text, target);
  const margins = target.isStream ? new Map<string, number>() : await readResults(text, file, rows);
  const fixtures = fixturesOf(battle, options);
  const unplayed = fixtures.filter((fixture) => !margins.has(fixtureKeyOf(fixture)));
  if (unplayed.length > 0) checkWritable(text, target, { appends: true });
  const progress = new Progress(text, fixtures.length);
  progress.skip(fixtures.length - unplayed.length);
  const bouts = inOrder({
    battles: [battle],
    workers: options.workers,
    count: unplayed.length,
    async task(index, play): Promise<Bout> {
      const fixture = unplayed[index];
      const { summary } = await play({ match: matchOf(options, fixture), seed: fixture.seed });
      const bout = { ...fixture, margin: marginOf(summary) * (fixture.side === 'french' ? 1 : -1) };
      await rows.add(`${JSON.stringify(bout)}\n`);
      progress.advance();
      return bout;
    },
  });
  try {
    for await (const bout of bouts) margins.set(fixtureKeyOf(bout), bout.margin);
  } finally {
    progress.end();
    await rows.end?.();
  }

  const score = matchScoreOf(fixtures.map((fixture) => margins.get(fixtureKeyOf(fixture))!));
  if (options.json)
    return printJson({ player, opponent, pairs, seed, effort, played: unplayed.length, ...score });
  const figures = ({ value, low, high }: Estimate, percent = false): Record<string, string> => ({
    value: figure(text, value, { percent }),
    low: figure(text, low, { percent }),
    high: figure(text, high, { percent }),
  });
  const { won, tied, lost } = score;
  print(text.t('cli.arena.pairs', { player, opponent, won, tied, lost }));
  print(text.t('cli.arena.share', figures(score.share, true)));
  print(text.t('cli.arena.margin', figures(score.margin)));
}

export function addArena(program: Command, text: Text): void {
  const { t } = text;
  const example = 'quatre-bras arena --player veteran --opponent recruit --pairs 60 --effort 0.1';
  const command = program
    .command('arena')
    .description(t('cli.arena.about'))
    .addOption(playerOption('player', t('cli.arena.player')).makeOptionMandatory())
    .addOption(playerOption('opponent', t('cli.arena.opponent')).makeOptionMandatory())
    .option('--pairs <N>', t('cli.arena.count'), wholeNumber(text, 1, 100_000), 10)
    .option('--scenario <ID>', t('cli.arena.scenario'))
    .option('--results <FILE>', t('cli.arena.results'), 'arena.jsonl')
    .addHelpText('after', `\n${t('cli.example', { command: example })}`)
    .action((options: ArenaOptions) => arena(text, options));
  for (const option of runOptions(text)) command.addOption(option);
}

import type { Command } from 'commander';

import { scenarioOf, standardBattle, type SideName } from '../battle/index.ts';
import { seedOfGame, type GameSummary, type Match } from '../lab/index.ts';
import type { Text } from '../text/index.ts';
import { readBattleAt, writeInto } from './files.ts';
import { InputError, wholeNumber } from './input.ts';
import { playerOption, runOptions, type RunOptions } from './options.ts';
import { print, printJson, showProgress } from './output.ts';
import { playAll } from './pool.ts';

interface SimulateOptions extends Omit<Match, 'scenario'>, RunOptions {
  readonly scenario?: string;
  readonly games: number;
  readonly battle?: string;
  readonly save?: string;
}

function saveName({ scenario, french, allied, effort }: Match, seed: string): string {
  return `${scenario}-${french}-${allied}${effort === 1 ? '' : `@${effort}`}-${encodeURIComponent(seed).replaceAll('*', '%2A')}.json`;
}

function report(
  text: Text,
  scenario: string,
  games: readonly GameSummary[],
  seconds: number,
  json?: boolean,
): void {
  const { t, language } = text;
  const sum = (value: (game: GameSummary) => number): number =>
    games.reduce((total, game) => total + value(game), 0);
  const wins = (winner: GameSummary['winner']): number => sum((game) => Number(game.winner === winner));
  const results = { french: wins('french'), draw: wins('draw'), allied: wins('allied') };
  const actions = sum((game) => game.actions);
  if (json) return printJson({ scenario, results, actions, seconds, games });
  const figure = (value: number): string => value.toLocaleString(language, { maximumFractionDigits: 1 });
  const mean = (side: SideName): string => figure(sum((game) => game.points[side]) / games.length);
  print(t('cli.simulate.results', { scenario, ...results }));
  print(t('cli.simulate.points', { french: mean('french'), allied: mean('allied') }));
  print(t('cli.simulate.speed', { actions: figure(actions), seconds: figure(seconds) }));
}

async function simulate(text: Text, options: SimulateOptions): Promise<void> {
  const { t } = text;
  const { french, allied, games: count, save: folder } = options;
  const battle = options.battle === undefined ? standardBattle() : await readBattleAt(text, options.battle);
  const { scenario = battle.scenarios[0].id } = options;
  if (!scenarioOf(battle, scenario)) {
    const known = battle.scenarios.map(({ id }) => id).join(', ');
    throw new InputError(t('cli.simulate.unknownScenario', { scenario, known }));
  }

  const match = { scenario, french, allied, effort: options.effort };
  const games = new Array<GameSummary>(count);
  let [done, first, last] = [0, Infinity, 0];
  await playAll(
    battle,
    options.workers,
    count,
    (index) => ({ match, seed: seedOfGame(options.seed, index), save: folder !== undefined }),
    async ({ summary, save, began, ended }, index) => {
      games[index] = summary;
      [first, last] = [Math.min(first, began), Math.max(last, ended)];
      if (save !== null) await writeInto(text, folder!, saveName(match, summary.seed), save);
      showProgress(text, ++done, count);
    },
  );
  report(text, scenario, games, (last - first) / 1000, options.json);
}

export function addSimulate(program: Command, text: Text): void {
  const { t } = text;
  const example = 'quatre-bras simulate --scenario QB1 --french recruit --allied random --games 20 --seed 1';
  const command = program
    .command('simulate')
    .description(t('cli.simulate.about'))
    .option('--scenario <ID>', t('cli.simulate.scenario'))
    .addOption(playerOption('french', t('cli.simulate.french')).default('random'))
    .addOption(playerOption('allied', t('cli.simulate.allied')).default('random'))
    .option('--games <N>', t('cli.simulate.games'), wholeNumber(text, 1, 1_000_000), 1)
    .option('--battle <PATH>', t('cli.simulate.battle'))
    .option('--save <DIR>', t('cli.simulate.save'))
    .addHelpText('after', `\n${t('cli.example', { command: example })}`)
    .action((options: SimulateOptions) => simulate(text, options));
  for (const option of runOptions(text)) command.addOption(option);
}

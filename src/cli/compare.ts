import { Option, type Command } from 'commander';
import type { PlayerName, MarkerPlans } from '../ai/index.ts';
import { Comparison, figure, interval, MEASURES, measuresOf, seedOfGame } from '../lab/index.ts';
import type { Text } from '../text/index.ts';
import { InputError } from './input.ts';
import { onInterrupt } from './interrupt.ts';
import { gamesOption, playerOption, runOptions, type RunOptions } from './options.ts';
import { print, printJson, printTable } from './output.ts';
import { inOrder } from './pool.ts';
import { Progress } from './progress.ts';
import { planOption, readSetup, setupOptions, type SetupOptions } from './setup.ts';

interface CompareOptions extends SetupOptions, RunOptions {
  readonly games: number;
  readonly vsBattle?: string;
  readonly vsScenario?: string;
  readonly vsFrench?: PlayerName;
  readonly vsAllied?: PlayerName;
  readonly vsPlan?: MarkerPlans;
}

/** The base, but for what the `--vs-` flags change. */
function variantOf({ t }: Text, base: CompareOptions): SetupOptions {
  const { vsBattle, vsScenario, vsFrench, vsAllied, vsPlan } = base;
  if ((vsBattle ?? vsScenario ?? vsFrench ?? vsAllied ?? vsPlan) === undefined)
    throw new InputError(t('cli.compare.noVariant'));
  return {
    battle: vsBattle ?? base.battle,
    scenario: vsScenario ?? base.scenario,
    french: vsFrench ?? base.french,
    allied: vsAllied ?? base.allied,
    plan: { ...base.plan, ...vsPlan },
    effort: base.effort,
  };
}

function printComparison(text: Text, comparison: Comparison): void {
  const { t } = text;
  const rows = MEASURES.map((measure) => {
    const { base, variant, difference } = comparison.contrast(measure);
    const style = { percent: measure !== 'margin', signed: measure === 'margin' };
    const signed = { ...style, signed: true };
    return [
      t(`report.measure.${measure}`),
      figure(text, base, style),
      figure(text, variant, style),
      figure(text, difference.value, signed),
      interval(text, difference, signed),
    ];
  });
  print(t('cli.compare.pairs', { pairs: figure(text, comparison.pairs) }));
  printTable([
    [
      '',
      t('cli.compare.base'),
      t('cli.compare.variant'),
      t('cli.compare.difference'),
      t('report.intervalHead'),
    ],
    ...rows,
  ]);
}

async function compare(text: Text, options: CompareOptions): Promise<void> {
  const { games, seed, workers } = options;
  const variant = variantOf(text, options);
  const setups = [await readSetup(text, options), await readSetup(text, variant)];
  const comparison = new Comparison();
  const progress = new Progress(text, 2 * games);
  const pairs = inOrder({
    battles: setups.map(({ battle }) => battle),
    workers,
    count: games,
    signal: onInterrupt(),
    task: (index, play) =>
      Promise.all(
        setups.map(async ({ match }, battle) => {
          const { summary, observation } = await play({
            battle,
            match,
            seed: seedOfGame(seed, index),
            observe: true,
          });
          progress.advance();
          return measuresOf(summary, observation!);
        }),
      ),
  });
  for await (const [first, second] of pairs) comparison.add(first, second);
  progress.end(2 * comparison.pairs);

  const measured = comparison.pairs > 0 ? MEASURES : [];
  if (options.json) {
    const measures = Object.fromEntries(measured.map((measure) => [measure, comparison.contrast(measure)]));
    printJson({ pairs: comparison.pairs, complete: comparison.pairs === games, measures });
  } else if (comparison.pairs > 0) printComparison(text.forArmies(setups[0].battle.armies), comparison);
}

export function addCompare(program: Command, text: Text): void {
  const { t } = text;
  const example = 'quatre-bras compare --scenario QB1 --vs-scenario QB2 --games 200';
  const command = program
    .command('compare')
    .description(t('cli.compare.about'))
    .addHelpText('after', `\n${t('cli.example', { command: example })}`)
    .action((options: CompareOptions) => compare(text, options));
  const variant = [
    new Option('--vs-scenario <ID>', t('cli.compare.scenario')),
    playerOption('vs-french', t('cli.compare.french')),
    playerOption('vs-allied', t('cli.compare.allied')),
    new Option('--vs-battle <PATH>', t('cli.compare.battle')),
    planOption(text, 'vs-plan', t('cli.compare.plan')),
  ];
  for (const option of [
    ...setupOptions(text, 'recruit'),
    ...variant,
    gamesOption(text, 100),
    ...runOptions(text),
  ])
    command.addOption(option);
}

import { resolve } from 'node:path';
import type { Command } from 'commander';
import { Outcomes, seedOfGame } from '../lab/index.ts';
import type { Text } from '../text/index.ts';
import { writeInto } from './files.ts';
import { InputError } from './input.ts';
import { onInterrupt } from './interrupt.ts';
import type { Played } from './job.ts';
import { keptGame, saveName } from './kept-games.ts';
import { gamesOption, runOptions, type RunOptions } from './options.ts';
import { inOrder } from './pool.ts';
import { Progress } from './progress.ts';
import { readSetup, setupOptions, type Setup, type SetupOptions } from './setup.ts';
import { csvWriter, jsonWriter, plainWriter, reportWriter, type Writer } from './writers.ts';

interface SimulateOptions extends SetupOptions, RunOptions {
  readonly games: number;
  readonly save?: string;
  readonly resume?: boolean;
  /** True for standard output. */
  readonly csv?: string | true;
  readonly report?: string;
}

/** Files come first, so that they are whole even if the reader of standard output has gone. */
async function writersFor(
  text: Text,
  setup: Setup,
  { csv, report, json }: SimulateOptions,
): Promise<Writer[]> {
  if (csv === true && json) throw new InputError(text.t('cli.simulate.twoOutputs'));
  if (typeof csv === 'string' && report !== undefined && resolve(csv) === resolve(report))
    throw new InputError(text.t('cli.simulate.oneFile'));
  const writers: Writer[] = [];
  if (csv !== undefined) writers.push(await csvWriter(text, setup, csv === true ? undefined : csv));
  if (report !== undefined) writers.push(await reportWriter(text, setup, report));
  if (csv !== true) writers.push(json ? jsonWriter(setup) : plainWriter(text, setup));
  return writers;
}

function gamesOf(
  text: Text,
  { battle, match }: Setup,
  { games, seed, workers, save, resume, csv, report }: SimulateOptions,
  progress: Progress,
): AsyncGenerator<Played> {
  const wanted = { match, save: save !== undefined, observe: csv !== undefined || report !== undefined };
  return inOrder({
    battles: [battle],
    workers,
    count: games,
    signal: onInterrupt(),
    async task(index, play) {
      const job = { ...wanted, seed: seedOfGame(seed, index) };
      const kept = resume ? await keptGame(text, save!, battle, job) : null;
      if (kept) {
        progress.skip();
        return kept;
      }
      const played = await play(job);
      if (played.save !== null) await writeInto(text, save!, saveName(job), played.save);
      progress.advance();
      return { ...played, save: null };
    },
  });
}

async function simulate(text: Text, options: SimulateOptions): Promise<void> {
  const { games: asked, seed, json, csv } = options;
  if (options.resume && options.save === undefined) throw new InputError(text.t('cli.simulate.resumeAlone'));
  const setup = await readSetup(text, options);
  const writers = await writersFor(text, setup, options);
  const outcomes = new Outcomes();
  const progress = new Progress(text, asked, process.stdout.isTTY && (json || csv === true));
  let [first, last] = [Infinity, 0];
  const end = async (): Promise<void> => {
    progress.end(outcomes.games);
    const seconds = Math.max(0, last - first) / 1000;
    // One output that fails must not cost the others.
    const failures: unknown[] = [];
    for (const writer of writers)
      await Promise.resolve(writer.end?.({ seed, asked, outcomes, seconds })).catch((error) =>
        failures.push(error),
      );
    if (failures.length > 0) throw failures[0];
  };

  try {
    for await (const played of gamesOf(text, setup, options, progress)) {
      for (const writer of writers) await writer.add?.(played, outcomes.games);
      outcomes.add(played.summary);
      if (played.time)
        [first, last] = [Math.min(first, played.time.began), Math.max(last, played.time.ended)];
    }
  } catch (error) {
    // A full disk, say, does not take the games already played with it.
    if (outcomes.games > 0) await end();
    else progress.end();
    throw error;
  }
  await end();
}

export function addSimulate(program: Command, text: Text): void {
  const { t } = text;
  const example = 'quatre-bras simulate --french recruit --allied recruit --games 200 --report QB1.html';
  const command = program.command('simulate').description(t('cli.simulate.about'));
  for (const option of [...setupOptions(text, 'random'), gamesOption(text, 1), ...runOptions(text)])
    command.addOption(option);
  command
    .option('--csv [FILE]', t('cli.simulate.csv'))
    .option('--report <FILE>', t('cli.simulate.report'))
    .option('--save <DIR>', t('cli.simulate.save'))
    .option('--resume', t('cli.simulate.resume'))
    .addHelpText('after', `\n${t('cli.example', { command: example })}`)
    .action((options: SimulateOptions) => simulate(text, options));
}

import type { Command } from 'commander';
import { Outcomes, seedOfGame } from '../lab/index.ts';
import type { Text } from '../text/index.ts';
import { battleInputs } from './battle-folder.ts';
import { FilesInUse } from './files-in-use.ts';
import { InputError } from './input.ts';
import { onInterrupt } from './interrupt.ts';
import type { Job, JobResult } from './job.ts';
import { gamesOption, runOptions, type RunOptions } from './options.ts';
import { inOrder } from './pool.ts';
import { Progress } from './progress.ts';
import { SaveFolder } from './save-folder.ts';
import { readSetup, setupOptions, type Setup, type SetupOptions } from './setup.ts';
import { checkWritable, targetOf } from './target.ts';
import { csvWriter, jsonWriter, plainWriter, reportWriter, type Writer } from './writers.ts';

interface SimulateOptions extends SetupOptions, RunOptions {
  readonly games: number;
  readonly save?: string;
  readonly resume?: boolean;
  /** True for standard output. */
  readonly csv?: string | true;
  readonly report?: string;
}

interface Outputs {
  readonly writers: readonly Writer[];
  readonly saveFolder: SaveFolder | null;
}

function jobOf({ match }: Setup, { seed, save, csv, report }: SimulateOptions, index: number): Job {
  const observe = csv !== undefined || report !== undefined;
  return { match, seed: seedOfGame(seed, index), save: save !== undefined, observe };
}

/** Refuses whatever could not be written, or would replace what it must not, before any game is played. */
async function outputsFor(text: Text, setup: Setup, options: SimulateOptions): Promise<Outputs> {
  const { csv, report, json, save } = options;
  if (csv === true && json) throw new InputError(text.t('cli.simulate.twoOutputs'));
  const filesInUse = new FilesInUse(text, await battleInputs(text, options.battle));
  const [table, page] = [csv, report].map((file) =>
    typeof file === 'string' ? targetOf(text, file) : undefined,
  );
  const targets = [table, page].filter((target) => target !== undefined);
  for (const target of targets) {
    await filesInUse.claim(target);
    checkWritable(text, target);
  }
  const saveFolder = save === undefined ? null : new SaveFolder(text, save, setup.battle, options.resume);
  await saveFolder?.checkRoom(options.games, (index) => jobOf(setup, options, index), filesInUse, targets);

  // Files come first, so that they are whole even if the reader of standard output has gone.
  const writers: Writer[] = [];
  if (csv !== undefined) writers.push(csvWriter(text, setup, table));
  if (page) writers.push(reportWriter(text, setup, page));
  if (csv !== true) writers.push(json ? jsonWriter(setup) : plainWriter(text, setup));
  return { writers, saveFolder };
}

function gamesOf(
  setup: Setup,
  options: SimulateOptions,
  saveFolder: SaveFolder | null,
  progress: Progress,
): AsyncGenerator<JobResult> {
  return inOrder({
    battles: [setup.battle],
    workers: options.workers,
    count: options.games,
    signal: onInterrupt(),
    async task(index, play) {
      const job = jobOf(setup, options, index);
      const resumed = await saveFolder?.resumed(job);
      if (resumed) {
        progress.skip();
        return resumed;
      }
      const played = await play(job);
      if (played.save !== null) await saveFolder!.write(job, played.save);
      progress.advance();
      return { ...played, save: null };
    },
  });
}

async function simulate(text: Text, options: SimulateOptions): Promise<void> {
  const { games: asked, seed, json, csv } = options;
  if (options.resume && options.save === undefined) throw new InputError(text.t('cli.simulate.resumeAlone'));
  const setup = await readSetup(text, options);
  const { writers, saveFolder } = await outputsFor(text, setup, options);
  const outcomes = new Outcomes();
  const progress = new Progress(text, asked, process.stdout.isTTY && (json || csv === true));
  let [first, last] = [Infinity, 0];
  const end = async (): Promise<void> => {
    progress.end(outcomes.games);
    const seconds = Math.max(0, last - first) / 1000;
    // One output that fails must not cost the others.
    const failures: unknown[] = [];
    for (const writer of writers) {
      try {
        await writer.end?.({ seed, asked, outcomes, seconds });
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  };

  try {
    for await (const played of gamesOf(setup, options, saveFolder, progress)) {
      for (const writer of writers) await writer.add?.(played, outcomes.games);
      outcomes.add(played.summary);
      if (played.time)
        [first, last] = [Math.min(first, played.time.began), Math.max(last, played.time.ended)];
    }
  } catch (error) {
    // A full disk, say, must not lose the games already played: the outputs are still finished.
    if (outcomes.games === 0) progress.end();
    else
      await end().catch((later: unknown) => {
        const areBothWorded = error instanceof InputError && later instanceof InputError;
        throw areBothWorded ? new InputError(`${error.message}\n${later.message}`) : later;
      });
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

import { access, constants, open, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { csvRow, estimated, figure, reportPage, RESULTS, Survey, type Outcomes } from '../lab/index.ts';
import type { Text } from '../text/index.ts';
import { unwritable } from './files.ts';
import { codeOf } from './input.ts';
import type { Played } from './job.ts';
import { pour, print } from './output.ts';
import type { Setup } from './setup.ts';

interface Ending {
  readonly seed: string;
  readonly asked: number;
  readonly outcomes: Outcomes;
  readonly seconds: number;
}

/** One of a run's outputs. It is given the games in order, and keeps none of them. */
export interface Writer {
  add?(played: Played, index: number): Promise<void> | void;
  end?(ending: Ending): Promise<void> | void;
}

/** Finds a bad path before hours are spent on games, and leaves what is there alone. */
async function checkWritable(text: Text, file: string): Promise<void> {
  await open(file, 'r+')
    .then(
      (handle) => handle.close(),
      (error: Error) =>
        codeOf(error) === 'ENOENT' && file !== '' && !file.endsWith('/')
          ? access(dirname(file), constants.W_OK)
          : Promise.reject(error),
    )
    .catch(unwritable(text, file));
}

/** To a file, or with none to standard output. Each row is written as its game ends. */
export async function csvWriter(text: Text, { match }: Setup, file?: string): Promise<Writer> {
  if (file !== undefined) await checkWritable(text, file);
  return {
    add({ summary, observation }, index) {
      const row = csvRow(match, index, summary, observation!);
      if (file === undefined) return pour(row);
      return writeFile(file, row, { flag: index === 0 ? 'w' : 'a' }).catch(unwritable(text, file));
    },
  };
}

export async function reportWriter(text: Text, setup: Setup, file: string): Promise<Writer> {
  await checkWritable(text, file);
  const survey = new Survey(setup.battle, setup.scenario);
  return {
    add: ({ observation }) => survey.add(observation!),
    async end(ending) {
      if (ending.outcomes.games === 0) return;
      await writeFile(file, reportPage(text, { ...setup, ...ending, survey })).catch(unwritable(text, file));
    },
  };
}

/** One JSON value, with the games first so that they need not be held until the totals are known. */
export function jsonWriter({ scenario }: Setup): Writer {
  const opening = `{\n  "scenario": ${JSON.stringify(scenario.id)},\n  "games": [`;
  return {
    add: ({ summary }, index) => pour(`${index === 0 ? opening : ','}\n    ${JSON.stringify(summary)}`),
    end({ asked, outcomes: { games, results, actions }, seconds }) {
      const totals = JSON.stringify({ results, actions, seconds, complete: games === asked }, null, 2);
      return pour(`${games === 0 ? opening : ''}\n  ],${totals.slice(1)}\n`);
    },
  };
}

export function plainWriter(text: Text, { scenario }: Setup): Writer {
  const { t } = text;
  return {
    end({ outcomes, seconds }) {
      if (outcomes.games === 0) return;
      const [french, draw, allied] = RESULTS.map((result) =>
        estimated(text, outcomes.shareOf(result), { percent: true, digits: 0 }),
      );
      const { points, margin, results, actions } = outcomes;
      print(t('cli.simulate.results', { scenario: scenario.id, ...results }));
      print(t('cli.simulate.shares', { french, draw, allied }));
      print(
        t('cli.simulate.points', {
          french: figure(text, points.french.estimate.value),
          allied: figure(text, points.allied.estimate.value),
          lead: estimated(text, margin.estimate, { signed: true }),
        }),
      );
      print(t('cli.simulate.speed', { actions: figure(text, actions), seconds: figure(text, seconds) }));
    },
  };
}

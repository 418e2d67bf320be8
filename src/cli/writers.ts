import { csvRow, estimated, figure, reportPage, RESULTS, Survey, type Outcomes } from '../lab/index.ts';
import type { Text } from '../text/index.ts';
import type { JobResult } from './job.ts';
import { writeAndWait, print } from './output.ts';
import type { Setup } from './setup.ts';
import type { OutputTarget } from './target.ts';
import { freshRows, writeWhole, type RowWriter } from './whole-files.ts';

interface Ending {
  readonly seed: string;
  readonly asked: number;
  readonly outcomes: Outcomes;
  readonly seconds: number;
}

/** One of a run's outputs. It is given the games in order, and keeps none of them. */
export interface Writer {
  add?(played: JobResult, index: number): Promise<void> | void;
  end?(ending: Ending): Promise<void> | void;
}

/** To a file, or with none to standard output. */
export function csvWriter(text: Text, { match }: Setup, target?: OutputTarget): Writer {
  const rows: RowWriter = target ? freshRows(text, target) : { add: writeAndWait };
  return {
    add: ({ summary, observation }, index) => rows.add(csvRow(match, index, summary, observation!)),
    end: () => rows.end?.(),
  };
}

export function reportWriter(text: Text, setup: Setup, target: OutputTarget): Writer {
  const survey = new Survey(setup.battle, setup.scenario);
  return {
    add: ({ observation }) => survey.add(observation!),
    async end(ending) {
      if (ending.outcomes.games === 0) return;
      await writeWhole(text, [{ target, content: reportPage(text, { ...setup, ...ending, survey }) }]);
    },
  };
}

/** One JSON value, with the games first so that they need not be held until the totals are known. */
export function jsonWriter({ scenario }: Setup): Writer {
  const opening = `{\n  "scenario": ${JSON.stringify(scenario.id)},\n  "games": [`;
  return {
    add: ({ summary }, index) =>
      writeAndWait(`${index === 0 ? opening : ','}\n    ${JSON.stringify(summary)}`),
    end({ asked, outcomes: { games, results, actions }, seconds }) {
      const totals = JSON.stringify({ results, actions, seconds, complete: games === asked }, null, 2);
      return writeAndWait(`${games === 0 ? opening : ''}\n  ],${totals.slice(1)}\n`);
    },
  };
}

export function plainWriter(text: Text, { battle, scenario }: Setup): Writer {
  const { t } = text.forArmies(battle.armies);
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

import { expect, test } from 'vitest';
import { Battles } from '../../scripts/train/battles.ts';
import { Fit } from '../../scripts/train/fit.ts';
import { Learner } from '../../scripts/train/learner.ts';
import { forEachMoment } from '../../scripts/train/trace.ts';
import run from '../../scripts/train/worker.ts';
import { Evaluation } from '../../src/ai/evaluation/evaluation.ts';
import { INPUT_NAMES } from '../../src/ai/evaluation/inputs.ts';
import learned from '../../src/ai/evaluation/learned.json' with { type: 'json' };
import { networksOf, type Learned } from '../../src/ai/evaluation/networks.ts';
import { playForLuck } from '../../src/ai/luck.ts';
import { FRENCH, RULE_NAMES } from '../../src/battle/index.ts';
import { copyGame, newGame, Random } from '../../src/rules/index.ts';
import { CAMERON, fight, LIGNE } from '../support/cast.ts';

const NUMBER = 6;
const { played, trace } = run({ number: NUMBER, learned, evaluations: 10 });

test('the trainer reads a game’s moments as the evaluation does', () => {
  const margins = trace.leads.slice();
  for (const name of ['unit', 'body', 'objective'] as const)
    new Learner(INPUT_NAMES[name], learned[name], Random.from('')).forward(trace.accumulators[name], margins);
  const { battle, scenario, dice } = new Battles().of(NUMBER);
  const game = newGame(battle, scenario, Random.from(dice));
  const evaluation = new Evaluation(game, networksOf());
  const direct: number[] = [];
  forEachMoment(game, played, (s, viewer, stage) => direct.push(evaluation.frenchMargin(s, viewer, stage)));
  expect(direct.length).toBeGreaterThan(100);
  direct.forEach((margin, moment) => expect(margins[moment]).toBeCloseTo(margin, 6));
});

test('a game that was kept is traced again just as it was', () => {
  expect(
    run({ number: NUMBER, learned, evaluations: 10, played: JSON.parse(JSON.stringify(played)) }).trace,
  ).toEqual(trace);
});

test('a kept game that no longer plays to its end is not learned from', () => {
  const job = { number: NUMBER, learned, evaluations: 10 };
  expect(run({ ...job, played: played.slice(0, -1) }).trace).toBeNull();
  expect(run({ ...job, number: NUMBER + 2, played }).trace).toBeNull();
});

test('blank networks learn a game’s course', () => {
  const blank = Object.fromEntries(
    Object.entries(learned).map(([name, data]) => [name, { ...data, outputs: data.outputs.map(() => 0) }]),
  ) as unknown as Learned;
  const fit = new Fit(blank, Random.from('blank'));
  const errors = Array.from({ length: 200 }, () => {
    const sums = { final: 0, target: 0, moments: 0 };
    fit.learn(trace, { rate: 0.002, lambda: 1, decay: 0 }, sums);
    return sums.target;
  });
  expect(errors.at(-1)).toBeLessThan(errors[0] / 10);
});

test('the doubt can be fitted alone: it grows after an upset, and the margin is left as it was', () => {
  const fitted = (margin: number, lessons: number) => {
    const fit = new Fit(learned, Random.from('doubt'));
    const options = { rate: 0.002, lambda: 1, decay: 0.02, doubtOnly: true };
    for (let lesson = 0; lesson < lessons; lesson++)
      fit.learn({ ...trace, margin }, options, { final: 0, target: 0, moments: 0 });
    return fit.learned;
  };
  // The side that was far behind at the last moment wins.
  expect(Math.abs(trace.margin)).toBeGreaterThan(trace.needed);
  const upset = fitted(-trace.margin, 300);
  const { battle, scenario, dice } = new Battles().of(NUMBER);
  const [before, after] = [learned, upset].map((data) => {
    const game = newGame(battle, scenario, Random.from(dice));
    const evaluation = new Evaluation(game, networksOf(data));
    const doubts: number[] = [];
    forEachMoment(game, played, (s, viewer, stage) =>
      doubts.push(evaluation.doubt(s, evaluation.frenchMargin(s, viewer, stage))),
    );
    return doubts.at(-1)!;
  });
  expect(after).toBeGreaterThan(1.2 * before);
  expect(JSON.stringify({ ...upset, doubt: learned.doubt })).toBe(JSON.stringify(learned));
  // The result counts, and not the size of the win.
  expect(fitted(80, 20).doubt).toEqual(fitted(trace.needed, 20).doubt);
  expect(fitted(80, 20).doubt).not.toEqual(fitted(trace.needed - 1, 20).doubt);
});

test('the luck of an attack is good when it wins, bad when it fails, and nothing on average', () => {
  const start = fight({ [LIGNE]: '1012 N', [CAMERON]: '0912 S' }, { options: RULE_NAMES, turn: 9 }).game;
  const evaluation = new Evaluation(start, networksOf());
  const [units, target] = [[start.battle.unitById.get(LIGNE)!], start.battle.grid.parse('0912')];
  const random = Random.from('luck');
  const lucks = { won: [] as number[], lost: [] as number[] };
  for (let trial = 0; trial < 1000; trial++) {
    const game = { ...copyGame(start, random.fork()), events: [] };
    const [blow] = playForLuck(game, FRENCH, { type: 'shock', units, target }, evaluation, random);
    const hasWon = game.events.some(
      ({ type, result }) => type === 'shock' && ['success', 'breakthrough'].includes(result),
    );
    lucks[hasWon ? 'won' : 'lost'].push(blow);
  }
  const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
  expect(mean(lucks.won)).toBeGreaterThan(0);
  expect(mean(lucks.lost)).toBeLessThan(0);
  const all = [...lucks.won, ...lucks.lost];
  const standardError = Math.sqrt(mean(all.map((luck) => luck ** 2)) / all.length);
  expect(Math.abs(mean(all))).toBeLessThan(3 * standardError);
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { plantings, playersFor } from '../../scripts/review/plant.ts';
import { Evaluation } from '../../src/ai/evaluation/evaluation.ts';
import { networksOf } from '../../src/ai/evaluation/networks.ts';
import { branchRecord, openSave, type GameRecord } from '../../src/record/index.ts';
import { activationsOf, suspectsOf } from '../../src/review/first-look.ts';
import { reviewInStages, type Review } from '../../src/review/index.ts';
import { CAUSES, LeadAccount } from '../../src/review/lead-account.ts';
import { mistakeOf } from '../../src/review/mistake.ts';
import { replayEntries, type PlayedEntry } from '../../src/review/replay-entries.ts';
import { describeDecision, describeGaps, describeReason, splitLinesOf } from '../../src/review/wording.ts';
import {
  declaredAttack,
  decisionOf,
  isOrdered,
  NO_ORDERS,
  pointsOf,
  refusalOf,
  seedFrom,
  shockOdds,
  shockOptions,
  type Action,
} from '../../src/rules/index.ts';
import { playNext, Table } from '../../src/table/index.ts';
import { createText, LANGUAGES } from '../../src/text/index.ts';
import { readLesson } from '../../src/web/tutorial/lesson.ts';
import { oddBattle, playThrough } from '../fuzz/odd-battle.ts';
import { newTable, playUntil } from '../support/games.ts';
import { recruitsUntil, resigned, shortGame } from './support.ts';

const EFFORT = 0.25;
const reviewOf = (record: GameRecord) => [...reviewInStages(record, EFFORT)].at(-1)!;
const english = createText('en');
const played = (record: GameRecord) =>
  [...replayEntries(record)].filter((step): step is PlayedEntry => step.before !== null);

function expectWhole(record: GameRecord, { curve, mistakes, split, progress }: Review) {
  const [french, allied] = pointsOf(record.game);
  const entries = curve.map(({ entry }) => entry);
  expect(progress).toBe(1);
  expect(entries).toEqual([...new Set(entries)].sort((a, b) => a - b));
  expect(entries.at(-1)).toBe(record.entries.length - 1);
  for (const point of curve) expect(point.french + point.draw + point.allied).toBeCloseTo(1);
  for (const { side, entry } of mistakes) expect(record.entries[entry].side).toBe(side);
  expect(mistakes).toEqual(mistakes.toSorted((a, b) => b.cost - a.cost));
  expect(CAUSES.reduce((sum, cause) => sum + split![cause], split!.start)).toBeCloseTo(french - allied);
  const printed = splitLinesOf(english, split!).slice(0, -1);
  expect(printed.reduce((sum, { lead }) => sum + lead, 0)).toBeCloseTo(french - allied);
}

describe('a review', () => {
  const record = shortGame('review');

  test('comes in stages, the curve first, and ends the same each time', () => {
    const stages = [...reviewInStages(record, EFFORT)];
    const review = stages.at(-1)!;
    expectWhole(record, review);
    expect(stages[0].curve).toEqual(review.curve);
    expect(stages.map(({ progress }) => progress)).toEqual(stages.map(({ progress }) => progress).sort());
    expect(stages.find(({ mistakes }) => mistakes.length > 0)!.progress).toBeLessThan(0.5);
    expect(review.curve.at(-1)).toMatchObject({ french: 0, draw: 0, allied: 1 });
    expect(structuredClone(reviewOf(record))).toEqual(review);
  });

  test('leaves out the rest of a turn that no longer replays, says so, and goes on with the next', () => {
    const broken = record.entries.findIndex(({ action }) => action.type === 'move');
    const entries = record.entries.with(broken, { ...record.entries[broken], events: [] });
    const review = reviewOf({ ...record, entries });
    expectWhole(record, review);
    expect(describeGaps(english, review)).toEqual([expect.stringContaining('Part of turn 3')]);
    const resumed = record.checkpoints[1].after;
    expect(review.curve.filter(({ entry }) => entry >= broken && entry < resumed - 1)).toEqual([]);
    expect(new Set(review.mistakes.map(({ turn }) => turn))).toEqual(new Set([4]));
  });

  test('is refused for a game that is not over, and is empty for one resigned at once', () => {
    const table = newTable('brief');
    expect(() => reviewOf(table.record)).toThrow('finished');
    const review = reviewOf(resigned(table));
    expectWhole(table.record, review);
    expect(review).toMatchObject({ mistakes: [], turningPoints: [] });
  });

  test.each(['branch', 'mid-charge', 'sealed-orders'])(
    'follows 0.1’s %s.json through every entry',
    (name) => {
      const old = resigned(Table.resume(openSave(readFileSync(`test/promises/0.1/saves/${name}.json`))));
      expect(played(old)).toHaveLength(old.entries.length);
    },
  );

  test.each([
    ['the tutorial’s battle', readLesson().battle],
    ['an odd battle', oddBattle(2)],
  ])('works on %s', (_, battle) => {
    const game = playThrough(battle, ['recruit', 'recruit'], 'custom', 1).record;
    expectWhole(game, reviewOf(game));
  });

  test('does not look at the enemy’s orders, the cup or the dice', () => {
    const evaluation = new Evaluation(record.game, networksOf());
    const costs = (steps: PlayedEntry[]) =>
      suspectsOf(evaluation, steps).map(({ entry, better, gain }) => [entry, better, gain]);
    const steps = ([...activationsOf(replayEntries(record))] as PlayedEntry[][]).find(
      (all) => all[0].before.play.activation && costs(all).length > 0,
    )!;
    const blinded = steps.map(({ before, ...step }): PlayedEntry => {
      const secrets = before.secrets.map((own, side) => (side === step.side ? own : NO_ORDERS));
      return { ...step, before: { ...before, cup: [], chance: null!, secrets: [secrets[0], secrets[1]] } };
    });
    expect(costs(blinded)).toEqual(costs(steps));
  });

  test('gives every suspect a legal better move, and a reason whose units stand where it says', () => {
    const brawl = resigned(playUntil(newTable('brawl'), 'brawl', ({ position }) => position.turn === 5));
    const { battle } = brawl.game;
    const evaluation = new Evaluation(brawl.game, networksOf());
    const steps = played(brawl);
    const kinds = new Set<string>();
    for (const suspect of [...activationsOf(steps)].flatMap((all) =>
      suspectsOf(evaluation, all as PlayedEntry[]),
    )) {
      const mistake = mistakeOf(evaluation, suspect, 1);
      const { side, entry, better, reason } = mistake;
      kinds.add(reason.kind);
      if (better.action) expect(refusalOf(steps[entry].before, side, better.action)).toBeNull();
      for (const unit of reason.units ?? []) expect(battle.units[unit].side).toBe(side);
      for (const unit of reason.foes ?? []) expect(battle.units[unit].side).not.toBe(side);
      for (const way of reason.ways ?? []) expect(way.at(-1)).toBe(reason.hex);
      for (const unit of (reason.ways && reason.units) ?? [])
        expect(mistake.played.situation.position.hex[unit]).toBe(reason.hex);
      for (const text of LANGUAGES.map(createText)) {
        const courses = [mistake.played, better].map((course) =>
          describeDecision(text, battle, mistake, course),
        );
        expect([describeReason(text, battle, reason), ...courses].join('|')).not.toMatch(
          /{{|app\.| [ .,]|\| /,
        );
      }
    }
    expect(kinds.size).toBeGreaterThan(8);
  });
});

/** The first three turns of a game between captains. */
const opening = (() => {
  const table = newTable('slice');
  const players = playersFor('captain', 'slice');
  while (table.record.game.position.turn < 6) playNext(table, players);
  return table.record;
})();

describe('the dice are no judge', () => {
  /** The game resigned just after this attack, on dice that win it or lose it. */
  function fought(from: GameRecord, entry: number, side: 0 | 1, action: Action, wins: boolean) {
    for (let seed = 0; ; seed++) {
      const table = Table.resume(branchRecord(from, entry, seedFrom(`dice ${seed}`))!);
      table.act(side, action);
      while (table.record.game.play.attack) playNext(table, playersFor('recruit', 'luck'));
      const shock = table.record.entries
        .slice(entry)
        .flatMap(({ events }) => events)
        .find((event) => event.type === 'shock');
      if (shock && ['success', 'breakthrough'].includes(shock.result) === wins) return resigned(table);
    }
  }

  function chanceOf({ before }: PlayedEntry, action: Action) {
    if (action.type !== 'shock' || decisionOf(before)!.kind !== 'combat') return NaN;
    const { chances } = shockOdds(before, declaredAttack(before, action.units, action.target));
    return chances.success + chances.breakthrough;
  }

  /** The first attack with one chance in ten that an ordered unit could make early in some game. */
  function longShot() {
    for (let seed = 0; ; seed++) {
      const game = recruitsUntil(`luck ${seed}`, ({ position }) => position.turn === 5).record;
      for (const step of played(game)) {
        const { before, entry, side, follows } = step;
        if (follows || decisionOf(before)!.kind !== 'combat') continue;
        for (const { able, target } of shockOptions(before)) {
          const action: Action = {
            type: 'shock',
            units: able.filter((unit) => isOrdered(before, unit)).slice(0, 1),
            target,
          };
          if (!refusalOf(before, side, action) && Math.abs(chanceOf(step, action) - 0.1) < 0.01)
            return { game, entry, side, action };
        }
      }
    }
  }

  /** In points for the side that attacked. */
  function luckOf(record: GameRecord, entry: number) {
    const account = new LeadAccount(record);
    for (const step of replayEntries(record)) account.book(step);
    return account.sharesOf(entry, Infinity).dice * (record.entries[entry].side === 0 ? 1 : -1);
  }

  test('a lucky blunder is still a blunder, at the same cost', () => {
    const { game, entry, side, action } = longShot();
    const [won, lost] = [true, false].map((wins) => fought(game, entry, side, action, wins));
    const [lucky, punished] = [won, lost].map((game) =>
      reviewOf(game).mistakes.find((each) => each.entry === entry),
    );
    expect(lucky!.cost).toBe(punished!.cost);
    expect(luckOf(won, entry)).toBeGreaterThan(0.5);
  });

  test('an unlucky good move is not one', () => {
    const { entry, side, action } = played(opening).find(
      (step) => Math.abs(chanceOf(step, step.action) - 0.85) < 0.1,
    )!;
    const lost = fought(opening, entry, side, action, false);
    expect(reviewOf(lost).mistakes.map((each) => each.entry)).not.toContain(entry);
    expect(luckOf(lost, entry)).toBeLessThan(-0.5);
  });
});

// A slice of `npm run blunders`, on one game's first turns.
describe('a planted blunder', () => {
  test.each(['back', 'guns', 'attack', 'stray'] as const)('is among its side’s worst three: %s', (kind) => {
    const [planted] = plantings(opening, kind, 'captain', 'slice');
    const own = reviewOf(resigned(planted.table)).mistakes.filter(({ side }) => side === planted.side);
    expect(own.slice(0, 3).map(({ entry }) => entry)).toContain(planted.entry);
  });
});

import { expect, test } from 'vitest';
import { LEVELS } from '../../src/ai/index.ts';
import { ALLIED, FRENCH, SIDES, standardBattle } from '../../src/battle/index.ts';
import { Random, seedFrom } from '../../src/rules/index.ts';
import { gameNameOf, MAX_GAME_NAME_LENGTH } from '../../src/table/files.ts';
import { openSeating, playOut, printSeating, Table, TWO_PEOPLE } from '../../src/table/index.ts';
import { createText } from '../../src/text/index.ts';
import { centreOf, boxContains } from '../../src/web/board/geometry.ts';
import { countryOf } from '../../src/web/board/sketch/country.ts';
import { describeGame } from '../../src/web/home/describe-game.ts';
import { decisionsOf, describeLength, minutesOf } from '../../src/web/home/length.ts';
import { sketchedAreaOf } from '../../src/web/home/sketch/area.ts';
import { lineageFrom } from '../../src/web/storage/games/lineage.ts';
import { readSummary, summarise } from '../../src/web/storage/games/summary.ts';
import { readLesson } from '../../src/web/tutorial/lesson.ts';

const battle = standardBattle();
const english = createText('en');
const SOLO = { french: 'person', allied: 'cadet' } as const;
const fresh = () => Table.start(battle, battle.scenarios[0], seedFrom('home'));

test.each(battle.scenarios)(
  'the decisions reckoned for $id are within a quarter of those that games ask',
  (scenario) => {
    const counts = [0, 1, 2, 3].map((game) => {
      const table = Table.start(battle, scenario, seedFrom(`length ${game}`));
      const [french, allied] = SIDES.map((side) => LEVELS.recruit(Random.from(`length ${game} ${side}`)));
      playOut(table, [french, allied]);
      return table.record.entries.filter(({ follows }) => !follows).length;
    });
    const mean = counts.reduce((sum, count) => sum + count) / counts.length;
    expect(Math.abs(decisionsOf(scenario) / mean - 1)).toBeLessThan(0.25);
  },
);

test('a short scenario takes 15 to 30 minutes against the computer, and any takes longer between two people', () => {
  const [whole, , ...short] = battle.scenarios;
  expect(short.map((scenario) => minutesOf(scenario, SOLO)).filter((m) => m >= 15 && m <= 30)).toHaveLength(
    3,
  );
  expect([SOLO, TWO_PEOPLE].map((seats) => describeLength(english, whole, seats))).toEqual([
    'about 2 hours',
    'about 3 h 30 min',
  ]);
});

test('a sketch frames both armies and every objective, in any battle', () => {
  for (const each of [battle, readLesson().battle]) {
    expect(
      countryOf(each)
        .map(([, path]) => path)
        .join(),
    ).not.toContain('NaN');
    for (const scenario of each.scenarios) {
      const { troops, entries, frame } = sketchedAreaOf(each, scenario);
      const isShown = ({ hex }: { hex: number }) => boxContains(frame, centreOf(each.grid, hex));
      expect([...troops, ...scenario.objectives].every(isShown)).toBe(true);
      const sides = [...troops, ...entries].filter(isShown).map(({ side }) => side);
      expect(new Set(sides)).toEqual(new Set([FRENCH, ALLIED]));
    }
  }
  const [whole, , ...short] = battle.scenarios.map(
    (scenario) => sketchedAreaOf(battle, scenario).frame.width,
  );
  expect(Math.max(...short)).toBeLessThan(0.75 * whole);
});

test('a name is one line within the limit, or none', () => {
  const most = 'x'.repeat(MAX_GAME_NAME_LENGTH - 1);
  expect([' a\nb ', ' \t', 7, `${most}😀`, `${most}yz`].map(gameNameOf)).toEqual([
    'a b',
    undefined,
    undefined,
    most,
    `${most}y`,
  ]);
});

test('a save and a summary keep a name and missions, and have no such fields without them', () => {
  const bare = { table: fresh(), seats: SOLO };
  const notes = { name: 'Jeudi, au club — é', missions: { foy: [1, null] } };
  expect(openSeating(printSeating({ ...bare, ...notes }))).toMatchObject(notes);
  expect(readSummary(summarise({ ...bare, ...notes }, 1))).toMatchObject(notes);
  for (const kept of [JSON.parse(printSeating(bare)), summarise(bare, 1)])
    expect(['name', 'missions', 'source'].filter((field) => field in kept)).toEqual([]);
});

test('a name or a source that cannot be read keeps no game from the list', () => {
  const summary = summarise({ table: fresh(), seats: SOLO }, 1);
  expect(readSummary({ ...summary, name: {}, source: { kind: 'branch' } })).toEqual(summary);
});

test('a branch tells its original by its present name, or by the one that it had', () => {
  const table = fresh();
  const original = summarise({ table, seats: SOLO, name: 'Now' }, 1);
  const source = lineageFrom('branch', { id: 'a', name: 'Then', savedAt: 0 }, table);
  const told = (games: Parameters<typeof describeGame>[3]) =>
    describeGame(english, battle, summarise({ table, seats: SOLO, source }, 1), games).source;
  expect(told([{ id: 'a', summary: original }])).toBe('A branch of “Now”, from turn 3');
  expect(told([])).toBe('A branch of “Then”, from turn 3');
  expect(told([{ id: 'a', summary: { ...original, name: undefined } }])).toMatch(
    /^A branch of the game of .*\d{4}/,
  );
});

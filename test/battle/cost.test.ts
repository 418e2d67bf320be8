import { Session } from 'node:inspector/promises';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import type { BattleData } from '../../src/battle/index.ts';
import { STANDARD } from '../support/field.ts';
import { edited, textOf } from './edits.ts';

const session = new Session();
let battle: typeof import('../../src/battle/index.ts');
let files: typeof import('../../src/battle/files/index.ts');

beforeAll(async () => {
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  // Only code that is loaded from now on has its loops counted.
  vi.resetModules();
  [battle, files] = [
    await import('../../src/battle/index.ts'),
    await import('../../src/battle/files/index.ts'),
  ];
});
afterAll(async () => {
  await session.post('Profiler.stopPreciseCoverage');
  session.disconnect();
  vi.resetModules();
});

/** How many calls and passes through a loop the room's code makes, whatever the load on the machine. */
async function stepsOf(work: () => unknown): Promise<number> {
  await session.post('Profiler.takePreciseCoverage');
  work();
  const { result } = await session.post('Profiler.takePreciseCoverage');
  return result
    .filter(({ url }) => url.includes('/src/battle/'))
    .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges))
    .reduce((sum, { count }) => sum + count, 0);
}

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

const checking = (data: BattleData) => () => battle.checkBattle(data);
const reading = (name: string, text: string) => () =>
  files.readBattleFiles([{ name, bytes: Buffer.from(text) }], STANDARD.data);

const mapWith = (fields: object) => JSON.stringify({ ...STANDARD.data.map, ...fields });

const QUEUE = 270;
/** What the rest of the standard battle takes, and then each item; both with room to spare. */
const [STANDARD_STEPS, STEPS_AN_ITEM] = [1_000_000, 100];

/** Each is a job of so many items, with the work that it sets. */
const SHAPES: [shape: string, items: number, work: () => () => unknown][] = [
  [
    'faults above blank lines of JSON',
    20_000,
    () => reading('map.json', mapWith({ terrain: { woods: times(480, () => 'x') } }) + '\n'.repeat(20_000)),
  ],
  [
    'faults among remarks in JSON',
    4000,
    () =>
      reading(
        'map.json',
        mapWith({
          ...Object.fromEntries(times(4000, (i) => [`_${i}`, 0])),
          places: undefined,
          Places: times(160, () => ({})),
        }),
      ),
  ],
  [
    'a list that is far too long',
    20_000,
    () => reading('map.json', mapWith({ places: times(20_000, () => ({ a: 1 })) })),
  ],
  [
    'blank rows and remarks',
    20_000,
    () => reading('units.csv', textOf('units.csv') + ' \n# vu\n'.repeat(10_000)),
  ],
  [
    'thousands of columns',
    4000,
    () => reading('units.csv', textOf('units.csv').replace('\r\n', `${',id (bis)'.repeat(4000)}\n`)),
  ],
  [
    'formations that each wait for the next',
    6 * QUEUE,
    () =>
      checking(
        edited(({ formations }, qb1) => {
          formations.push(...times(QUEUE + 6, (i) => ({ ...formations[0], id: `f${i}` })));
          qb1.entryOrder = times(QUEUE, (i) =>
            times(6, (by): [string, string] => [`f${i}`, `f${i + by + 1}`]),
          )
            .flat()
            .reverse();
        }),
      ),
  ],
  [
    'bans that end on every turn',
    1980,
    () =>
      checking(
        edited((_, qb1) => {
          qb1.lastTurn = 99;
          qb1.bans = times(1980, (i) => ({
            side: 'french',
            column: 1 + (i % 20),
            untilTurn: 1 + Math.floor(i / 20),
          }));
        }),
      ),
  ],
];

test.each(SHAPES)('with %s, each item takes a bounded number of steps', async (_, items, work) => {
  const steps = await stepsOf(work());
  expect(steps).toBeGreaterThan(items);
  expect(steps).toBeLessThan(STANDARD_STEPS + STEPS_AN_ITEM * items);
});

test('the ids that a slip may stand for are folded once, however many slips there are', () => {
  const data = edited((_, qb1) => (qb1.orderedAtStart = times(400, (i) => `foy-${i}`)));
  const normalize = vi.spyOn(String.prototype, 'normalize');
  const { faults } = battle.checkBattle(data);
  const folds = normalize.mock.calls.length;
  normalize.mockRestore();
  expect(faults).toHaveLength(400);
  expect(folds).toBeLessThan(2 * (400 + data.units.length));
});

test('a grid forgets its discs before they outgrow it, and gives the same ones again', () => {
  const grid = new battle.Grid({ rows: 99, columns: 99, westernRows: 'even' });
  const first = grid.within(0, 99);
  expect(grid.within(0, 99)).toBe(first);
  for (let hex = 1; hex < 200; hex++) grid.within(hex, 99);
  expect(grid.within(0, 99)).not.toBe(first);
  expect(grid.within(0, 99)).toEqual(
    times(grid.size, (hex) => hex).filter((hex) => hex > 0 && grid.distance(0, hex) <= 99),
  );
});

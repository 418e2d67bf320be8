import { describe, expect, test } from 'vitest';
import type { BattleData } from '../../src/battle/index.ts';
import { hasSight } from '../../src/rules/index.ts';
import { HEISE, LIGNE, NASSAU, row, type Counters, type Ground, type Setting } from '../support/cast.ts';
import { drill } from '../support/drill.ts';
import { STANDARD } from '../support/field.ts';

/** Whether two hexes see each other, which must be the same from both ends. */
function sees(a: string, b: string, map: Ground, counters: Counters = {}) {
  const d = drill({ counters, map });
  const seen = hasSight(d.game, d.hex(a), d.hex(b));
  expect(hasSight(d.game, d.hex(b), d.hex(a)), 'from the other end').toBe(seen);
  return seen;
}
const woods = (...hexes: string[]): Ground => ({ terrain: { woods: hexes } });

/** Sight along row 12 over these levels, with a unit where a level is followed by `u`. */
function seesOver(profile: string) {
  const marks = profile.split(' ');
  const hexes = row(12).slice(0, marks.length);
  const elevation: Record<string, string[]> = {};
  marks.forEach((mark, i) => (elevation[mark[0]] ??= []).push(hexes[i]));
  const unit = marks.findIndex((mark) => mark.endsWith('u'));
  return sees(hexes[0], hexes.at(-1)!, { elevation }, unit < 0 ? {} : { [LIGNE]: hexes[unit] });
}

describe('what blocks', () => {
  test('7.3 adjacent hexes always see each other', () => {
    expect(sees('1211', '1212', { ...woods('1211', '1212'), elevation: { 3: ['1211'] } })).toBe(true);
  });

  test('7.3 the terrain and the units of the two ends do not', () => {
    expect(sees('1210', '1213', woods('1210', '1213'), { [LIGNE]: '1210', [NASSAU]: '1213' })).toBe(true);
  });

  test('7.3 woods block even below both ends', () => {
    expect(sees('1210', '1212', { ...woods('1211'), elevation: { 0: ['1211'] } })).toBe(false);
  });

  test.each<[string, boolean, Counters]>([
    ['a French unit', false, { [LIGNE]: '1211' }],
    ['an Allied battery', false, { [HEISE]: '1211' }],
    ['a routed unit', false, { [NASSAU]: '1211 routed', ney: '2712' }],
    ['a commander', true, { ney: '1211' }],
  ])('7.3 past %s sight is %s', (_, seen, counters) => {
    expect(sees('1210', '1212', {}, counters)).toBe(seen);
  });

  test.each([
    ['1 1 1', true],
    ['1 0 1', true],
    ['1 2 1', false],
    ['0 2 1', false],
    ['1 0u 1', true],
    ['2 0u 1', true],
    ['2 1u 1', false],
    ['2 1u 0', false],
    ['2 2 1', true],
    ['2 2 1 1', true],
    ['2 1 2 1', false],
    ['2 2 2 1 1', true],
    ['2 1 1 2 1', false],
    ['2 1 1 0', true],
  ])('7.3 over the levels %s sight is %s', (profile, seen) => {
    expect(seesOver(profile)).toBe(seen);
  });
});

describe('hexsides and corners', () => {
  test.each([
    [['1312'], true],
    [['1313'], true],
    [['1312', '1313'], false],
  ])('7.3 along a hexside with woods in %j sight is %s', (hexes, seen) => {
    expect(sees('1212', '1412', woods(...hexes))).toBe(seen);
  });

  test('7.3 the two hexes of a hexside may block for different reasons', () => {
    expect(sees('1212', '1412', { elevation: { 2: ['1312'] } }, { [LIGNE]: '1313' })).toBe(false);
  });

  test('7.3 one hex at each of two hexsides does not block', () => {
    expect(sees('1212', '1612', woods('1312', '1513'))).toBe(true);
  });

  test.each([
    ['1101', '1301', '1201'],
    ['1220', '1420', '1320'],
  ])('7.3 a hex off the map does not block from %s to %s', (a, b, wood) => {
    expect(sees(a, b, woods(wood))).toBe(true);
  });

  test('7.3 a hex touched only at a corner is not in between', () => {
    // From 1210 to 1115 the line goes through 1211, 1212, 1113 and 1114, and grazes 1112 and 1213.
    expect(sees('1210', '1115', woods('1112', '1213'))).toBe(true);
    expect(['1211', '1212', '1113', '1114'].filter((hex) => sees('1210', '1115', woods(hex)))).toEqual([]);
  });
});

type Cell = readonly [row: number, column: number];
const nameOf = ([r, c]: Cell) => String(r * 100 + c).padStart(4, '0');
const centre = ([r, c]: Cell) => [c + (r % 2 === 0 ? 0.5 : 0), (r * Math.sqrt(3)) / 2];

function distance(a: Cell, b: Cell) {
  const rows = Math.abs(a[0] - b[0]);
  return rows + Math.max(0, Math.abs(centre(a)[0] - centre(b)[0]) - rows / 2);
}

/** The hexes with the nearest centre at each of many points of a line: two where it follows a hexside. */
function sample(a: Cell, b: Cell) {
  const [[ax, ay], [bx, by]] = [centre(a), centre(b)];
  const found = new Map<string, Cell[]>();
  // The irrational offset keeps every point off the corners.
  for (let t = Math.SQRT2 / 1000; t < 1; t += 1 / 500) {
    const [x, y] = [ax + t * (bx - ax), ay + t * (by - ay)];
    const [r, c] = [Math.round((y * 2) / Math.sqrt(3)), Math.round(x)];
    const near = [-1, 0, 1].flatMap((dr) => [-1, 0, 1].map((dc): Cell => [r + dr, c + dc]));
    const gaps = near.map((cell) => Math.hypot(centre(cell)[0] - x, centre(cell)[1] - y));
    const cells = near.filter((_, i) => gaps[i] < Math.min(...gaps) + 1e-9);
    found.set(cells.join(' '), cells);
  }
  return [...found.values()].slice(1, -1);
}

const sampled = new Map<string, Cell[][]>();

/** A line has the same shape from every hex of rows of one parity. */
function between(a: Cell, b: Cell) {
  const origin: Cell = [a[0] % 2, 0];
  const end: Cell = [origin[0] + b[0] - a[0], b[1] - a[1]];
  const key = `${origin[0]} ${end.join()}`;
  if (!sampled.has(key)) sampled.set(key, sample(origin, end));
  return sampled.get(key)!.map((cells) => cells.map(([r, c]): Cell => [r - origin[0] + a[0], c + a[1]]));
}

/** 7.3 word for word, over the map's data and plane geometry. */
function bruteSight({ terrain, elevation, defaultLevel }: BattleData['map'], held: string[]) {
  const cover = new Set([terrain.woods, terrain.village, terrain.farm, terrain.hedge].flat());
  const levels = new Map(Object.entries(elevation).flatMap(([n, hexes]) => hexes.map((hex) => [hex, +n])));
  const level = (cell: Cell) => levels.get(nameOf(cell)) ?? defaultLevel;
  return (a: Cell, b: Cell) => {
    const [low, high] = level(a) < level(b) ? [a, b] : [b, a];
    const blocks = (cell: Cell) => {
      if (cell[0] < 1 || cell[0] > 27 || cell[1] < 1 || cell[1] > 20) return false;
      const here = level(cell);
      return (
        cover.has(nameOf(cell)) ||
        (held.includes(nameOf(cell)) && !(here < level(a) && here < level(b))) ||
        (here > level(a) && here > level(b)) ||
        (here === level(high) && here > level(low) && distance(cell, low) < distance(cell, high))
      );
    };
    return !between(a, b).some((cells) => cells.every(blocks));
  };
}

describe('against plane geometry', () => {
  const CELLS = Array.from({ length: 540 }, (_, i): Cell => [Math.floor(i / 20) + 1, (i % 20) + 1]);
  const scatter = (salt: number, oneIn: number) =>
    CELLS.filter((_, i) => Math.floor(Math.abs(Math.sin(i + salt)) * 1e6) % oneIn === 0).map(nameOf);
  const hills = scatter(1000, 4);
  const ROUGH: Ground = {
    terrain: { woods: scatter(2000, 12) },
    elevation: { 2: hills, 0: scatter(3000, 4).filter((hex) => !hills.includes(hex)) },
  };

  test.each<[string, Setting]>([
    ['the real map', { realMap: true }],
    ['rough ground', { map: ROUGH }],
  ])(
    '7.3 every line of up to 6 hexes on %s agrees, and is the same from both ends',
    (_, setting) => {
      const held = scatter(4000, 9).filter((hex) => !['1505', '1506'].includes(hex));
      const infantry = STANDARD.data.units.filter(({ type }) => type === 'infantry').slice(0, held.length);
      const counters = Object.fromEntries(infantry.map(({ id }, i) => [id, held[i]]));
      const d = drill({ counters, ...setting });
      const expected = bruteSight(d.game.battle.data.map, Object.values(counters));
      const lines = CELLS.flatMap((a, i) =>
        CELLS.slice(i + 1).flatMap((b) => (distance(a, b) <= 6 ? [[a, b]] : [])),
      );
      const wrong = lines.filter(([a, b]) => {
        const [from, to, seen] = [d.hex(nameOf(a)), d.hex(nameOf(b)), expected(a, b)];
        return hasSight(d.game, from, to) !== seen || hasSight(d.game, to, from) !== seen;
      });
      expect(lines.length).toBeGreaterThan(25_000);
      expect(wrong.map((line) => line.map(nameOf).join('-'))).toEqual([]);
    },
    30_000,
  );
});

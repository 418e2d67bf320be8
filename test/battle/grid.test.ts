import { describe, expect, test } from 'vitest';
import { Grid, NO_HEX, opposite } from '../../src/battle/index.ts';
import { STANDARD } from '../support/field.ts';

const { grid } = STANDARD;
const ODD_WEST = new Grid({ rows: 27, columns: 20, westernRows: 'odd' });
const HEXES = [...Array(540).keys()];

/** Clockwise from north-east, with `-` off the map. */
const around = (on: Grid, number: string) =>
  [...on.neighbours.subarray(on.parse(number) * 6, on.parse(number) * 6 + 6)]
    .map((hex) => (hex === NO_HEX ? '-' : on.name(hex)))
    .join(' ');

/** The steps from a hex to every other, counted without the grid's own formula. */
function stepsFrom(on: Grid, start: number) {
  const steps = new Map([[start, 0]]);
  for (const [hex, count] of steps) {
    for (const next of on.neighbours.subarray(hex * 6, hex * 6 + 6))
      if (next !== NO_HEX && !steps.has(next)) steps.set(next, count + 1);
  }
  return HEXES.map((hex) => steps.get(hex));
}

describe('0.2 the grid', () => {
  test('0.2 [P] hexes run from 0101 to 2720, and their indices ascend with their numbers', () => {
    const names = HEXES.map((hex) => grid.name(hex));
    expect([grid.size, names[0], names.at(-1)]).toEqual([540, '0101', '2720']);
    expect(names).toEqual(names.toSorted());
    expect(names.map((name) => grid.parse(name))).toEqual(HEXES);
  });

  test.each(['0001', '0100', '2801', '0121', '912', '09120', '09a2', ''])('0.2 "%s" is no hex', (number) => {
    expect(grid.parse(number)).toBe(NO_HEX);
  });

  test.each([
    ['0912', '0811 0911 1011 1012 0913 0812'],
    ['1212', '1112 1211 1312 1313 1213 1113'],
    ['0101', '- - - 0201 0102 -'],
    ['0201', '0101 - 0301 0302 0202 0102'],
    ['0420', '0320 0419 0520 - - -'],
    ['2720', '2619 2719 - - - 2620'],
  ])('0.2 the neighbours of %s, clockwise from north-east, are %s', (hex, neighbours) => {
    expect(around(grid, hex)).toBe(neighbours);
  });

  test('0.2 every hex has the neighbours that the formula for its row gives', () => {
    for (const hex of HEXES) {
      const [r, c] = [grid.r[hex], grid.column(hex)];
      const other = r % 2 === 1 ? c - 1 : c + 1;
      const expected = [
        [r, c - 1],
        [r, c + 1],
        [r - 1, c],
        [r + 1, c],
        [r - 1, other],
        [r + 1, other],
      ]
        .map(([row, column]) => grid.at(row, column))
        .filter((each) => each !== NO_HEX);
      expect(new Set(grid.within(hex, 1))).toEqual(new Set(expected));
      for (const each of expected)
        expect(grid.direction(each, hex)).toBe(opposite(grid.direction(hex, each)));
    }
  });

  test.each([
    ['0912', '0812 0911 1012 1013 0913 0813'],
    ['1212', '1111 1211 1311 1312 1213 1112'],
  ])('0.2 on a map whose odd rows sit to the west, the neighbours of %s are %s', (hex, neighbours) => {
    expect(around(ODD_WEST, hex)).toBe(neighbours);
  });

  test.each([
    [grid, -0.5],
    [ODD_WEST, 0.5],
  ])('0.2 column 01 is east, row 01 north, and rows are offset by half a hex (%#)', (on, offset) => {
    const [first, beside, below] = ['0101', '0102', '0201'].map((hex) => on.centre(on.parse(hex)));
    expect([beside.x - first.x, below.x - first.x, below.y - first.y]).toEqual([
      -1,
      offset,
      Math.sqrt(3) / 2,
    ]);
  });

  test.each([
    ['0912', '0912', 0],
    ['0912', '1011', 1],
    ['0912', '1013', 2],
    ['1212', '1313', 1],
    ['1212', '1311', 2],
    ['0112', '2712', 26],
    ['1701', '0912', 15],
    ['0101', '2720', 32],
  ])('0.2 from %s to %s is %i hexes', (a, b, distance) => {
    expect(grid.distance(grid.parse(a), grid.parse(b))).toBe(distance);
  });

  test.each([grid, ODD_WEST])(
    '0.2 distance is the fewest steps, and `within` lists what it admits (%#)',
    (on) => {
      for (const from of ['0101', '0220', '1310', '1411', '2701'].map((number) => on.parse(number))) {
        const steps = stepsFrom(on, from);
        expect(HEXES.map((hex) => on.distance(from, hex))).toEqual(steps);
        expect(on.within(from, 3)).toEqual(HEXES.filter((hex) => hex !== from && steps[hex]! <= 3));
      }
    },
  );

  test('0.2 a hex lies on one edge, on two at a corner, or on none', () => {
    expect(['2712', '0420', '0101', '0912'].map((hex) => grid.edgesThrough(grid.parse(hex)).length)).toEqual([
      20, 27, 46, 0,
    ]);
  });
});

import { describe, expect, test } from 'vitest';
import { Grid } from '../../src/battle/index.ts';
import { allHexes, centreOf, distance, plus, polar } from '../../src/web/board/geometry.ts';
import { inverse, project, type Projection } from '../../src/web/board/projection.ts';
import { align, checkAlignment, nextAnchor } from '../../src/web/storage/battles/alignment.ts';
import type { Anchor } from '../../src/web/storage/battles/scans.ts';

const LAYOUT = { rows: 27, columns: 20, westernRows: 'even' } as const;
const grid = new Grid(LAYOUT);

const PICTURES = {
  'a scan upside down': [-1.5, 0.03, 3400, -0.03, -1.5, 3700, 0, 0, 1],
  'a stretched scan': [1.5, 0.05, 100, 0, 1.38, 200, 0, 0, 1],
  'a slanted photograph': [1.4, -0.3, 900, 0.05, 0.9, 300, 0.00002, -0.00012, 1],
  'a small photograph, a little askew': [0.7, 0.02, 60, -0.03, 0.68, 90, 0.00001, 0.00003, 1],
};

/** The hexes that the editor asks for, each clicked two pixels off. */
function clicked(picture: Projection, count: number, printed = grid): Anchor[] {
  const anchors: Anchor[] = [];
  for (let i = 0; i < count; i++) {
    const hex = nextAnchor(grid, anchors);
    const { x, y } = project(picture, centreOf(printed, printed.parse(hex)));
    anchors.push({ hex, x: x + 2 * Math.cos(i * 2), y: y + 2 * Math.sin(i * 2) });
  }
  return anchors;
}

/** In hexes. */
function worstError(picture: Projection, anchors: readonly Anchor[]): number {
  const back = inverse(align(grid, anchors)!);
  const centres = allHexes(grid).map((hex) => centreOf(grid, hex));
  return (
    Math.max(...centres.map((centre) => distance(centre, project(back, project(picture, centre))))) / 100
  );
}

test.each([
  ['a scan upside down', 2],
  ['a stretched scan', 3],
  ['a slanted photograph', 4],
] as const)('%s is laid by %i hexes, and more do no harm', (name, needed) => {
  for (let count = needed; count <= 5; count++) {
    const anchors = clicked(PICTURES[name], count);
    expect(worstError(PICTURES[name], anchors)).toBeLessThan(0.08);
    expect(checkAlignment(LAYOUT, anchors)).toBe(count < 5 ? 'unchecked' : 'laid');
  }
});

test.each(Object.entries(PICTURES))('five hexes of %s tell that the other rows are offset', (_, picture) => {
  expect(checkAlignment(LAYOUT, clicked(picture, 5, new Grid({ ...LAYOUT, westernRows: 'odd' })))).toBe(
    'otherOffset',
  );
});

test('hexes in a line do not warp the map', () => {
  const picture = PICTURES['a scan upside down'];
  const anchors = ['0212', '1012', '1812', '2612'].map((hex, i) => {
    const { x, y } = project(picture, centreOf(grid, grid.parse(hex)));
    return { hex, x: x + (i % 2) * 3, y };
  });
  expect(worstError(picture, anchors)).toBeLessThan(0.08);
});

test('too few hexes, a wrong number and a mirror image are each told', () => {
  const anchors = clicked(PICTURES['a stretched scan'], 5);
  expect(checkAlignment(LAYOUT, anchors.slice(0, 1))).toBe('tooFew');
  expect(checkAlignment(LAYOUT, [anchors[0], { ...anchors[0], hex: '0505' }])).toBe('tooFew');
  expect(checkAlignment(LAYOUT, anchors.with(4, { ...anchors[4], hex: '0306' }))).toBe('astray');
  expect(
    checkAlignment(
      LAYOUT,
      anchors.map((anchor) => ({ ...anchor, x: 4000 - anchor.x })),
    ),
  ).toBe('mirrored');
});

describe.each(Object.entries(PICTURES))('on %s', (name, picture) => {
  const HANDS = Array.from({ length: 40 }, (_, hand) => hand);
  const asked = (count: number): string[] => clicked(picture, count).map(({ hex }) => hex);
  const CORNERS_AND_MIDDLE = ['0219', '2602', '0202', '2619', '1310'];

  /** Each up to four pixels off, in a way of the hand's own. A slip puts one mark on a neighbour of its hex. */
  function marked(hexes: string[], hand: number, slip?: { place: number; bearing: number }): Anchor[] {
    return hexes.map((hex, place) => {
      const centre = centreOf(grid, grid.parse(hex));
      const aimed = place === slip?.place ? plus(centre, polar(slip.bearing, 100)) : centre;
      const shake = polar((hand + 1) * (place + 1) ** 2 * 137.5, 1 + ((hand + place) % 4));
      return { hex, ...plus(project(picture, aimed), shake) };
    });
  }

  function verdictsWithASlip(hexes: string[]): Set<string> {
    const slips = hexes.flatMap((_, place) =>
      [30, 90, 150, 210, 270, 330].map((bearing) => ({ place, bearing })),
    );
    return new Set(
      slips.flatMap((slip) =>
        HANDS.slice(0, 8).map((hand) => checkAlignment(LAYOUT, marked(hexes, hand, slip))),
      ),
    );
  }

  test.each([5, 6, 8])('%i honest marks lay the grid', (count) => {
    expect(new Set(HANDS.map((hand) => checkAlignment(LAYOUT, marked(asked(count), hand))))).toEqual(
      new Set(['laid']),
    );
  });

  test.each([5, 6, 8])('any one of %i marks that is a hex out is caught', (count) => {
    expect(['astray', 'otherOffset']).toEqual(expect.arrayContaining([...verdictsWithASlip(asked(count))]));
  });

  test.each([2, 3, 4])(
    '%i marks are never said to lay the grid, nor to be wrong when they are not',
    (count) => {
      expect(verdictsWithASlip(asked(count))).not.toContain('laid');
      expect(new Set(HANDS.map((hand) => checkAlignment(LAYOUT, marked(asked(count), hand))))).toEqual(
        new Set(['unchecked']),
      );
    },
  );

  test('four corners and the middle never lay the grid with a slip, and lay a flat scan without', () => {
    expect(verdictsWithASlip(CORNERS_AND_MIDDLE)).not.toContain('laid');
    const honest = new Set(HANDS.map((hand) => checkAlignment(LAYOUT, marked(CORNERS_AND_MIDDLE, hand))));
    expect(honest).toEqual(new Set([name.includes('scan') ? 'laid' : 'unchecked']));
  });

  test('marks in even rows alone do not check the offset', () => {
    expect(checkAlignment(LAYOUT, marked(['0215', '2611', '1602', '1619', '0205'], 0))).toBe('unchecked');
  });
});

test.each([1, 2, 3, 5, 10, 99])('the hexes asked for are on a grid of %i rows and columns', (size) => {
  const square = new Grid({ ...LAYOUT, rows: size, columns: size });
  const anchors: Anchor[] = [];
  for (let hex = nextAnchor(square, anchors); hex; hex = nextAnchor(square, anchors))
    anchors.push({ hex, x: 0, y: 0 });
  expect(anchors.filter(({ hex }) => square.parse(hex) >= 0).length).toBe(anchors.length);
  expect(anchors.length).toBeGreaterThanOrEqual(Math.min(size, 5));
});

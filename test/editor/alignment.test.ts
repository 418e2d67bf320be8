import { expect, test } from 'vitest';
import { Grid } from '../../src/battle/index.ts';
import { allHexes, centreOf, distance } from '../../src/web/board/geometry.ts';
import { align, judge, nextAnchor } from '../../src/web/editor/scan/alignment.ts';
import { inverse, project, type Projection } from '../../src/web/editor/scan/projection.ts';
import type { Anchor } from '../../src/web/editor/storage/scans.ts';

const LAYOUT = { rows: 27, columns: 20, westernRows: 'even' } as const;
const grid = new Grid(LAYOUT);

const PICTURES = {
  'a scan upside down': [-1.5, 0.03, 3400, -0.03, -1.5, 3700, 0, 0, 1],
  'a stretched scan': [1.5, 0.05, 100, 0, 1.38, 200, 0, 0, 1],
  'a slanted photograph': [1.4, -0.3, 900, 0.05, 0.9, 300, 0.00002, -0.00012, 1],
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
    expect(judge(LAYOUT, anchors)).toBe('laid');
  }
});

test.each(Object.entries(PICTURES))('five hexes of %s tell that the other rows are offset', (_, picture) => {
  expect(judge(LAYOUT, clicked(picture, 5, new Grid({ ...LAYOUT, westernRows: 'odd' })))).toBe('otherOffset');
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
  expect(judge(LAYOUT, anchors.slice(0, 1))).toBe('tooFew');
  expect(judge(LAYOUT, [anchors[0], { ...anchors[0], hex: '0505' }])).toBe('tooFew');
  expect(judge(LAYOUT, anchors.with(4, { ...anchors[4], hex: '1313' }))).toBe('astray');
  expect(
    judge(
      LAYOUT,
      anchors.map((anchor) => ({ ...anchor, x: 4000 - anchor.x })),
    ),
  ).toBe('mirrored');
});

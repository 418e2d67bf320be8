import { describe, expect, it } from 'vitest';
import { Grid, standardBattle, type Battle } from '../../src/battle/index.ts';
import { allHexes, centreOf, distance, plus, sheetBoxOf, type Point } from '../../src/web/board/geometry.ts';
import { sampleAt, sampleHeights, traceContours } from '../../src/web/board/map/heights.ts';
import { placeLabels } from '../../src/web/board/map/lettering.ts';
import { noiseAt } from '../../src/web/board/map/noise.ts';
import { CARTOUCHE, placeOrnaments } from '../../src/web/board/map/ornament-placement.ts';
import { parcelsInHex } from '../../src/web/board/map/parcels.ts';
import { traceRoadsAndStreams } from '../../src/web/board/map/roads-and-streams.ts';
import { paintWash, TINTS } from '../../src/web/board/map/wash.ts';

const standard = standardBattle();

/** Open country of any size, with only what the map is drawn from. */
function country(rows: number, columns: number, levelAt: (centre: Point) => number): Battle {
  const map = { ...standard.data.map, rows, columns, roads: [], streams: [], places: [] };
  const grid = new Grid(map);
  const level = allHexes(grid).map((hex) => levelAt(centreOf(grid, hex)));
  return { grid, data: { map }, ground: { level, terrain: level.map(() => 'clear') } } as unknown as Battle;
}

const survey = (battle: Battle) => sampleHeights(battle, traceContours(battle));

function furnish(battle: Battle) {
  const lines = traceRoadsAndStreams(battle);
  return placeOrnaments(battle, lines, placeLabels(battle, lines, 'fr'));
}

const grey = ([red, green, blue]: readonly number[]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;

describe('the relief', () => {
  const rugged = (centre: Point) => Math.floor(noiseAt(centre) * 4);
  it.each([
    ['Quatre Bras', standard],
    ['one hex', country(1, 1, () => 2)],
    ['a rugged strip', country(2, 30, rugged)],
    ['a large rugged map', country(60, 61, rugged)],
  ])('has the level of each hex of %s at its centre', (_, battle) => {
    const heights = survey(battle);
    const drawn = allHexes(battle.grid).map(
      (hex) => Math.round(heights.terraces[sampleAt(heights, centreOf(battle.grid, hex))]) || 0,
    );
    expect(drawn).toEqual([...battle.ground.level]);
  });

  it('darkens with height in greyscale', () => {
    const greys = TINTS.map(grey);
    greys.slice(1).forEach((higher, i) => expect(greys[i] - higher).toBeGreaterThan(8));
  });

  it('is lit from the north-west', () => {
    const top = { x: 700, y: 600 };
    const heights = survey(country(15, 15, (centre) => (distance(centre, top) < 280 ? 2 : 1)));
    const picture = Buffer.from(paintWash(heights, 1).split(',')[1], 'base64');
    const [start, stride] = [picture.readInt32LE(10), Math.ceil((picture.readInt32LE(18) * 3) / 4) * 4];
    const [northWest, flat, southEast] = [-160, 0, 160].map((step) => {
      const sample = sampleAt(heights, plus(top, { x: step, y: step }));
      const at = start + Math.floor(sample / heights.columns) * stride + (sample % heights.columns) * 3;
      return grey([...picture.subarray(at, at + 3)].reverse());
    });
    expect(northWest).toBeGreaterThan(flat + 8);
    expect(southEast).toBeLessThan(flat - 8);
  });
});

it('keeps hedged fields and gardens in their own hex, and shows them around a counter', () => {
  const { grid } = standard;
  for (const hex of allHexes(grid)) {
    const centre = centreOf(grid, hex);
    const corners = parcelsInHex(centre, hex * 7).flat();
    const astray = corners.filter((point) =>
      grid.within(hex, 1).some((next) => distance(point, centreOf(grid, next)) < distance(point, centre)),
    );
    expect(astray).toEqual([]);
    const showing = corners.filter(
      ({ x, y }) => Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) > 38,
    );
    expect(showing.length).toBeGreaterThan(5);
  }
});

describe('the ornaments', () => {
  it('set the cartouche on level, clear ground with no road', () => {
    const { grid, ground, data } = standard;
    const title = furnish(standard).title!;
    const under = allHexes(grid).filter((hex) => {
      const { x, y } = centreOf(grid, hex);
      return Math.abs(x - title.x) < CARTOUCHE.x + 30 && Math.abs(y - title.y) < CARTOUCHE.y + 30;
    });
    const roads = data.map.roads.flatMap(({ hexes }) => hexes);
    expect(title.inMargin).toBe(false);
    expect(new Set(under.map((hex) => `${ground.terrain[hex]} ${ground.level[hex]}`)).size).toBe(1);
    expect(under.filter((hex) => roads.includes(grid.name(hex)))).toEqual([]);
  });

  it('move to the margin of a small map, and are left off one too small for them', () => {
    const small = country(5, 6, () => 1);
    const { y, height } = sheetBoxOf(small.grid);
    for (const spot of Object.values(furnish(small))) {
      expect(spot!.inMargin).toBe(true);
      expect(Math.min(spot!.y - y, y + height - spot!.y)).toBeCloseTo(28);
    }
    expect(furnish(country(1, 1, () => 1))).toMatchObject({ title: null, scale: null });
  });
});

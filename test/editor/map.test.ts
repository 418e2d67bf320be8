import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkBattle, differencesOf, Grid, readBattle, standardBattle } from '../../src/battle/index.ts';
import type { Layout, MapData } from '../../src/battle/schema/map.ts';
import { allHexes, between, centreOf, corner, hexAt, plus } from '../../src/web/board/geometry.ts';
import {
  withHexside,
  withLevel,
  withRoad,
  withTerrain,
  type Pair,
} from '../../src/web/editor/edits/paint.ts';
import { regridded, tryGrid } from '../../src/web/editor/edits/regrid.ts';
import { cleared, painted, touchedBy, type Tool } from '../../src/web/editor/map/tools.ts';
import { UndoHistory } from '../../src/web/storage/battles/undo-history.ts';

const { data, grid, ground } = standardBattle();
const { map } = data;
const centre = (number: string) => centreOf(grid, grid.parse(number));
const changesIn = (other: MapData) =>
  differencesOf(data, { ...data, map: other })
    .filter(({ part }) => part !== 'labels')
    .map(({ to, hexes }) => `${String(to)} ${hexes?.join(' ')}`);

describe('painting', () => {
  test('a hex has one terrain and one level, and the usual ones are not listed', () => {
    expect(changesIn(withTerrain(map, ['0912', '0815'], 'farm'))).toEqual(['farm 0815', 'farm 0912']);
    expect(withTerrain(withTerrain(map, ['0101'], 'pond'), ['0101'], 'clear')).toEqual(map);
    expect(withLevel(withLevel(map, ['0101'], 7), ['0101'], map.defaultLevel)).toEqual(map);
  });

  test('one layer can be cleared, and the others stay', () => {
    expect(cleared(map, 'road')).toEqual({ ...map, roads: [] });
    expect(new Set(readBattle({ ...data, map: cleared(map, 'level') }).ground.level)).toEqual(new Set([1]));
  });

  test('a stretch of road that is rubbed out and drawn again, either way, leaves the map as it was', () => {
    const cut = withRoad(map, ['0412', '0512'], null);
    expect(changesIn(cut)).toEqual(['undefined 0412-0512']);
    expect(withRoad(cut, ['0412', '0512'], 'road')).toEqual(map);
    expect(withRoad(cut, ['0512', '0412'], 'road')).toEqual(map);
  });

  test('any run of strokes gives the roads and hexsides last drawn, and no other', () => {
    const near = grid.within(grid.parse('1512'), 1);
    const stroke = fc.tuple(fc.constantFrom(...near), fc.nat(5), fc.boolean(), fc.nat(2));
    fc.assert(
      fc.property(fc.array(stroke, { maxLength: 40, size: 'max' }), (strokes) => {
        const expected = { road: [...ground.road], hexside: [...ground.hexside] };
        let drawn = map;
        for (const [hex, direction, isRoad, choice] of strokes) {
          const other = grid.neighbours[hex * 6 + direction];
          const pair: Pair = [grid.name(hex), grid.name(other)];
          const [road, side] = [
            (['road', 'track', null] as const)[choice],
            (['stream', 'ravine', null] as const)[choice],
          ];
          drawn = isRoad ? withRoad(drawn, pair, road) : withHexside(drawn, pair, side);
          for (const step of [hex * 6 + direction, other * 6 + ((direction + 3) % 6)]) {
            if (isRoad) expected.road[step] = road;
            else expected.hexside[step] = side;
          }
        }
        const { road, hexside } = readBattle({ ...data, map: drawn }).ground;
        expect([road.join(), hexside.join()]).toEqual([expected.road.join(), expected.hexside.join()]);
      }),
      { numRuns: 15, seed: 1815 },
    );
  });

  const stroked = (tool: Tool, ...trail: { x: number; y: number }[]) =>
    changesIn(painted(map, grid, tool, touchedBy(grid, tool, trail)));

  test('a quick stroke leaves no gap', () => {
    expect(stroked({ layer: 'terrain', kind: 'hedge' }, centre('0202'), centre('0205'))).toEqual([
      'hedge 0202 0203 0204 0205',
    ]);
    expect(stroked({ layer: 'road', kind: 'track' }, centre('0202'), centre('0204'))).toEqual([
      'track 0202-0203 0203-0204',
    ]);
  });

  test('a hexside is taken by a tap near it or a drag along it, and not by a tap in the middle of a hex', () => {
    const tool: Tool = { layer: 'hexside', kind: 'stream' };
    const side = (a: string, b: string) => between(centre(a), centre(b));
    expect(stroked(tool, between(centre('0202'), centre('0203'), 0.35))).toEqual(['stream 0202-0203']);
    expect(stroked(tool, side('0202', '0302'), side('0203', '0303'))).toEqual([
      'stream 0202-0302 0202-0303 0203-0303',
    ]);
    expect(stroked(tool, centre('0202'))).toEqual([]);
  });
});

test.each(['even', 'odd'] as const)(
  'a point is in the hex drawn around it, with the %s rows to the west',
  (westernRows) => {
    const small = new Grid({ rows: 3, columns: 4, westernRows });
    for (const hex of allHexes(small))
      for (const facing of [0, 1, 2, 3, 4, 5])
        expect(hexAt(small, plus(centreOf(small, hex), corner(facing, 56)))).toBe(hex);
    expect(hexAt(small, { x: 100, y: -70 })).toBeNull();
  },
);

describe('another grid', () => {
  test('with the other rows offset, every road and stream is whole and the battle can be played', () => {
    const { map: other, lost, mended } = regridded(map, { ...map, westernRows: 'odd' });
    expect(checkBattle({ ...data, map: other }).faults).toEqual([]);
    expect([lost, mended > 0, other.roads.length]).toEqual([0, true, map.roads.length]);
    expect(other.streams.map(({ hexsides }) => hexsides.length)).toEqual(
      map.streams.map(({ hexsides }) => hexsides.length),
    );
  });

  test('a smaller one drops what falls off it, and leaves only the scenarios to mend', () => {
    const { map: other, lost } = regridded(map, { rows: 27, columns: 19, westernRows: 'even' });
    expect(lost).toBe(5);
    expect(new Set(checkBattle({ ...data, map: other }).faults.map(({ path }) => path[0]))).toEqual(
      new Set(['scenarios']),
    );
  });

  const tried = (from: MapData, ...changes: Partial<Layout>[]) =>
    changes.reduce((last, change) => tryGrid(last, change, map).map, from);
  const THERE: Partial<Layout>[] = [{ westernRows: 'odd' }, { columns: 2 }, { rows: 9 }, { columns: 30 }];
  const BACK = [{ rows: map.rows }, { westernRows: map.westernRows }, { columns: map.columns }];

  test('tried and given up leaves the map as it was last painted', () => {
    const mine = withRoad(withTerrain(map, ['2020'], 'farm'), ['0202', '0303'], 'track');
    expect(tried(mine, ...THERE, ...BACK)).toBe(mine);
    const painted = withTerrain(tried(mine, { columns: 10 }), ['0101'], 'farm');
    expect(tried(painted, ...BACK)).toEqual({ ...painted, columns: map.columns });
  });

  test('gives the standard map back even after a reload', () => {
    expect(tried(structuredClone(tried(map, ...THERE)), ...BACK)).toBe(map);
  });

  test('gives a road no detour but by a junction or a named place, even with painting in between', () => {
    let other = map;
    for (const westernRows of ['odd', 'even'] as const) {
      other = regridded(other, { ...map, westernRows }).map;
      const laid = new Grid(other);
      const touch = (a: string, b: string) => laid.distance(laid.parse(a), laid.parse(b)) <= 1;
      const detours = other.roads.flatMap(({ hexes }) =>
        hexes.slice(1, -1).filter((_, i) => touch(hexes[i], hexes[i + 2])),
      );
      const needless = detours.filter(
        (hex) =>
          map.roads.filter(({ hexes }) => hexes.includes(hex)).length < 2 &&
          map.places.every((place) => place.hex !== hex),
      );
      expect([needless, checkBattle({ ...data, map: other }).faults]).toEqual([[], []]);
    }
  });

  test('keeps a sharp bend that was drawn so', () => {
    const bent = { ...map, roads: [{ ...map.roads[0], hexes: ['0202', '0303', '0203'] }] };
    expect(regridded(bent, { ...map, rows: 30 }).map.roads).toEqual(bent.roads);
  });

  test('the same one changes nothing', () => {
    expect(regridded(map, map)).toEqual({ map, lost: 0, mended: 0 });
  });
});

test('undo and redo walk the edits, and a new edit ends redo', () => {
  const history = new UndoHistory('a');
  for (const value of ['b', 'c']) history.push(value);
  for (let steps = 0; steps < 3; steps++) history.undo();
  expect([history.present, history.canUndo]).toEqual(['a', false]);
  history.redo();
  history.push('d');
  expect(history.canRedo).toBe(false);
  history.undo();
  expect(history.present).toBe('b');
});

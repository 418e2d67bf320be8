import { describe, expect, it } from 'vitest';
import { standardBattle, type Hex } from '../../src/battle/index.ts';
import { pointsAlong } from '../../src/web/board/curves.ts';
import {
  allHexes,
  centreOf,
  distance,
  HEX_RADIUS,
  sideOf,
  type Point,
} from '../../src/web/board/geometry.ts';
import { outlines } from '../../src/web/board/map/regions.ts';
import { traceRoadsAndStreams } from '../../src/web/board/map/roads-and-streams.ts';

const battle = standardBattle();
const { grid, ground } = battle;
const hexes = allHexes(grid);

function hexUnder(point: Point): Hex {
  const gap = (hex: Hex): number => distance(centreOf(grid, hex), point);
  return hexes.reduce((a, b) => (gap(b) < gap(a) ? b : a));
}

function encloses(loops: readonly Point[][], { x, y }: Point): boolean {
  const crossed = loops.flatMap((loop) =>
    loop.filter((a, i) => {
      const b = loop.at(i - 1)!;
      return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
    }),
  );
  return crossed.length % 2 === 1;
}

describe('the map', () => {
  it('puts the side in each direction against the neighbour in that direction', () => {
    const hex = grid.parse('1010');
    for (let direction = 0; direction < 6; direction++) {
      const neighbour = centreOf(grid, grid.neighbours[hex * 6 + direction]);
      for (const end of sideOf(grid, hex, direction))
        expect(distance(end, neighbour)).toBeCloseTo(HEX_RADIUS);
    }
  });

  it('outlines just the hexes of a terrain or level', () => {
    for (const inside of [
      (hex: Hex) => ground.terrain[hex] === 'woods',
      (hex: Hex) => ground.level[hex] >= 1,
    ]) {
      const loops = outlines(grid, inside);
      expect(hexes.filter((hex) => encloses(loops, centreOf(grid, hex)))).toEqual(hexes.filter(inside));
    }
  });

  it('runs each road and track through its own hexes, in order, and no other', () => {
    for (const way of traceRoadsAndStreams(battle).ways) {
      const onMap = pointsAlong(way.line, 5).filter((at) => distance(centreOf(grid, hexUnder(at)), at) < 50);
      expect([...new Set(onMap.map(hexUnder))]).toEqual(way.hexes);
    }
  });

  it('draws each stream as one line, and bridges the ravine once', () => {
    const { waters, bridges } = traceRoadsAndStreams(battle);
    expect(waters).toHaveLength(battle.data.map.streams.length);
    expect(bridges.filter(({ over }) => over === 'ravine').map(({ kind }) => kind)).toEqual(['road']);
  });
});

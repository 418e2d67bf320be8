// The map as a few outlines, which cost little to draw however many scenarios show them.
import type { Battle, Road, Terrain } from '../../../battle/index.ts';
import { rounded, pointsAround } from '../curves.ts';
import { centreOf, plus, polar, polyline, type Point } from '../geometry.ts';
import { traceContours } from '../map/heights.ts';
import { hexesWithTerrain } from '../map/layer.ts';
import { noiseAt, jittered } from '../map/noise.ts';
import { outlines, smoothed } from '../map/regions.ts';
import { traceRoadsAndStreams } from '../map/roads-and-streams.ts';
import { block, loop, scalloped } from '../map/shapes.ts';

/** One layer of a sketch: its class in sketch.css, and its path. */
export type Stroke = readonly [kind: string, path: string];

function houses(centre: Point): string {
  return [0, 120, 240]
    .map((turn) => plus(centre, polar(turn + noiseAt(centre) * 120, 25)))
    .map((at) => block(at, noiseAt(at) * 180, 30, 20))
    .join('');
}

function trace(battle: Battle): Stroke[] {
  const { grid, ground } = battle;
  const { ways, waters } = traceRoadsAndStreams(battle);
  const patches = (terrain: Terrain): (readonly Point[])[] =>
    outlines(grid, (hex) => ground.terrain[hex] === terrain).map((corners) =>
      rounded(smoothed(corners), true, 2),
    );
  const foliage = (terrain: Terrain): string =>
    patches(terrain)
      .map((edge) => scalloped(pointsAround(edge, 40).map((at) => jittered(at, 6))))
      .join('');
  const each = (terrain: Terrain, draw: (centre: Point) => string): string =>
    hexesWithTerrain(battle, terrain)
      .map((hex) => draw(centreOf(grid, hex)))
      .join('');
  const lines = (kind: Road): string =>
    ways.flatMap((way) => (way.kind === kind ? polyline(way.line) : [])).join('');
  return [
    ...traceContours(battle).map(({ loops }): Stroke => ['height', loops.map(loop).join('')]),
    ['hedge', foliage('hedge')],
    ['woods', foliage('woods')],
    ['water', waters.map(({ line }) => polyline(line)).join('')],
    ['pond', patches('pond').map(loop).join('')],
    ['track', lines('track')],
    ['verge', lines('road')],
    ['road', lines('road')],
    ['roofs', each('village', houses) + each('farm', (at) => block(at, noiseAt(at) * 90, 44, 44))],
  ];
}

const traced = new WeakMap<Battle, readonly Stroke[]>();

/** A battle's sketch, its bottom layer first. */
export function countryOf(battle: Battle): readonly Stroke[] {
  if (!traced.has(battle)) traced.set(battle, trace(battle));
  return traced.get(battle)!;
}

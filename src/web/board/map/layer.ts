import type { Hex, Terrain } from '../../../battle/index.ts';
import type { Drawable } from '../drawable.ts';
import { allHexes, type Point } from '../geometry.ts';
import type { RoadsAndStreams } from './roads-and-streams.ts';

/** What each layer of the map is drawn from. */
export interface LayerProps {
  readonly battle: Drawable;
  readonly lines: RoadsAndStreams;
}

/** Where a hex's number stands, from its centre. */
export const NUMBER_AT: Point = { x: 0, y: -37 };

export function hexesWithTerrain({ grid, ground }: Drawable, terrain: Terrain): Hex[] {
  return allHexes(grid).filter((hex) => ground.terrain[hex] === terrain);
}

/** Whether a shape of this radius would touch the number of the hex at `centre`. */
export function onNumber(centre: Point, { x, y }: Point, radius: number): boolean {
  return Math.abs(x - centre.x) < 13 + radius && Math.abs(y - centre.y - NUMBER_AT.y) < 4 + radius;
}

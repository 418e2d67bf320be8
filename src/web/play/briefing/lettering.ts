import type { Battle, Hex } from '../../../battle/index.ts';
import { wordingIn, type Text } from '../../../text/index.ts';
import { centreOf, boxContains, HEX_WIDTH, plus, type Box, type Point } from '../../board/geometry.ts';

/** In pixels. */
const LETTER = { width: 6, height: 12 };
const OBJECTIVE_WIDTH = 24;
/** A place more than this many hexes from every marked hex is left unnamed. */
const NEAR = 4;
/** Offsets at which a name may be written, the best first: on its place, beside it, above or below. */
// prettier-ignore
const SPOTS = [[0, 0], [1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [-1, -1]];

export function boxAt({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

interface SketchLayout {
  readonly frame: Box;
  /** A pixel, in the map's units. */
  readonly pixel: number;
  /** The hexes of units, objectives and entries. */
  readonly marked: readonly Hex[];
  readonly objectives: readonly Hex[];
}

/** Greedy label placement: each name takes the first free spot, or is left out. Objectives go first. */
export function placeNames(
  text: Text,
  { data, grid }: Battle,
  { frame, pixel, marked, objectives }: SketchLayout,
): { name: string; spot: Point }[] {
  const isObjective = (hex: Hex): boolean => objectives.includes(hex);
  const taken = marked.map((hex) =>
    boxAt(centreOf(grid, hex), isObjective(hex) ? OBJECTIVE_WIDTH * pixel : 0.6 * HEX_WIDTH),
  );
  return data.map.places
    .map((place) => ({ name: wordingIn(text, place.name), hex: grid.parse(place.hex) }))
    .filter(({ hex }) => marked.some((mark) => grid.distance(hex, mark) <= NEAR))
    .sort((a, b) => Number(isObjective(b.hex)) - Number(isObjective(a.hex)))
    .flatMap(({ name, hex }) => {
      const [width, height] = [name.length * LETTER.width * pixel, LETTER.height * pixel];
      const gap = (OBJECTIVE_WIDTH / 2 + 1) * pixel;
      const isFree = (point: Point): boolean =>
        [-1, 1].every((end) =>
          boxContains(frame, plus(point, { x: (end * width) / 2, y: (end * height) / 2 })),
        ) && !taken.some((other) => overlap(boxAt(point, width, height), other));
      const spot = SPOTS.map(([x, y]) =>
        plus(centreOf(grid, hex), { x: x * (width / 2 + gap), y: y * (height / 2 + gap) }),
      ).find(isFree);
      if (!spot) return [];
      taken.push(boxAt(spot, width, height));
      return [{ name, spot }];
    });
}

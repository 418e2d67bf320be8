import type { Hex, Terrain, Wording } from '../../../battle/index.ts';
import type { Drawable } from '../drawable.ts';
import { middleOf } from '../framing.ts';
import {
  allHexes,
  boxAround,
  centreOf,
  boxContains,
  distance,
  plus,
  type Box,
  type Point,
} from '../geometry.ts';
import { NUMBER_AT } from './layer.ts';
import type { RoadsAndStreams } from './roads-and-streams.ts';

export interface Label extends Point {
  readonly text: string;
  readonly style: Terrain | 'exit';
  readonly size: number;
  readonly turn: number;
}

/** The size of each style's letters, and about how wide one is for that size. */
const TYPEFACES: Record<Terrain, readonly [number, number]> = {
  village: [23, 0.54],
  woods: [26, 0.6],
  farm: [19, 0.48],
  pond: [19, 0.48],
  hedge: [17, 0.46],
  clear: [17, 0.46],
};
/** From the hexes to the middle of the margin's lettering. */
export const MARGIN_LINE = 42;

/** In the margin, by the edge that the road leaves across. */
function exitLabel(text: string, from: Point, toward: Point, field: Box): Label {
  const [west, north] = [field.x, field.y];
  const [east, south] = [west + field.width, north + field.height];
  const spots = [
    { x: from.x, y: north - MARGIN_LINE, turn: 0, past: north - toward.y },
    { x: from.x, y: south + MARGIN_LINE, turn: 0, past: toward.y - south },
    { x: west - MARGIN_LINE, y: (from.y + toward.y) / 2, turn: -90, past: west - toward.x },
    { x: east + MARGIN_LINE, y: (from.y + toward.y) / 2, turn: 90, past: toward.x - east },
  ];
  return { ...spots.reduce((a, b) => (b.past > a.past ? b : a)), text, style: 'exit', size: 21 };
}

/** Sets each name near its place, where it hides least. */
export function placeLabels(battle: Drawable, lines: RoadsAndStreams, language: 'en' | 'fr'): Label[] {
  const { grid, ground } = battle;
  const hexes = allHexes(grid);
  const field = boxAround(grid, hexes);
  const exits = lines.ways.flatMap((way) => (way.kind === 'road' ? way.exits : []));
  const obstacles = [
    ...[...lines.onWays, ...lines.onWaters].map((at) => ({ at, cost: 2 })),
    ...hexes.map((hex) => ({ at: plus(centreOf(grid, hex), NUMBER_AT), cost: 7 })),
    ...hexes
      .filter((hex) => ground.terrain[hex] !== 'clear' && ground.terrain[hex] !== 'woods')
      .flatMap((hex) =>
        [-28, 0, 28].flatMap((x) =>
          [-24, 0, 24].map((y) => ({ at: plus(centreOf(grid, hex), { x, y }), cost: 9 })),
        ),
      ),
  ];

  const label = (name: Wording, hex: Hex): Label => {
    const text = typeof name === 'string' ? name : name[language];
    const centre = centreOf(grid, hex);
    const exit = exits.find((way) => way.hex === hex);
    if (exit) return exitLabel(text, centre, exit.toward, field);

    const style = ground.terrain[hex];
    const [size, letter] = TYPEFACES[style];
    if (style === 'pond') {
      const water = [hex, ...grid.within(hex, 1)].filter((near) => ground.terrain[near] === style);
      return { ...middleOf(boxAround(grid, water)), text, style, size, turn: 0 };
    }
    const width = text.length * size * letter;
    const aside = width / 2 + 58;
    const offsets = [
      ...(style === 'woods' ? [{ x: 0, y: 4 }] : []),
      ...[70, 40, -58, -72].flatMap((y) => [0, -width / 2, width / 2].map((x) => ({ x, y }))),
      ...[0, -14, 20].flatMap((y) => [aside, -aside].map((x) => ({ x, y }))),
    ];
    const near = obstacles.filter(
      ({ at }) => Math.abs(at.y - centre.y) < 100 && Math.abs(at.x - centre.x) < width + 70,
    );
    const spots = offsets.map((offset) => {
      const x = Math.max(
        field.x + width / 2,
        Math.min(field.x + field.width - width / 2, centre.x + offset.x),
      );
      const at = { x, y: centre.y + offset.y };
      const box = { x: x - width / 2 - 8, y: at.y - size / 2 - 3, width: width + 16, height: size + 6 };
      const hidden = near.reduce((sum, { at, cost }) => (boxContains(box, at) ? sum + cost : sum), 0);
      return { at, cost: hidden + distance(at, centre) / 8 };
    });
    const { at } = spots.reduce((a, b) => (b.cost < a.cost ? b : a));
    for (let x = -width / 2; x <= width / 2; x += 10) {
      for (const y of [-size / 2, size / 2]) obstacles.push({ at: plus(at, { x, y }), cost: 20 });
    }
    return { ...at, text, style, size, turn: 0 };
  };
  return battle.data.map.places.map(({ name, hex }) => label(name, grid.parse(hex)));
}

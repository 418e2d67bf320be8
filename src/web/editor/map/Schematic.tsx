import type { JSX } from 'preact';
import {
  HEXSIDES,
  NO_HEX,
  ROADS,
  TERRAINS,
  type Grid,
  type Hex,
  type Terrain,
} from '../../../battle/index.ts';
import { allHexes, centreOf, hexagon, HEX_RADIUS, polyline, sideOf, xy } from '../../board/geometry.ts';
import type { Drawable } from '../../board/index.ts';
import type { Link } from './tools.ts';

/** Each terrain's symbol, as a path from a hex's centre, so that colour is not the only cue. */
export const SIGNS: Record<Terrain, string> = {
  clear: '',
  woods: 'm0-18l14 24h-11v10h-6v-10h-11z',
  village: 'm-20 14v-16l9-9l9 9v16zm22 0v-22l9-9l9 9v22z',
  farm: 'm-14-14h28v28h-28zm7 7v14h14v-14z',
  hedge: 'm-20-12h40v7h-40zm0 16h40v7h-40z',
  pond: 'm-20-8q10-10 20 0t20 0v6q-10 10-20 0t-20 0zm0 14q10-10 20 0t20 0v6q-10 10-20 0t-20 0z',
};

export function hexesPath(grid: Grid, hexes: readonly Hex[], radius = HEX_RADIUS): string {
  return hexes.map((hex) => hexagon(radius, centreOf(grid, hex))).join('');
}

/** The sides between the pairs, or the ways across them. */
export function linksPath(grid: Grid, links: readonly Link[], layer: 'hexside' | 'road'): string {
  const line = ([a, b]: Link): string =>
    polyline(
      layer === 'road' ? [centreOf(grid, a), centreOf(grid, b)] : sideOf(grid, a, grid.direction(a, b)),
    );
  return links.map(line).join('');
}

function linksWhere(grid: Grid, holds: (step: number) => boolean): Link[] {
  const links: Link[] = [];
  grid.neighbours.forEach((other, step) => {
    if (step % 6 < 3 && other !== NO_HEX && holds(step)) links.push([Math.floor(step / 6), other]);
  });
  return links;
}

interface Props {
  readonly drawable: Drawable;
  /** An earlier map on the same grid: only what differs from it is drawn. */
  readonly since?: Drawable;
}

/** The map as the rules see it, hex by hex. It is quick to draw, and can be traced over a scan. */
export function Schematic({ drawable: { grid, ground, data }, since }: Props): JSX.Element {
  const isNew = (layer: 'terrain' | 'level' | 'hexside' | 'road', i: number): boolean =>
    !since || since.ground[layer][i] !== ground[layer][i];
  const hexes = allHexes(grid).filter((hex) => isNew('terrain', hex) || isNew('level', hex));
  const rise = (hex: Hex): number => Math.max(-2, Math.min(3, ground.level[hex] - data.map.defaultLevel));
  const links = (layer: 'hexside' | 'road', kind: string | null): JSX.Element => (
    <path
      class={`schematic-line schematic-${kind ?? 'rubbed'}`}
      d={linksPath(
        grid,
        linksWhere(grid, (step) => ground[layer][step] === kind && isNew(layer, step)),
        layer,
      )}
    />
  );
  return (
    <g class="schematic">
      {[-2, -1, 0, 1, 2, 3].map((each) => (
        <path
          class="schematic-level"
          data-rise={each}
          d={hexesPath(
            grid,
            hexes.filter((hex) => rise(hex) === each),
          )}
        />
      ))}
      {TERRAINS.filter((terrain) => terrain !== 'clear').map((terrain) => {
        const here = hexes.filter((hex) => ground.terrain[hex] === terrain);
        return (
          <g class={`schematic-${terrain}`}>
            <path class="schematic-patch" d={hexesPath(grid, here, HEX_RADIUS - 9)} />
            <path
              class="schematic-sign"
              d={here.map((hex) => `M${xy(centreOf(grid, hex))}${SIGNS[terrain]}`).join('')}
            />
          </g>
        );
      })}
      {since && [links('hexside', null), links('road', null)]}
      {HEXSIDES.map((kind) => links('hexside', kind))}
      {ROADS.map((kind) => links('road', kind))}
    </g>
  );
}

/** The level of each hex that is not at the usual one. */
export function Levels({ drawable: { grid, ground, data } }: Pick<Props, 'drawable'>): JSX.Element {
  return (
    <g class="schematic-figures">
      {allHexes(grid)
        .filter((hex) => ground.level[hex] !== data.map.defaultLevel)
        .map((hex) => (
          <text key={hex} x={centreOf(grid, hex).x} y={centreOf(grid, hex).y + 44}>
            {ground.level[hex]}
          </text>
        ))}
    </g>
  );
}

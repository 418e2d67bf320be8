import type { JSX } from 'preact';
import type { Drawable } from '../drawable.ts';
import { centreOf, hexagon, HEX_RADIUS, polyline, sideOf } from '../geometry.ts';
import { bandOf, sideColour } from '../pieces/colours.ts';
import type { ChainScene, RegionScene } from '../scene.ts';
import './overlays.css';

function Region({
  battle,
  region: { kind, side, hexes },
}: {
  battle: Drawable;
  region: RegionScene;
}): JSX.Element {
  const { grid } = battle;
  const inside = new Set(hexes);
  const border = hexes
    .flatMap((hex) =>
      [0, 1, 2, 3, 4, 5]
        .filter((direction) => !inside.has(grid.neighbours[hex * 6 + direction]))
        .map((direction) => polyline(sideOf(grid, hex, direction))),
    )
    .join('');
  return (
    <g
      class="qb-region"
      data-overlay={kind}
      style={side === undefined ? undefined : { color: sideColour(battle, side) }}
    >
      <path class="qb-wash" d={hexes.map((hex) => hexagon(HEX_RADIUS, centreOf(grid, hex))).join('')} />
      <path class="qb-bound" d={border} />
    </g>
  );
}

function Chain({ battle, chain: { unit, links } }: { battle: Drawable; chain: ChainScene }): JSX.Element {
  const ties = links.map((link) => polyline(link.map((hex) => centreOf(battle.grid, hex)))).join('');
  const beads = links.map(([, hex]) => `${polyline([centreOf(battle.grid, hex)])}h0`).join('');
  const layers = [
    { name: 'qb-chain-edge', stroke: sideColour(battle, battle.units[unit].side) },
    { name: 'qb-chain-band', stroke: bandOf(battle, unit) },
  ];
  return (
    <g class="qb-chain" data-overlay="group">
      {layers.map(({ name, stroke }) => (
        <g class={name} stroke={stroke}>
          <path d={ties} />
          <path class="qb-beads" d={beads} />
        </g>
      ))}
    </g>
  );
}

interface Props {
  readonly battle: Drawable;
  readonly regions: readonly RegionScene[];
  readonly chains: readonly ChainScene[];
}

/** What lies between the map and the counters. */
export function Overlays({ battle, regions, chains }: Props): JSX.Element {
  return (
    <g>
      <pattern
        id="qb-hatch"
        width="13"
        height="13"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <path d="M6.5 0V13" />
      </pattern>
      <pattern id="qb-stipple" width="17" height="17" patternUnits="userSpaceOnUse">
        <circle cx="8.5" cy="8.5" r="2.6" />
      </pattern>
      {regions.map((region) => (
        <Region battle={battle} region={region} />
      ))}
      {chains.map((chain) => (
        <Chain battle={battle} chain={chain} />
      ))}
    </g>
  );
}

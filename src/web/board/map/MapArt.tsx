import type { JSX } from 'preact';
import type { Battle } from '../../../battle/index.ts';
import { allHexes, centreOf, hexagon, HEX_RADIUS } from '../geometry.ts';

const TINTS = {
  clear: '#efe6c8',
  woods: '#9db27a',
  village: '#c98',
  farm: '#ca8',
  hedge: '#bc9',
  pond: '#9bc',
};

export function MapArt({ battle: { grid, ground } }: { battle: Battle; language: 'en' | 'fr' }): JSX.Element {
  return (
    <g stroke="#0003">
      {allHexes(grid).map((hex) => (
        <path d={hexagon(HEX_RADIUS, centreOf(grid, hex))} fill={TINTS[ground.terrain[hex]]} />
      ))}
    </g>
  );
}

import type { JSX } from 'preact';
import { rounded, stations } from '../curves.ts';
import { centreOf, plus, polar, polyline, xy, type Point } from '../geometry.ts';
import { hexesOf, type LayerProps } from './layer.ts';
import { chance, hachure, loop, nudged } from './pen.ts';
import { outlines } from './regions.ts';

const BANK = 11;

function Ravine({ line }: { line: readonly Point[] }): JSX.Element {
  const banks = stations(line, 4.5).flatMap((at) =>
    [90, -90].map((turn) =>
      hachure(plus(at, polar(at.bearing + turn, BANK + chance(at, turn) * 2)), at.bearing - turn, BANK, 3),
    ),
  );
  return (
    <>
      <path class="qb-ravine-bed" d={polyline(line)} stroke-width={BANK * 2} />
      <path class="qb-ravine-banks" d={banks.join('')} />
    </>
  );
}

function Ponds({ battle }: Pick<LayerProps, 'battle'>): JSX.Element {
  const { grid, ground } = battle;
  const shore = outlines(grid, (hex) => ground.terrain[hex] === 'pond')
    .map((corners) => corners.map((point) => nudged(point, 4)))
    .map((corners) => loop(rounded(corners, true)))
    .join('');
  const ripples = hexesOf(battle, 'pond').flatMap((hex) =>
    [-20, -8, 4, 16, 28].map((y, i) => {
      const at = nudged(plus(centreOf(grid, hex), { x: i % 2 ? -4 : -26, y }), 4);
      return `M${xy(at)}q4-3 8 0t8 0t8 0t8 0`;
    }),
  );
  return (
    <>
      <path class="qb-pond" d={shore} />
      <path class="qb-ripples" d={ripples.join('')} />
    </>
  );
}

export function Waters({ battle, courses: { waters } }: LayerProps): JSX.Element {
  return (
    <g>
      {waters.map(({ kind, line }) => kind === 'ravine' && <Ravine line={line} />)}
      {['qb-water-edge', 'qb-water'].map((part) =>
        waters.map(({ kind, line }) => <path class={`${part} qb-${kind}`} d={polyline(line)} />),
      )}
      <Ponds battle={battle} />
    </g>
  );
}

import type { JSX } from 'preact';
import { rounded, pointsAlong, pointsAround } from '../curves.ts';
import { plus, polar, polyline, type Point } from '../geometry.ts';
import type { LayerProps } from './layer.ts';
import { noiseAt, jittered } from './noise.ts';
import { outlines, smoothed } from './regions.ts';
import { hachure, loop } from './shapes.ts';

const BANK = 11;

function Ravine({ line }: { line: readonly Point[] }): JSX.Element {
  const banks = pointsAlong(line, 4.5).flatMap((at) =>
    [90, -90].map((turn) =>
      hachure(plus(at, polar(at.bearing + turn, BANK + noiseAt(at, turn) * 2)), at.bearing - turn, BANK, 3),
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
  const shores = outlines(grid, (hex) => ground.terrain[hex] === 'pond').map((corners) =>
    rounded(
      smoothed(corners).map((point) => jittered(point, 7)),
      true,
    ),
  );
  // Water-lining: the shore is echoed inward, ever further apart.
  const echoes = shores.flatMap((shore) =>
    [4, 9, 16].map((inward) => pointsAround(shore, 9).map((at) => plus(at, polar(at.bearing + 90, inward)))),
  );
  return (
    <>
      <path class="qb-pond" d={shores.map(loop).join('')} />
      <path class="qb-ripples" d={echoes.map((echo) => loop(rounded(echo, true, 1))).join('')} />
    </>
  );
}

export function Waters({ battle, lines: { waters } }: LayerProps): JSX.Element {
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

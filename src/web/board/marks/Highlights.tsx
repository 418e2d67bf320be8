import type { JSX } from 'preact';
import type { Grid, Hex } from '../../../battle/index.ts';
import { allHexes, centreOf, corner, hexagon, polar, polyline, translate } from '../geometry.ts';
import type { HighlightScene } from '../scene.ts';
import './marks.css';
import { Plus } from './Plus.tsx';

function circle(radius: number): string {
  return `M0 ${-radius}a${radius} ${radius} 0 1 0 0 ${radius * 2}a${radius} ${radius} 0 1 0 0 ${-radius * 2}Z`;
}

/** Each kind has a shape of its own, and all but the first two show around a counter. */
const SHAPES: Record<HighlightScene['kind'], string> = {
  destination: circle(8),
  forced: 'M-11-1L0-11L11-1M-11 11L0 1L11 11',
  target: circle(51) + [0, 90, 180, 270].map((turn) => polyline([polar(turn, 40), polar(turn, 62)])).join(''),
  charge: `${polyline(Array.from({ length: 24 }, (_, i) => corner(i / 4, i % 2 ? 47 : 61)))}Z`,
  owed: circle(53),
  chosen: hexagon(55),
  noted: hexagon(58),
};

function Shape({ kind }: Pick<HighlightScene, 'kind'>): JSX.Element {
  return (
    <>
      <path class="qb-highlight-edge" d={SHAPES[kind]} />
      <path class="qb-highlight-line" d={SHAPES[kind]} />
    </>
  );
}

/** A mark as the map draws it, to set beside the words that explain it. */
export function MarkSample({ kind }: { kind: 'forced' | 'owed' | 'threat' }): JSX.Element {
  if (kind === 'threat')
    return (
      <svg class="qb-sample" viewBox="-20 -20 40 40" aria-hidden="true">
        <g class="qb-arrow qb-threat">
          <path class="qb-shaft" d="M-19 0H2" />
          <path class="qb-head" d="M19 0L-1 14L3 0L-1-14Z" />
        </g>
      </svg>
    );
  return (
    <svg class="qb-sample" viewBox="-20 -20 40 40" aria-hidden="true">
      {kind === 'owed' ? (
        <Plus at={{ x: 0, y: 0 }} />
      ) : (
        <g class="qb-highlight qb-forced">
          <Shape kind={kind} />
        </g>
      )}
    </svg>
  );
}

/** A plus sign on each hex that an attack must take in. It is drawn over the counters, which would hide it. */
export function OwedSigns({
  grid,
  highlights,
}: {
  grid: Grid;
  highlights: readonly HighlightScene[];
}): JSX.Element {
  return (
    <g>
      {highlights
        .filter(({ kind }) => kind === 'owed')
        .map(({ hex }) => (
          <g key={hex} transform={`${translate(centreOf(grid, hex))} scale(1.25)`}>
            <Plus at={{ x: 30, y: -30 }} />
          </g>
        ))}
    </g>
  );
}

export function Highlights({
  grid,
  highlights,
}: {
  grid: Grid;
  highlights: readonly HighlightScene[];
}): JSX.Element {
  const owed = highlights.filter(({ kind }) => kind === 'owed').map(({ hex }) => hex);
  const drawn = highlights.filter(({ hex, kind }) => kind !== 'target' || !owed.includes(hex));
  return (
    <g>
      {drawn.map(({ hex, kind }) => (
        <g key={`${hex}${kind}`} class={`qb-highlight qb-${kind}`} transform={translate(centreOf(grid, hex))}>
          <Shape kind={kind} />
        </g>
      ))}
    </g>
  );
}

export function Hover({ grid, hex }: { grid: Grid; hex: Hex }): JSX.Element {
  return <path class="qb-hover" d={hexagon(56, centreOf(grid, hex))} />;
}

/** The ring around the hex that the keyboard's cursor is on. */
export function CursorRing({ grid, hex }: { grid: Grid; hex: Hex }): JSX.Element {
  const d = hexagon(58, centreOf(grid, hex));
  return (
    <g data-cursor={grid.name(hex)}>
      <path class="qb-cursor" d={d} />
      <path class="qb-cursor" d={d} />
    </g>
  );
}

/** Every hex's number, large enough to read from afar and over a counter. */
export function LargeHexNumbers({ grid }: { grid: Grid }): JSX.Element {
  return (
    <g class="qb-index">
      {allHexes(grid).map((hex) => {
        const { x, y } = centreOf(grid, hex);
        return (
          <text x={x} y={y - 22}>
            {grid.name(hex)}
          </text>
        );
      })}
    </g>
  );
}

import type { JSX } from 'preact';
import type { Grid } from '../../../battle/index.ts';
import { rounded, trimmedLine } from '../curves.ts';
import { centreOf, polyline, translate } from '../geometry.ts';
import type { ArrowScene } from '../scene.ts';
import './marks.css';

/** Drawn pointing north from the end of the shaft. */
const HEADS: Record<ArrowScene['kind'], string> = {
  move: 'M0-15L11 5L0 1L-11 5Z',
  forced: 'M0-15L11 1L0-3L-11 1ZM0-3L11 13L0 9L-11 13Z',
  fire: 'M0-19L4-9L14-12L8-3L15 4L5 4L0 13L-5 4L-15 4L-8-3L-14-12L-4-9Z',
  attack: 'M0-17L15 3H-15Z',
  owed: 'M0-17L14 3H-14Z',
  proposed: 'M0-15L11 5L0 1L-11 5Z',
  threat: 'M0-17L15 5L0 0L-15 5Z',
};
/** The shaft starts and stops short of the middles of its hexes, where the counters are. */
const SHORT_OF_START = 32;
const SHORT_OF_END = 48;

function Arrow({
  grid,
  arrow: { hexes, kind, label },
}: {
  grid: Grid;
  arrow: ArrowScene;
}): JSX.Element | null {
  const centres = hexes.map((hex) => centreOf(grid, hex));
  const shaft = trimmedLine(rounded(centres, false), SHORT_OF_START, SHORT_OF_END);
  const tip = shaft.at(-1);
  if (!tip) return null;
  const head = { d: HEADS[kind], transform: `${translate(tip)} rotate(${tip.bearing.toFixed()})` };
  return (
    <g class={`qb-arrow qb-${kind}`}>
      <path class="qb-shaft-edge" d={polyline(shaft)} />
      <path class="qb-head-edge" {...head} />
      <path class="qb-shaft" d={polyline(shaft)} />
      <path class="qb-head" {...head} />
      {label && (
        <g class="qb-cost" transform={translate(centres.at(-1)!)}>
          <circle r="25" />
          <text dy="0.35em">{label}</text>
        </g>
      )}
    </g>
  );
}

export function Arrows({ grid, arrows }: { grid: Grid; arrows: readonly ArrowScene[] }): JSX.Element {
  return (
    <g>
      {arrows.map((arrow) => (
        <Arrow grid={grid} arrow={arrow} />
      ))}
    </g>
  );
}

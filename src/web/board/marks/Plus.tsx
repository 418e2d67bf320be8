import type { JSX } from 'preact';
import './marks.css';

/** The sign of a hex that an attack takes in. `turn` keeps it upright within a shape that is turned. */
export function Plus({ at, turn = 0 }: { at: { x: number; y: number }; turn?: number }): JSX.Element {
  return (
    <g class="qb-plus" transform={`translate(${at.x} ${at.y}) rotate(${turn})`}>
      <circle r="14" />
      <path d="M-8 0H8M0-8V8" />
    </g>
  );
}

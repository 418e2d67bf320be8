import type { JSX } from 'preact';
import type { Road } from '../../../battle/index.ts';
import { polyline, translate } from '../geometry.ts';
import type { LayerProps } from './layer.ts';
import type { Bridge } from './roads-and-streams.ts';

function BridgeMark({ bridge }: { bridge: Bridge }): JSX.Element {
  const half = bridge.kind === 'road' ? 8 : 5;
  const reach = bridge.over === 'ravine' ? 15 : 8;
  const parapet = (x: number): string =>
    `M${x * 1.6} ${-reach - 4}L${x} ${-reach}V${reach}L${x * 1.6} ${reach + 4}`;
  return (
    <g transform={`${translate(bridge)} rotate(${bridge.bearing.toFixed()})`}>
      <rect class="qb-deck" x={-half} y={-reach} width={half * 2} height={reach * 2} />
      <path class="qb-parapet" d={parapet(half) + parapet(-half)} />
    </g>
  );
}

/** The roads and tracks, with their bridges. */
export function Ways({ lines: { ways, bridges } }: LayerProps): JSX.Element {
  const strokes = (kind: Road, parts: readonly string[]): JSX.Element[] =>
    parts.flatMap((part) =>
      ways.filter((way) => way.kind === kind).map(({ line }) => <path class={part} d={polyline(line)} />),
    );
  // Every casing before any surface, so that roads run into each other at a crossing.
  return (
    <g>
      {strokes('track', ['qb-track-verge', 'qb-track'])}
      {strokes('road', ['qb-road-casing', 'qb-road'])}
      {bridges.map((bridge) => (
        <BridgeMark bridge={bridge} />
      ))}
    </g>
  );
}

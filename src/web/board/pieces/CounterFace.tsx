import type { JSX } from 'preact';
import type { Battle, Ratings, Unit } from '../../../battle/index.ts';
import type { CounterScene } from '../scene.ts';

export interface FaceProps {
  readonly battle: Battle;
  readonly unit: Unit;
  readonly state: CounterScene['state'];
  readonly ratings: Ratings;
}

export function Face({ battle, unit, ratings }: FaceProps): JSX.Element {
  return (
    <g>
      <rect x="-32" y="-32" width="64" height="64" fill={battle.units[unit].side ? '#b33' : '#248'} />
      <text y="20" text-anchor="middle" font-size="20" fill="#fff">
        {ratings.strength}-{ratings.cohesion}-{ratings.movement}
      </text>
    </g>
  );
}

export function CounterFace(props: FaceProps): JSX.Element {
  return (
    <svg class="qb-counter-face" viewBox="-34 -34 68 68" width="56" height="56" aria-hidden="true">
      <Face {...props} />
    </svg>
  );
}

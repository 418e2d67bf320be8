import type { JSX } from 'preact';
import type { Facing, Side } from '../../../battle/index.ts';
import type { Drawable } from '../drawable.ts';
import { centreOf, corner, plus, polyline } from '../geometry.ts';
import type { CounterScene } from '../scene.ts';
import { sideColour } from './colours.ts';
import { placedAt } from './glide.ts';
import type { Stack } from './stacks.ts';
import { pieceOf } from './walks.ts';

interface FacingProps {
  readonly battle: Drawable;
  readonly counter: CounterScene;
  readonly stack: Stack;
}

/** Inside the hex, so that two fronts that meet both show. */
const FRONT_RADIUS = 53.5;

export function Front({ battle, counter }: FacingProps): JSX.Element {
  const sides = [0, 1, 2, 3, 4, 5]
    .filter((direction) => counter.front & (1 << direction))
    .map((direction) => polyline([corner(direction, FRONT_RADIUS), corner(direction + 1, FRONT_RADIUS)]))
    .join('');
  return (
    <g class="qb-glides" data-piece={pieceOf(counter)} style={placedAt(centreOf(battle.grid, counter.hex))}>
      <path class="qb-front-edge" d={sides} />
      <path class="qb-front" d={sides} stroke={sideColour(battle, battle.units[counter.unit].side)} />
    </g>
  );
}

export function Arrowhead({
  battle,
  facing,
  side,
}: {
  battle: Drawable;
  facing: Facing;
  side: Side;
}): JSX.Element {
  return (
    <path
      class="qb-pointer"
      d="M0-7L12 20L0 14L-12 20Z"
      transform={`rotate(${facing * 60})`}
      fill={sideColour(battle, side)}
    />
  );
}

/**
 * The arrowhead at the corner that a stack faces. It moves outward when the stack is fanned, so as to hide
 * no counter.
 */
export function FacingPointer({ battle, counter: { unit, hex, facing }, stack }: FacingProps): JSX.Element {
  const tall = stack.counters.length > 2;
  const reach = stack.fanned && (tall || facing % 3 !== 0) ? 92 : stack.counters.length > 1 ? 62 : 58;
  return (
    <g
      class="qb-glides"
      data-piece={pieceOf({ unit })}
      style={placedAt(plus(centreOf(battle.grid, hex), corner(facing, reach)))}
    >
      <Arrowhead battle={battle} facing={facing} side={battle.units[unit].side} />
    </g>
  );
}

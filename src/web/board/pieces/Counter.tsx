import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Drawable } from '../drawable.ts';
import type { Point } from '../geometry.ts';
import type { CounterScene } from '../scene.ts';
import { CARD, Face } from './CounterFace.tsx';
import { placedAt } from './glide.ts';
import { pieceOf } from './walks.ts';

const GRIP = 67;
const BRACKETS = 'M-38-20V-38H-20M20-38H38V-20M38 20V38H20M-20 38H-38V20';
/** Four ranks, and a block at each angle. */
const SQUARE = 'M-34-34H34V34H-34Z';
const ANGLES = [-40, 29].flatMap((x) => [-40, 29].map((y) => `M${x} ${y}h11v11h-11z`)).join('');

function Status({ status }: { status: 'ordered' | 'unordered' }): JSX.Element {
  return (
    <g class={`qb-status qb-${status}`} transform="translate(-23 -5.5)">
      {status === 'ordered' ? <circle r="7.5" /> : <rect x="-6.5" y="-6.5" width="13" height="13" />}
      <path d={status === 'ordered' ? 'M-4 0L-1 3.5L4-3.5' : 'M-3.2-3.2L3.2 3.2M-3.2 3.2L3.2-3.2'} />
    </g>
  );
}

function Body({ battle, counter }: { battle: Drawable; counter: CounterScene }): JSX.Element {
  const { unit, state, ratings, square, status, emphasis } = counter;
  return (
    <>
      <path class="qb-shadow" d={CARD} transform="translate(2 3)" />
      {square && <path class="qb-square-edge" d={SQUARE + ANGLES} />}
      {square && <path class="qb-square" d={SQUARE + ANGLES} />}
      <Face battle={battle} unit={unit} state={state} ratings={ratings} />
      {status && <Status status={status} />}
      {emphasis === 'spent' && <path class="qb-veil" d={CARD} />}
      {emphasis === 'spent' && <path class="qb-dog-ear" d="M17-32.5H32.5V-17Z" />}
      {emphasis === 'selected' &&
        ['qb-brackets-edge', 'qb-brackets'].map((part) => <path class={part} d={BRACKETS} />)}
    </>
  );
}

/**
 * The gold rim of a counter that can be chosen. It is drawn under all the counters, so that it hides none in
 * a stack.
 */
export function Halo({ counter, at }: { counter: CounterScene; at: Point }): JSX.Element {
  const half = counter.state === 'routed' || counter.square ? 44 : 39;
  return (
    <rect
      class="qb-halo qb-glides"
      x={-half}
      y={-half}
      width={half * 2}
      height={half * 2}
      rx="12"
      data-piece={pieceOf(counter)}
      style={placedAt(at)}
    />
  );
}

export function Counter({
  battle,
  counter,
  at,
}: {
  battle: Drawable;
  counter: CounterScene;
  at: Point;
}): JSX.Element {
  const { unit, hex, state, square, status, emphasis } = counter;
  const { strength, cohesion, engagement, movement } = counter.ratings;
  const body = useMemo(
    () => <Body battle={battle} counter={counter} />,
    [battle, unit, state, square, status, emphasis, strength, cohesion, engagement, movement],
  );
  return (
    <g
      class="qb-counter"
      data-unit={battle.units[unit].id}
      data-at={battle.grid.name(hex)}
      data-emphasis={emphasis}
      data-state={state}
    >
      <g class="qb-glides" data-piece={pieceOf(counter)} style={placedAt(at)}>
        {body}
      </g>
      {/* The click target is not animated, so a moving counter can be clicked at once in its new hex. */}
      <rect class="qb-grip" x={at.x - GRIP / 2} y={at.y - GRIP / 2} width={GRIP} height={GRIP} />
    </g>
  );
}

import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Grid, Hex } from '../../../battle/index.ts';
import { prefersReducedMotion } from '../camera.ts';
import { centreOf } from '../geometry.ts';
import type { Scene } from '../scene.ts';
import { nextTracks, type Tracks } from './walks.ts';

const HEX_MS = 130;
const SHORTEST_MS = 240;
/** A long ride is hurried, so that the map is never far behind the game. */
const LONGEST_MS = 800;

/** Keyframes: each hex's offset from the last, where the piece is already placed. */
function stepsOf(grid: Grid, way: readonly Hex[]): string[] {
  const end = centreOf(grid, way.at(-1)!);
  return way.map((hex) => centreOf(grid, hex)).map(({ x, y }) => `${x - end.x}px ${y - end.y}px`);
}

/** Animates the pieces that have moved, hex by hex. The game does not wait for the animation. */
export function useWalks(grid: Grid, scene: Scene): RefObject<SVGGElement | null> {
  const layer = useRef<SVGGElement>(null);
  const drawn = useRef<Tracks | null>(null);
  useLayoutEffect(() => {
    const before = drawn.current;
    // On opening, every piece is simply there.
    drawn.current = nextTracks(grid, before ?? new Map(), before ? scene : { ...scene, moves: [] });
    if (!before || prefersReducedMotion()) return;
    const moved = [...drawn.current]
      .filter(([piece, track]) => track !== before.get(piece))
      .flatMap(([piece, { way }]) =>
        [...layer.current!.querySelectorAll(`[data-piece=${piece}]`)].map((element) => ({
          element,
          way,
          enters: !before.has(piece),
        })),
      );
    // A walk replaces the straight glide. All are stopped before any starts, so that styles are worked out once.
    for (const animation of moved.flatMap(({ element, way }) =>
      element.getAnimations().filter((each) => way.length > 0 || !(each instanceof CSSTransition)),
    ))
      animation.cancel();
    for (const { element, way, enters } of moved) {
      if (way.length === 0) continue;
      const duration = Math.min(LONGEST_MS, Math.max(SHORTEST_MS, HEX_MS * (way.length - 1)));
      element.animate({ translate: stepsOf(grid, way) }, { duration, easing: 'ease-in-out' });
      if (enters) element.animate({ opacity: [0, 1] }, SHORTEST_MS);
    }
  }, [scene.counters]);
  return layer;
}

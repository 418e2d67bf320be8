import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Grid, Hex } from '../../battle/index.ts';
import { Camera } from './camera.ts';
import { boxAround, sheetOf, type Box } from './geometry.ts';
import type { Scene } from './scene.ts';

interface Mounting {
  readonly window: RefObject<HTMLDivElement | null>;
  readonly sheet: RefObject<HTMLDivElement | null>;
  readonly camera: RefObject<Camera | null>;
}

/** Mounts a camera, and has it follow the scene's focus. */
export function useCamera(grid: Grid, { focus, counters }: Scene): Mounting {
  const window = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);
  const boxes = (hexes: readonly Hex[]): Box[] => hexes.map((hex) => boxAround(grid, [hex]));

  useLayoutEffect(() => {
    const opening = boxes(focus.length > 0 ? focus : counters.map(({ hex }) => hex));
    const mounted = new Camera(window.current!, sheet.current!, sheetOf(grid), opening);
    camera.current = mounted;
    return () => mounted.dispose();
  }, [grid]);

  // By value: a scene is built afresh at every change, and the same focus must not undo a pan.
  useLayoutEffect(() => camera.current?.show(boxes(focus)), [focus.join()]);

  return { window, sheet, camera };
}

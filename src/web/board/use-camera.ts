import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Grid } from '../../battle/index.ts';
import { promptChanged } from '../kit/double-click.ts';
import { Camera } from './camera.ts';
import { CameraDirector } from './camera-director.ts';
import { sheetOf } from './geometry.ts';
import type { Scene } from './scene.ts';

interface Mounting {
  readonly window: RefObject<HTMLDivElement | null>;
  readonly sheet: RefObject<HTMLDivElement | null>;
  readonly camera: RefObject<Camera | null>;
  readonly director: CameraDirector | null;
}

/** Mounts a camera, and hands the scene's focus to its director. */
export function useCamera(grid: Grid, scene: Scene): Mounting {
  const window = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);
  const director = useRef<CameraDirector | null>(null);
  const [mounted, setMounted] = useState<CameraDirector | null>(null);

  useLayoutEffect(() => {
    const rig = (camera.current = new Camera(window.current!, sheet.current!, sheetOf(grid)));
    const owner = (director.current = new CameraDirector(grid, rig));
    setMounted(owner);
    const listening = new AbortController();
    const onGesture = ({ type, target }: Event): void => {
      const isOnMap = target instanceof Node && window.current!.contains(target);
      // A click on the map may be the end of a drag. The board tells of those that choose.
      if (type !== 'click' || !isOnMap) owner.noteGesture(isOnMap);
    };
    for (const type of ['click', 'keydown'])
      addEventListener(type, onGesture, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      owner.dispose();
      rig.dispose();
    };
  }, [grid]);

  useLayoutEffect(() => {
    // The second half of a double click would land on another hex.
    if (director.current!.follow(scene)) promptChanged();
  }, [grid, scene.focus.key]);

  return { window, sheet, camera, director: mounted };
}

import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Grid } from '../../battle/index.ts';
import { promptChanged } from '../kit/double-click.ts';
import { Camera } from './camera.ts';
import { CameraDirector } from './camera-director.ts';
import { sheetBoxOf } from './geometry.ts';
import type { Scene } from './scene.ts';

interface MountedCamera {
  readonly window: RefObject<HTMLDivElement | null>;
  readonly sheet: RefObject<HTMLDivElement | null>;
  readonly camera: RefObject<Camera | null>;
  readonly director: CameraDirector | null;
}

/** Mounts a camera, and hands the scene's focus to its director. */
export function useCamera(grid: Grid, scene: Scene): MountedCamera {
  const window = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);
  const director = useRef<CameraDirector | null>(null);
  const [mounted, setMounted] = useState<CameraDirector | null>(null);

  useLayoutEffect(() => {
    const newCamera = (camera.current = new Camera(window.current!, sheet.current!, sheetBoxOf(grid)));
    const newDirector = (director.current = new CameraDirector(grid, newCamera));
    setMounted(newDirector);
    const listening = new AbortController();
    const onGesture = ({ type, target }: Event): void => {
      const isOnMap = target instanceof Node && window.current!.contains(target);
      // A click on the map may be the end of a drag. `usePointer` reports the clicks that choose something.
      if (type !== 'click' || !isOnMap) newDirector.noteGesture(isOnMap);
    };
    for (const type of ['click', 'keydown'])
      addEventListener(type, onGesture, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      newDirector.dispose();
      newCamera.dispose();
    };
  }, [grid]);

  useLayoutEffect(() => {
    // The second half of a double click would land on another hex.
    if (director.current!.follow(scene)) promptChanged();
  }, [grid, scene.focus.key]);

  return { window, sheet, camera, director: mounted };
}

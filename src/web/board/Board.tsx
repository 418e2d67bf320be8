import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useText } from '../kit/language.tsx';
import './board.css';
import type { Drawable } from './drawable.ts';
import { boxAround, HEX_WIDTH, sheetBoxOf } from './geometry.ts';
import { MapArt } from './map/MapArt.tsx';
import { Arrows } from './marks/Arrows.tsx';
import { Compass } from './marks/Compass.tsx';
import { Hexes } from './marks/Hexes.tsx';
import { CursorRing, Highlights, Hover, LargeHexNumbers, OwedSigns } from './marks/Highlights.tsx';
import { Overlays } from './marks/Overlays.tsx';
import { Pieces } from './pieces/Pieces.tsx';
import { Pointers } from './Pointers.tsx';
import { ScanLayer, type LaidScan } from './ScanLayer.tsx';
import type { BoardHandlers, Scene } from './scene.ts';
import { useBrush, type Brush } from './use-brush.ts';
import { useCamera } from './use-camera.ts';
import { useKeyboardCursor } from './use-keyboard-cursor.ts';
import { usePointer } from './use-pointer.ts';
import { CameraOfBoard, Zoom } from './Zoom.tsx';

export interface BoardProps {
  readonly battle: Drawable;
  readonly scene: Scene;
  readonly gestures: BoardHandlers;
  /** How to work the map by keyboard. */
  readonly keys: string;
  /** Drawn in place of the engraved map. */
  readonly art?: JSX.Element;
  readonly scan?: LaidScan | null;
  /** While there is a brush, a drag paints instead of panning. */
  readonly brush?: Brush | null;
  /** More buttons for the toolbar beside the map, before the zoom buttons. */
  readonly tools?: ComponentChildren;
  /** Shapes to draw over the map and the scan, under the counters. */
  readonly children?: ComponentChildren;
}

/** The map and all that stands on it. It fills its parent. */
export function Board({
  battle,
  scene,
  gestures,
  keys,
  art,
  scan,
  brush,
  tools,
  children,
}: BoardProps): JSX.Element {
  const text = useText();
  const { t } = text;
  const { grid } = battle;
  const { window, sheet, camera, director } = useCamera(grid, scene);
  const { hovered, opened, listeners } = usePointer(battle, gestures, scene.focus.step, () =>
    director?.noteGesture(true),
  );
  const strokes = useBrush(window, camera, brush ?? null);
  const { cursor, onKeyDown, drop } = useKeyboardCursor(grid, scene, gestures);
  useLayoutEffect(() => {
    if (cursor) camera.current?.reveal(boxAround(grid, [cursor.hex], HEX_WIDTH / 2));
  }, [cursor]);
  const viewBox = useMemo(() => {
    const { x, y, width, height } = sheetBoxOf(grid);
    return `${x} ${y} ${width} ${height}`;
  }, [grid]);
  // Each layer is memoised: Preact does not render the same element twice.
  const map = useMemo(() => <MapArt battle={battle} text={text} />, [battle, text]);
  const highlights = useMemo(
    () => <Highlights grid={grid} highlights={scene.highlights} />,
    [grid, scene.highlights],
  );
  const pieces = useMemo(
    () => <Pieces battle={battle} scene={scene} opened={opened ?? cursor?.hex ?? null} />,
    [battle, scene.counters, scene.ghosts, opened, cursor],
  );
  const { regions, chains } = scene;
  const overlays = useMemo(
    () => <Overlays battle={battle} regions={regions ?? []} chains={chains ?? []} />,
    [battle, regions, chains],
  );
  const hexNumbers = useMemo(() => scene.numbers && <LargeHexNumbers grid={grid} />, [grid, scene.numbers]);
  const arrows = useMemo(() => <Arrows grid={grid} arrows={scene.arrows} />, [grid, scene.arrows]);

  return (
    <div class="qb-board">
      <div
        class="qb-window"
        ref={window}
        role="application"
        tabIndex={0}
        aria-label={t('app.board.map')}
        aria-description={keys}
        onKeyDown={onKeyDown}
        onPointerUp={drop}
        data-brush={brush ? '' : undefined}
        {...listeners}
        {...strokes}
      >
        <div class="qb-sheet" ref={sheet} aria-hidden="true">
          <svg class="qb-map" viewBox={viewBox}>
            {art ?? map}
          </svg>
          {scan && <ScanLayer grid={grid} scan={scan} />}
          {children && (
            <svg class="qb-play" viewBox={viewBox}>
              {children}
            </svg>
          )}
          <svg class="qb-play" viewBox={viewBox}>
            {overlays}
            <Hexes grid={grid} highlights={scene.highlights} />
            {hovered !== null && <Hover grid={grid} hex={hovered} />}
            {highlights}
          </svg>
          <svg class="qb-play" viewBox={viewBox}>
            {!scene.bare && pieces}
          </svg>
          <svg class="qb-play" viewBox={viewBox}>
            {hexNumbers}
            {arrows}
            <OwedSigns grid={grid} highlights={scene.highlights} />
            {cursor && <CursorRing grid={grid} hex={cursor.hex} />}
            {scene.compass && (
              <Compass
                grid={grid}
                compass={scene.compass}
                roomy={scene.highlights.some(({ kind }) => kind === 'chosen')}
              />
            )}
          </svg>
        </div>
      </div>
      <Pointers grid={grid} scene={scene} director={director} />
      <div class="qb-tools">
        <CameraOfBoard.Provider value={camera}>
          {tools}
          <Zoom />
        </CameraOfBoard.Provider>
      </div>
    </div>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import { useText } from '../language.tsx';
import './board.css';
import { boxAround, HEX_WIDTH, sheetOf } from './geometry.ts';
import { MapArt } from './map/MapArt.tsx';
import { Arrows } from './marks/Arrows.tsx';
import { Compass } from './marks/Compass.tsx';
import { Hexes } from './marks/Hexes.tsx';
import { CursorRing, Highlights, Hover, Index } from './marks/Highlights.tsx';
import { Overlays } from './marks/Overlays.tsx';
import { Pieces } from './pieces/Pieces.tsx';
import type { BoardGestures, Scene } from './scene.ts';
import { useCamera } from './use-camera.ts';
import { useCursor } from './use-cursor.ts';
import { usePointer } from './use-pointer.ts';

export interface BoardProps {
  readonly battle: Battle;
  readonly scene: Scene;
  readonly gestures: BoardGestures;
  /** How to work the map by keyboard. */
  readonly keys: string;
}

const ZOOM_STEP = 1.4;

function Button({ label, icon, act }: { label: string; icon: string; act: () => void }): JSX.Element {
  return (
    <button type="button" aria-label={label} title={label} onClick={act}>
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}

/** The map and all that stands on it. It fills its parent. */
export function Board({ battle, scene, gestures, keys }: BoardProps): JSX.Element {
  const text = useText();
  const { t } = text;
  const { grid } = battle;
  const { window, sheet, camera } = useCamera(grid, scene);
  const { hovered, opened, listeners } = usePointer(battle, gestures);
  const { cursor, onKeyDown, drop } = useCursor(grid, scene, gestures);
  useLayoutEffect(() => {
    if (cursor) camera.current?.show([boxAround(grid, [cursor.hex], HEX_WIDTH / 2)]);
  }, [cursor]);
  const viewBox = useMemo(() => {
    const { x, y, width, height } = sheetOf(grid);
    return `${x} ${y} ${width} ${height}`;
  }, [grid]);
  // Preact skips an element that it has already drawn.
  const map = useMemo(() => <MapArt battle={battle} text={text} />, [battle, text]);
  const highlights = useMemo(
    () => <Highlights grid={grid} highlights={scene.highlights} />,
    [grid, scene.highlights],
  );
  const pieces = useMemo(
    () => <Pieces battle={battle} scene={scene} opened={opened ?? cursor?.hex ?? null} />,
    [battle, scene.counters, opened, cursor],
  );
  const { regions, chains } = scene;
  const overlays = useMemo(
    () => <Overlays battle={battle} regions={regions ?? []} chains={chains ?? []} />,
    [battle, regions, chains],
  );
  const index = useMemo(() => scene.numbers && <Index grid={grid} />, [grid, scene.numbers]);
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
        {...listeners}
      >
        <div class="qb-sheet" ref={sheet} aria-hidden="true">
          <svg class="qb-map" viewBox={viewBox}>
            {map}
          </svg>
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
            {index}
            {arrows}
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
      <div class="qb-zoom">
        <Button
          label={t('app.board.zoomIn')}
          icon="M-6 0H6M0-6V6"
          act={() => camera.current?.zoomBy(ZOOM_STEP)}
        />
        <Button
          label={t('app.board.zoomOut')}
          icon="M-6 0H6"
          act={() => camera.current?.zoomBy(1 / ZOOM_STEP)}
        />
        <Button
          label={t('app.board.fit')}
          icon="M-7-3V-7H-3M3-7H7V-3M7 3V7H3M-3 7H-7V3"
          act={() => camera.current?.fit()}
        />
      </div>
    </div>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Grid } from '../../../battle/index.ts';
import { Camera } from '../../board/camera.ts';
import { allHexes, boxContains, polyline, type Point } from '../../board/geometry.ts';
import { gridLinesOf } from '../../board/map/HexGrid.tsx';
import { project } from '../../board/projection.ts';
import { CameraOfBoard, Zoom } from '../../board/Zoom.tsx';
import { useText } from '../../kit/language.tsx';
import { align } from '../../storage/battles/alignment.ts';
import type { Anchor } from '../../storage/battles/scans.ts';
import type { Scanning } from '../../storage/battles/use-scan.ts';

/** The longer side of any picture, in the camera's units, so that its limits suit a map of any resolution. */
const SPAN = 3000;
const STRIDE = { long: 40, short: 3 };
const STEPS: Record<string, Point | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const CROSSHAIR = 'M-26 0H-6M6 0H26M0-26V-6M0 6V26M-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0';

interface Props {
  readonly picture: NonNullable<Scanning['picture']>;
  readonly grid: Grid;
  readonly anchors: readonly Anchor[];
  /** In the picture's pixels. */
  readonly onMark: (point: Point) => void;
}

/** The picture as it was taken, to click known hexes on, with the grid that they give. */
export function ScanViewer({ picture, grid, anchors, onMark }: Props): JSX.Element {
  const { t } = useText();
  const window = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);
  const [cursor, setCursor] = useState<Point | null>(null);
  const k = SPAN / Math.max(picture.width, picture.height);
  const bounds = { x: 0, y: 0, width: picture.width * k, height: picture.height * k };
  const scaled = ({ x, y }: Point, by = k): Point => ({ x: x * by, y: y * by });
  useLayoutEffect(() => {
    const mounted = (camera.current = new Camera(window.current!, sheet.current!, bounds));
    return () => mounted.dispose();
  }, [picture]);
  const ruling = useMemo(() => {
    const found = align(grid, anchors);
    const sides = found ? gridLinesOf(grid, allHexes(grid)) : [];
    return sides.map((side) => polyline(side.map((end) => scaled(project(found!, end))))).join('');
  }, [grid, anchors, k]);

  const mark = (point: Point): void => void (boxContains(bounds, point) && onMark(scaled(point, 1 / k)));
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step && event.key !== 'Enter') return;
    event.preventDefault();
    if (!step && event.repeat) return;
    if (!step && cursor) return mark(cursor);
    const { x, y } = cursor ?? { x: bounds.width / 2, y: bounds.height / 2 };
    const reach = scaled(step ?? { x: 0, y: 0 }, event.shiftKey ? STRIDE.short : STRIDE.long);
    const next = { x: x + reach.x, y: y + reach.y };
    if (!boxContains(bounds, next)) return;
    setCursor(next);
    camera.current!.reveal({ x: next.x - 40, y: next.y - 40, width: 80, height: 80 });
  };
  // A crosshair keeps its size on screen at any zoom, so that it never hides the point that it marks.
  const crosshair = ({ x, y }: Point, label?: string): JSX.Element => (
    <g
      class="scan-crosshair"
      style={{ transform: `translate(${x}px, ${y}px) scale(calc(0.6 / var(--qb-scale)))` }}
    >
      <path d={CROSSHAIR} />
      <path d={CROSSHAIR} />
      <text y="-34">{label}</text>
    </g>
  );
  return (
    <div class="qb-board">
      <div
        class="qb-window"
        ref={window}
        role="application"
        tabIndex={0}
        data-brush=""
        aria-label={t('app.editor.scan.title')}
        aria-description={t('app.editor.scan.keys')}
        onClick={(event) => event.detail < 2 && mark(camera.current!.pointAt(event))}
        onKeyDown={onKeyDown}
      >
        <div class="qb-sheet" ref={sheet} aria-hidden="true">
          <img class="scan-picture" src={picture.url} alt="" />
          <svg viewBox={`0 0 ${bounds.width} ${bounds.height}`}>
            <path class="scan-ruling" d={ruling} />
            {anchors.map((anchor) => crosshair(scaled(anchor), anchor.hex))}
            {cursor && crosshair(cursor)}
          </svg>
        </div>
      </div>
      <CameraOfBoard.Provider value={camera}>
        <Zoom />
      </CameraOfBoard.Provider>
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Board, NO_FOCUS, type BoardProps, type Scene } from '../../board/index.ts';
import { Border, HexGrid } from '../../board/map/HexGrid.tsx';
import { MapArt } from '../../board/map/MapArt.tsx';
import { useText } from '../../kit/language.tsx';
import type { Editing } from '../common/editing.ts';
import { useSettled } from '../common/use-settled.ts';
import './workspace.css';
import './schematic.css';
import { Levels, Schematic } from './Schematic.tsx';

export const MAP_STYLES = ['engraved', 'plan', 'scan'] as const;
export type MapStyle = (typeof MAP_STYLES)[number];

/** Past this many hexes, redrawing the engraved map after each stroke is too slow, so the schematic is the default. */
const MOST_ENGRAVED = 1200;
const ENGRAVING_DELAY_MS = 600;

export function usualMapStyle({ scanning, drawable }: Editing): MapStyle {
  return scanning.laid ? 'scan' : drawable.grid.size > MOST_ENGRAVED ? 'plan' : 'engraved';
}

const EMPTY: Scene = {
  counters: [],
  commanders: [],
  flags: [],
  highlights: [],
  arrows: [],
  compass: null,
  focus: NO_FOCUS,
};

interface Props extends Pick<BoardProps, 'gestures' | 'brush'> {
  readonly editing: Editing;
  readonly mapStyle: MapStyle;
  readonly scene: Partial<Scene>;
  /** The opacity of the schematic over a scan, from 0 to 1. */
  readonly tracing?: number;
  readonly levels?: boolean;
  /** A stroke is under way. */
  readonly busy?: boolean;
  readonly children?: ComponentChildren;
}

/**
 * A draft's map. The engraved map is slow to draw, so it is redrawn after a pause; until then the schematic shows
 * what is new.
 */
export function DraftBoard({
  editing,
  mapStyle,
  scene,
  tracing = 0,
  levels,
  busy,
  children,
  ...rest
}: Props): JSX.Element {
  const text = useText();
  const { drawable, scanning } = editing;
  const settled = useSettled(drawable, ENGRAVING_DELAY_MS, busy);
  const engraved = mapStyle === 'engraved' && settled.grid === drawable.grid ? settled : drawable;
  const schematic = useMemo(() => <Schematic drawable={drawable} />, [drawable.ground]);
  const border = useMemo(() => <Border grid={drawable.grid} />, [drawable.grid]);
  const ruling = useMemo(() => <HexGrid battle={drawable} />, [drawable.ground]);
  const engraving = useMemo(() => <MapArt battle={engraved} text={text} />, [engraved.ground, text]);
  const fresh = useMemo(
    () => engraved.ground !== drawable.ground && <Schematic drawable={drawable} since={engraved} />,
    [drawable.ground, engraved.ground],
  );
  const figures = useMemo(() => <Levels drawable={drawable} />, [drawable.ground]);
  const scan = mapStyle === 'scan' ? scanning.laid : null;
  return (
    <Board
      // Remounts on a change of size, which makes the board's hovered hex invalid.
      key={`${drawable.grid.rows} ${drawable.grid.columns}`}
      {...rest}
      battle={drawable}
      scene={{ ...EMPTY, ...scene }}
      keys={text.t('app.editor.map.keys')}
      art={mapStyle === 'engraved' ? engraving : <g>{[border, schematic, ruling]}</g>}
      scan={scan}
    >
      {fresh}
      {scan && tracing > 0 && (
        <g class="schematic-tracing" opacity={tracing}>
          {schematic}
          {figures}
        </g>
      )}
      {!scan && (levels || mapStyle === 'plan') && figures}
      {children}
    </Board>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Board, NO_FOCUS, type BoardProps, type Scene } from '../../board/index.ts';
import { Border, Graticule } from '../../board/map/Graticule.tsx';
import { MapArt } from '../../board/map/MapArt.tsx';
import { useText } from '../../kit/language.tsx';
import type { Editing } from '../common/editing.ts';
import { useSettled } from '../common/use-settled.ts';
import './workspace.css';
import './plan.css';
import { Levels, Plan } from './Plan.tsx';

export const LOOKS = ['engraved', 'plan', 'scan'] as const;
export type Look = (typeof LOOKS)[number];

/** Past this many hexes, engraving the map after each stroke would keep the hand waiting. */
const MOST_ENGRAVED = 1200;
const ENGRAVING_DELAY_MS = 600;

export function usualLook({ scanning, stage }: Editing): Look {
  return scanning.laid ? 'scan' : stage.grid.size > MOST_ENGRAVED ? 'plan' : 'engraved';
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
  readonly look: Look;
  readonly scene: Partial<Scene>;
  /** How strongly the plan is traced over a scan, from 0 to 1. */
  readonly tracing?: number;
  readonly levels?: boolean;
  /** A stroke is under way. */
  readonly busy?: boolean;
  readonly children?: ComponentChildren;
}

/** A draft's map. The engraving follows once the hand rests; until then the plan shows what is new. */
export function DraftBoard({
  editing,
  look,
  scene,
  tracing = 0,
  levels,
  busy,
  children,
  ...rest
}: Props): JSX.Element {
  const text = useText();
  const { stage, scanning } = editing;
  const settled = useSettled(stage, ENGRAVING_DELAY_MS, busy);
  const engraved = look === 'engraved' && settled.grid === stage.grid ? settled : stage;
  const plan = useMemo(() => <Plan stage={stage} />, [stage.ground]);
  const sheet = useMemo(() => <Border grid={stage.grid} />, [stage.grid]);
  const ruling = useMemo(() => <Graticule battle={stage} />, [stage.ground]);
  const engraving = useMemo(() => <MapArt battle={engraved} text={text} />, [engraved.ground, text]);
  const fresh = useMemo(
    () => engraved.ground !== stage.ground && <Plan stage={stage} since={engraved} />,
    [stage.ground, engraved.ground],
  );
  const figures = useMemo(() => <Levels stage={stage} />, [stage.ground]);
  const scan = look === 'scan' ? scanning.laid : null;
  return (
    <Board
      // What it holds of the hex pointed at means nothing on a grid of another size.
      key={`${stage.grid.rows} ${stage.grid.columns}`}
      {...rest}
      battle={stage}
      scene={{ ...EMPTY, ...scene }}
      keys={text.t('app.editor.map.keys')}
      art={look === 'engraved' ? engraving : <g>{[sheet, plan, ruling]}</g>}
      scan={scan}
    >
      {fresh}
      {scan && tracing > 0 && (
        <g class="plan-tracing" opacity={tracing}>
          {plan}
          {figures}
        </g>
      )}
      {!scan && (levels || look === 'plan') && figures}
      {children}
    </Board>
  );
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { SIDE_NAMES, type Battle, type Scenario } from '../../../battle/index.ts';
import type { Position } from '../../../rules/core/state.ts';
import type { Text } from '../../../text/index.ts';
import { middleOf } from '../../board/framing.ts';
import {
  allHexes,
  bearingOf,
  boxAround,
  centreOf,
  boxContains,
  HEX_WIDTH,
  translate,
  type Box,
  type Point,
} from '../../board/geometry.ts';
import { countryOf } from '../../board/sketch/country.ts';
import '../../board/sketch/sketch.css';
import { armyColours } from '../../kit/ArmiesProvider.tsx';
import { useText } from '../../kit/language.tsx';
import { sketchedAreaOf } from './area.ts';
import { labelsOf } from './labels.ts';
import './sides.css';

/** By arm, as on the battle plans of the day: a bar, a bar halved, and a gun. */
const SYMBOLS = ['M-44-24H44V24H-44Z', 'M-44-24H44V24H-44ZM-44 24L44-24', 'M-34 24V-8H-9V-30H9V-8H34V24Z'];
const ARROW = 'M-22 30V-50H-55L0-120L55-50H22V30Z';
/** By the side that holds the objective: a swallowtail, and a pennant. */
const FLAGS = ['M0 0V-125H85L62-95L85-65H0', 'M0 0V-125L90-88L0-51'];
/** In a wider frame, symbols grow so as to keep their size on the card. */
const SYMBOL_FRAME = 15 * HEX_WIDTH;

interface Props {
  readonly battle: Battle;
  readonly scenario: Scenario;
  /** Left out, the sketch shows the set-up. */
  readonly position?: Position;
}

function rectangle({ x, y, width, height }: Box): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

function draw(text: Text, { battle, scenario, position }: Props): JSX.Element {
  const { grid } = battle;
  const area = sketchedAreaOf(battle, scenario, position?.hex);
  const { troops, entries, frame } = area;
  const scale = Math.max(1, frame.width / SYMBOL_FRAME);
  const symbol = (kind: string, side: number, path: string, at: Point, turn = 0): JSX.Element => (
    <path
      class={kind}
      data-side={SIDE_NAMES[side]}
      d={path}
      transform={`${translate(at)} rotate(${turn.toFixed()}) scale(${scale})`}
    />
  );
  // The outlines run a little past the map's edge, and blank paper covers their ends.
  const [sheet, beyond] = [1.5 * HEX_WIDTH, frame.width].map((more) => boxAround(grid, allHexes(grid), more));
  return (
    <svg
      class="sketch"
      style={armyColours(battle.armies)}
      viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
      aria-hidden="true"
    >
      {countryOf(battle).map(([kind, path]) => (
        <path class={`sketch-${kind}`} d={path} />
      ))}
      <path class="sketch-margin" d={[sheet, beyond].map(rectangle).join('')} />
      {entries.map(({ side, hex }) => {
        const at = centreOf(grid, hex);
        return (
          boxContains(frame, at) && symbol('sketch-entry', side, ARROW, at, bearingOf(at, middleOf(sheet)))
        );
      })}
      {troops.map(({ side, arm, hex }) => symbol('sketch-troops', side, SYMBOLS[arm], centreOf(grid, hex)))}
      {scenario.objectives.map(({ hex, holder }, index) => {
        const { x, y } = centreOf(grid, hex);
        // A flag near the top or the right edge is moved inside the frame.
        const at = {
          x: Math.min(x, frame.x + frame.width - 95 * scale),
          y: Math.max(y, frame.y + 135 * scale),
        };
        const side = position?.control[index] ?? holder;
        return symbol('sketch-objective', side, FLAGS[side], at);
      })}
      {labelsOf(text, battle, scenario, area).map(({ name, x, y, size }) => (
        <text x={x} y={y} dy="0.32em" font-size={size} stroke-width={size / 4}>
          {name}
        </text>
      ))}
    </svg>
  );
}

/** A small picture of the ground fought over, with both armies and the objectives. */
export function Sketch(props: Props): JSX.Element {
  const text = useText();
  return useMemo(() => draw(text, props), [text, props.battle, props.scenario, props.position]);
}

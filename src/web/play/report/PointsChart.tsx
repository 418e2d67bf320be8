import type { JSX } from 'preact';
import { FRENCH, SIDE_NAMES, SIDES, type BySide, type Side } from '../../../battle/index.ts';
import { isOver, type View } from '../../../rules/index.ts';
import { describeHour, describeSide } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { SideHeads } from './SideHeads.tsx';

const [WIDTH, HEIGHT] = [400, 236];
const PLOT = { left: 30, right: WIDTH - 32, top: 12, bottom: HEIGHT - 24 };
const MOST_GRID_LINES = 6;
const LABEL_HEIGHT = 16;

interface Props {
  readonly shown: View;
  readonly scores: readonly BySide<number>[];
}

/** Round values for the horizontal grid lines, from 0 to at least `highest`. */
function gridLinesUpTo(highest: number): number[] {
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(highest / MOST_GRID_LINES)));
  const step = [1, 2, 5, 10].find((each) => each * magnitude * MOST_GRID_LINES >= highest)! * magnitude;
  return Array.from({ length: Math.ceil(highest / step) + 1 }, (_, index) => index * step);
}

/** A side's line. Its dashes and its marks tell it from the other's without colour. */
function SideLine({ side, through }: { side: Side; through: readonly (readonly number[])[] }): JSX.Element {
  return (
    <g class="trace" data-side={SIDE_NAMES[side]}>
      <polyline points={through.join(' ')} />
      {through.map(([x, y]) =>
        side === FRENCH ? (
          <circle cx={x} cy={y} r="3.4" />
        ) : (
          <rect x={x - 4} y={y - 4} width="8" height="8" />
        ),
      )}
    </g>
  );
}

function Plot({ shown, scores }: Props): JSX.Element {
  const { t } = useText();
  const { firstTurn, lastTurn, victory } = shown.scenario.data;
  const turns = lastTurn - firstTurn + 1;
  const gridLines = gridLinesUpTo(Math.max(victory.margin, ...scores.flat()));
  const x = (index: number): number => PLOT.left + ((PLOT.right - PLOT.left) * index) / turns;
  const y = (points: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * points) / gridLines.at(-1)!;
  const latest = scores.at(-1)!;
  // Close scores are written apart, the higher above.
  const spread = Math.max(0, LABEL_HEIGHT - Math.abs(y(latest[0]) - y(latest[1]))) / 2;
  const upper = latest[0] >= latest[1] ? 0 : 1;
  return (
    <svg
      class="plot"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t('app.debrief.points.summary', { french: latest[0], allied: latest[1] })}
    >
      {gridLines.map((points) => (
        <g key={points} class="rule">
          <path d={`M${PLOT.left} ${y(points)}H${PLOT.right}`} />
          <text x={PLOT.left - 9} y={y(points) + 4} text-anchor="end">
            {points}
          </text>
        </g>
      ))}
      {Array.from({ length: turns + 1 }, (_, index) => (
        <g key={index} class="rule">
          <path d={`M${x(index)} ${PLOT.bottom}v5`} />
          <text x={x(index)} y={HEIGHT - 5} text-anchor="middle">
            {index === 0 ? t('app.debrief.points.start') : firstTurn + index - 1}
          </text>
        </g>
      ))}
      {SIDES.toReversed().map((side) => (
        <SideLine
          key={side}
          side={side}
          through={scores.map((points, index) => [x(index), y(points[side])])}
        />
      ))}
      {SIDES.map((side) => (
        <text
          key={side}
          class="latest"
          data-side={SIDE_NAMES[side]}
          x={x(scores.length - 1) + 9}
          y={y(latest[side]) + 5 + (side === upper ? -spread : spread)}
        >
          {latest[side]}
        </text>
      ))}
    </svg>
  );
}

export function PointsChart({ shown, scores }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const nameOf = (index: number): string => {
    if (index === 0) return t('app.debrief.points.start');
    const turn = shown.scenario.data.firstTurn + index - 1;
    const name = t('app.turn', { turn, hour: describeHour(text, shown.battle, turn) });
    return index === scores.length - 1 && !isOver(shown)
      ? t('app.debrief.points.soFar', { turn: name })
      : name;
  };
  return (
    <section class="points">
      <h3>{t('app.debrief.points.title')}</h3>
      <ul class="key">
        {SIDES.map((side) => (
          <li key={side} data-side={SIDE_NAMES[side]}>
            <svg viewBox="0 0 44 12" aria-hidden="true">
              <SideLine side={side} through={[6, 38].map((x) => [x, 6])} />
            </svg>
            {describeSide(text, side)}
          </li>
        ))}
      </ul>
      <Plot shown={shown} scores={scores} />
      <details>
        <summary>{t('app.debrief.points.table')}</summary>
        <table class="chart">
          <SideHeads corner="" />
          <tbody>
            {scores.map((points, index) => (
              <tr key={index}>
                <th scope="row">{nameOf(index)}</th>
                {SIDES.map((side) => (
                  <td key={side}>{points[side]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}

import { ALLIED } from '../../battle/index.ts';
import type { Result } from '../../record/index.ts';
import type { Text } from '../../text/index.ts';
import { figure, interval, type FigureStyle } from '../figures.ts';
import { INCIDENTS } from '../incidents.ts';
import { RESULTS } from '../outcomes.ts';
import { shareOf, clamped, type Estimate } from '../statistics.ts';
import { html, svg, type Markup } from './markup.ts';
import { Plot, roundStep } from './plot.ts';
import type { Run } from './run.ts';

const PERCENT = { percent: true };
const MOST_BARS = 45;

type Row = readonly [string, Estimate | null, FigureStyle?];

function table(text: Text, rows: readonly Row[]): Markup {
  const { t } = text;
  const lines = rows.map(
    ([label, estimate, style]) =>
      html`<tr>
        <th scope="row">${label}</th>
        <td><b>${estimate ? figure(text, estimate.value, style) : '—'}</b></td>
        <td>${estimate ? interval(text, estimate, style) : '—'}</td>
      </tr>`,
  );
  return html`<table>
    <tr>
      <td></td>
      <th scope="col">${t('report.value')}</th>
      <th scope="col">${t('report.intervalHead')}</th>
    </tr>
    ${lines}
  </table>`;
}

export function resultsTable(text: Text, { battle, scenario, outcomes, survey }: Run): Markup {
  const { t } = text;
  const { losses } = survey.turns.at(-1)!;
  const objectives = scenario.objectives.map(({ hex }, objective): Row => [
    t('report.results.allied', { hex: battle.grid.name(hex) }),
    shareOf(survey.control[objective][ALLIED], outcomes.games),
    PERCENT,
  ]);
  return table(text, [
    [t('report.measure.frenchWins'), outcomes.shareOf('french'), PERCENT],
    [t('report.measure.draws'), outcomes.shareOf('draw'), PERCENT],
    [t('report.measure.alliedWins'), outcomes.shareOf('allied'), PERCENT],
    [t('report.measure.margin'), outcomes.margin.estimate, { signed: true }],
    [t('report.measure.frenchLosses'), clamped(losses[0].estimate, 0, 1), PERCENT],
    [t('report.measure.alliedLosses'), clamped(losses[1].estimate, 0, 1), PERCENT],
    ...objectives,
  ]);
}

export function incidentsTable(text: Text, { survey }: Run): Markup {
  return table(
    text,
    INCIDENTS.map((incident, index) => [
      text.t(`report.incidents.${incident}`),
      clamped(survey.incidents[index].estimate, 0, Infinity),
    ]),
  );
}

export function shocksTable(text: Text, { survey }: Run): Markup {
  const { t } = text;
  return table(text, [
    [t('report.shocks.all'), clamped(survey.shocks.estimate, 0, Infinity)],
    [t('report.shocks.inFront'), survey.inFront.estimate, PERCENT],
    [t('report.shocks.onLine'), clamped(survey.shocksOnLine.estimate, 0, Infinity)],
    [t('report.shocks.inFrontOnLine'), survey.inFrontOnLine.estimate, PERCENT],
  ]);
}

/** A histogram of the margins. A bar that straddles the margin of victory is stacked from its results. */
export function marginsChart(text: Text, { scenario, outcomes: { margins, games } }: Run): Markup {
  const { t } = text;
  const victory = scenario.data.victory.margin;
  const reach = [...margins.keys()].reduce((most, margin) => Math.max(most, Math.abs(margin)), victory + 1);
  // A smaller sample gets fewer, wider bars.
  const width = Math.ceil((2 * reach + 1) / Math.min(MOST_BARS, Math.max(15, 2 * Math.sqrt(games))));
  const bars = new Map<number, Record<Result, number>>();
  for (const [margin, count] of margins) {
    const from = Math.floor((margin + Math.floor(width / 2)) / width) * width - Math.floor(width / 2);
    if (!bars.has(from)) bars.set(from, { french: 0, draw: 0, allied: 0 });
    bars.get(from)![margin >= victory ? 'french' : margin <= -victory ? 'allied' : 'draw'] += count / games;
  }
  const heightOf = ({ french, draw, allied }: Record<Result, number>): number => french + draw + allied;
  const tallest = Math.max(...[...bars.values()].map(heightOf));
  const plot = new Plot({ width: 440, height: 250 }, -reach - width, reach + width, tallest);
  const signed = (value: number): string => figure(text, value, { signed: true });

  const marks = [...bars].map(([from, shares]) => {
    const [left, right] = [plot.x(from - 0.5), plot.x(from + width - 0.5)];
    let top = 0;
    const blocks = RESULTS.filter((result) => shares[result] > 0).map((result) => {
      top += shares[result];
      return svg`<rect class="bar ${result}" x="${left}" y="${plot.y(top)}" width="${right - left}"
        height="${plot.y(0) - plot.y(shares[result])}"/>`;
    });
    const span =
      width === 1
        ? signed(from)
        : t('report.interval', { low: signed(from), high: signed(from + width - 1) });
    return svg`<g><title>${t('report.labelled', { label: span, value: figure(text, top, PERCENT) })}</title>${blocks}</g>`;
  });
  const step = Math.max(1, roundStep(reach, 4));
  const each = Math.floor(reach / step);
  const ticks = Array.from({ length: 2 * each + 1 }, (_, index) => (index - each) * step);
  return plot.draw(
    t('report.margins.title'),
    {
      across: t('report.margins.across'),
      ticks: ticks.map((tick) => [tick, signed(tick)]),
      level: (share) => figure(text, share, PERCENT),
    },
    marks,
  );
}

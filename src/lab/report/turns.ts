import { SIDE_NAMES, type Side } from '../../battle/index.ts';
import { describeSide, wordingIn, type Text } from '../../text/index.ts';
import { estimated, figure, type FigureStyle } from '../figures.ts';
import { shareOf, clamped, type Mean } from '../statistics.ts';
import type { TurnFigures } from '../survey.ts';
import { html, svg, type Markup } from './markup.ts';
import { Plot } from './plot.ts';
import type { Run } from './run.ts';

const MOST_TICKS = 12;

function turnLabels({ t }: Text, { scenario, survey }: Run): string[] {
  return survey.turns.map((_, turn) =>
    turn === 0 ? t('report.turns.start') : String(scenario.data.firstTurn + turn - 1),
  );
}

/** A line for each side, the French first, in the band of its interval; and under it the same as a table. */
export function turnsChart(
  text: Text,
  run: Run,
  title: string,
  meansOf: (turn: TurnFigures) => readonly Mean[],
  style: FigureStyle = {},
): Markup {
  const { t } = text;
  const names = turnLabels(text, run);
  const turns = run.survey.turns.map((turn) =>
    meansOf(turn).map(({ estimate }) => clamped(estimate, 0, style.percent ? 1 : Infinity)),
  );
  const sides = turns[0].map((_, side) => side as Side);
  const most = Math.max(...turns.flat().map(({ value, high }) => (Number.isFinite(high) ? high : value)));
  const plot = new Plot({ width: 330, height: 230 }, -0.3, names.length - 0.8, most);
  const marks = sides.map((side) => {
    const line = turns.map((turn) => turn[side]);
    const through = (bound: 'value' | 'low' | 'high'): Markup[] =>
      line.map((estimate, turn) => svg`${plot.x(turn)},${plot.y(estimate[bound])} `);
    const band = Number.isFinite(line[0].low)
      ? svg`<polygon class="band" points="${through('high')}${through('low').reverse()}"/>`
      : '';
    return svg`<g class="${SIDE_NAMES[side]}">${band}<polyline class="line" points="${through('value')}"/></g>`;
  });
  const every = Math.ceil(names.length / MOST_TICKS);
  const chart = plot.draw(
    title,
    {
      across: t('report.turns.across'),
      ticks: names.flatMap((name, turn) => (turn % every === 0 ? [[turn, name] as const] : [])),
      level: (value) => figure(text, value, style),
    },
    marks,
  );
  const rows = turns.map(
    (turn, index) =>
      html`<tr>
        <th scope="row">${names[index]}</th>
        ${turn.map((estimate) => html`<td>${estimated(text, estimate, style)}</td>`)}
      </tr>`,
  );
  return html`<div>
    <h3>${title}</h3>
    ${chart}
    <details>
      <summary>${t('report.turns.figures')}</summary>
      <table>
        <tr>
          <th scope="col">${t('report.turns.turn')}</th>
          ${sides.map((side) => html`<th scope="col">${describeSide(text, side)}</th>`)}
        </tr>
        ${rows}
      </table>
    </details>
  </div>`;
}

/** A row for each named place, from north to south. A cell has both sides' shares, and the tint of the greater. */
export function placesTable(text: Text, run: Run): Markup {
  const { t } = text;
  const { battle, survey, outcomes } = run;
  const cell = (held: readonly number[]): Markup => {
    const shares = held.map((count) => shareOf(count, outcomes.games));
    const [french, allied] = shares.map((share) => estimated(text, share, { percent: true, digits: 0 }));
    const lead = shares[0].value - shares[1].value;
    return html`<td
      class="${lead > 0 ? 'french' : 'allied'}"
      style="--tint:${Math.abs(lead) * 38}%"
      title="${t('report.places.cell', { french, allied })}"
    >
      ${shares.map(({ value }) => Math.round(100 * value)).join(' · ')}
    </td>`;
  };
  const rows = [...battle.data.map.places.entries()]
    .sort(([, a], [, b]) => Number(a.hex) - Number(b.hex))
    .map(
      ([place, { name, hex }]) =>
        html`<tr>
          <th scope="row">${wordingIn(text, name)} <small>${hex}</small></th>
          ${survey.turns.map(({ held }) => cell(held[place]))}
        </tr>`,
    );
  return html`<div class="wide" tabindex="0" role="group" aria-label="${t('report.places.title')}">
    <table class="places">
      <tr>
        <th scope="col">${t('report.turns.across')}</th>
        ${turnLabels(text, run).map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
      ${rows}
    </table>
  </div>`;
}

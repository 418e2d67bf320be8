import { SIDE_NAMES, SIDES } from '../../battle/index.ts';
import { describeMarker, describeSide, wordingIn, type Text } from '../../text/index.ts';
import { figure } from '../figures.ts';
import { fieldMaps } from './maps.ts';
import { html, type Markup } from './markup.ts';
import { incidentsTable, marginsChart, resultsTable, shocksTable } from './results.ts';
import type { Run } from './run.ts';
import { armyStyle, STYLE } from './style.ts';
import { placesTable, turnsChart } from './turns.ts';

const PERCENT = { percent: true };

function conditions(text: Text, { battle, match, seed, asked, outcomes }: Run): Markup {
  const { t } = text;
  const { french, allied, effort } = match;
  const games = figure(text, outcomes.games);
  const plans = Object.entries(match.plans ?? {}).map(([id, turns]) => {
    const marker = describeMarker(text, battle, battle.markerById.get(id)!);
    return turns.length === 0
      ? t('report.never', { marker })
      : t('report.plan', { marker, turns: turns.join(', ') });
  });
  const lines = [
    t('report.run', { games, french, allied, seed }),
    ...(effort === 1 ? [] : [t('report.effort', { effort: figure(text, effort, PERCENT) })]),
    ...plans,
    t('report.caveat'),
  ];
  const stopped = t('report.stopped', { games, asked: figure(text, asked) });
  return html`${lines.map((line) => html`<p>${line}</p>`)}
  ${outcomes.games < asked ? html`<p class="stopped">${stopped}</p>` : ''}`;
}

function section(title: string, note: string, content: Markup): Markup {
  return html`<section>
    <h2>${title}</h2>
    <p>${note}</p>
    ${content}
  </section>`;
}

/** One page with no script, which asks for nothing outside itself. The run must have a game. */
export function reportPage(usual: Text, run: Run): string {
  const text = usual.forArmies(run.battle.armies);
  const { t, language } = text;
  const { battle, scenario } = run;
  const title = `${wordingIn(text, battle.data.name)}, ${scenario.id}`;
  const keys = SIDES.map(
    (side) => html`<span class="key ${SIDE_NAMES[side]}">${describeSide(text, side)}</span>`,
  );
  const results = html`<div class="pairs">
    ${resultsTable(text, run)}
    <div>
      <h3>${t('report.margins.title')}</h3>
      ${marginsChart(text, run)}
      <p>${keys}<span class="key draw">${t('report.measure.draws')}</span></p>
    </div>
  </div>`;
  const turns = html`<p>${keys}</p>
    <div class="threes">
      ${turnsChart(text, run, t('report.turns.points'), ({ points }) => points)}
      ${turnsChart(text, run, t('report.turns.losses'), ({ losses }) => losses, PERCENT)}
      ${turnsChart(text, run, t('report.turns.ground'), ({ ground }) => [ground], PERCENT)}
    </div>`;
  const sections = [
    section(
      t('report.results.title'),
      t('report.results.note', { margin: scenario.data.victory.margin }),
      results,
    ),
    section(t('report.turns.title'), t('report.turns.note'), turns),
    battle.data.map.places.length === 0
      ? ''
      : section(t('report.places.title'), t('report.places.note'), placesTable(text, run)),
    section(t('report.maps.title'), t('report.maps.note'), fieldMaps(text, run)),
    section(t('report.incidents.title'), t('report.incidents.note'), incidentsTable(text, run)),
    section(t('report.shocks.title'), t('report.shocks.note'), shocksTable(text, run)),
  ];
  const page = html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${STYLE} ${armyStyle(battle.armies)}
      </head>
      <body>
        <header>
          <h1>${title}</h1>
          <p><b>${wordingIn(text, scenario.data.name)}</b></p>
          ${conditions(text, run)}
        </header>
        <main>${sections}</main>
      </body>
    </html>`;
  return `${page.source}\n`;
}

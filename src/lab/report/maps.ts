import type { Battle, Grid, Hex } from '../../battle/index.ts';
import { wordingIn, type Text } from '../../text/index.ts';
import { figure } from '../figures.ts';
import { html, svg, type Markup } from './markup.ts';
import type { Run } from './run.ts';

const WIDTH = 20;
const RADIUS = WIDTH / Math.sqrt(3);
/** The radius of the largest disc on a map. */
const DISC = 0.52 * WIDTH;
/** About what a letter of a place's name takes up, and the room kept between two lines of them. */
const [LETTER, LINE] = [6, 20];

function centreOf(grid: Grid, hex: Hex): { x: number; y: number } {
  const { x, y } = grid.centre(hex);
  return { x: x * WIDTH, y: y * WIDTH };
}

function boundsOf(grid: Grid): { left: number; top: number; width: number; height: number } {
  const edges = [0, grid.columns - 1, grid.columns, 2 * grid.columns - 1].filter((hex) => hex < grid.size);
  const xs = edges.map((hex) => centreOf(grid, hex).x);
  const left = Math.min(...xs) - WIDTH / 2;
  const height = centreOf(grid, grid.size - 1).y + 2 * RADIUS;
  return { left, top: -RADIUS, width: Math.max(...xs) + WIDTH / 2 - left, height };
}

function ground({ grid, ground: { terrain }, data: { map } }: Battle): Markup {
  const at = (name: string): { x: number; y: number } => centreOf(grid, grid.parse(name));
  const [w, r] = [WIDTH / 2, RADIUS];
  const hexes = terrain.map((kind, hex) => {
    const { x, y } = centreOf(grid, hex);
    return kind === 'clear'
      ? ''
      : svg`<path class="${kind}" d="M${x} ${y - r}l${w} ${r / 2}v${r}l${-w} ${r / 2}l${-w} ${-r / 2}v${-r}z"/>`;
  });
  const streams = map.streams.map(({ kind, hexsides }) => {
    const sides = hexsides.map((pair) => {
      const [a, b] = pair.map(at);
      const [dx, dy] = [((a.y - b.y) * r) / WIDTH, ((b.x - a.x) * r) / WIDTH];
      return svg`M${(a.x + b.x - dx) / 2} ${(a.y + b.y - dy) / 2}l${dx} ${dy}`;
    });
    return svg`<path class="${kind}" d="${sides}"/>`;
  });
  const roads = map.roads.map(
    ({ kind, hexes }) =>
      svg`<polyline class="${kind}" points="${hexes.map(at).map(({ x, y }) => svg`${x},${y} `)}"/>`,
  );
  return svg`${hexes}${streams}${roads}`;
}

/** Each name goes over its hex, or else under it; one that would crowd an earlier name is left out. */
function names(text: Text, { grid, data }: Battle): Markup[] {
  const { left, width } = boundsOf(grid);
  const taken: { x: number; y: number; half: number }[] = [];
  return data.map.places.flatMap(({ name, hex }) => {
    const label = wordingIn(text, name);
    const centre = centreOf(grid, grid.parse(hex));
    const half = (label.length * LETTER) / 2;
    const x = Math.max(left + half, Math.min(left + width - half, centre.x));
    const y = [centre.y - 5, centre.y + 13].find(
      (y) =>
        y > 0 &&
        taken.every((other) => Math.abs(other.y - y) > LINE || Math.abs(other.x - x) > half + other.half),
    );
    if (y === undefined) return [];
    taken.push({ x, y, half });
    return svg`<circle cx="${centre.x}" cy="${centre.y}" r="1.6"/><text x="${x}" y="${y}">${label}</text>`;
  });
}

/** Where shocks, shots and each side's losses fall. The two maps of losses share one scale. */
export function fieldMaps(text: Text, { battle, survey, outcomes: { games } }: Run): Markup {
  const { t } = text;
  const { grid } = battle;
  const { left, top, width, height } = boundsOf(grid);
  const [land, lettering] = [ground(battle), names(text, battle)];
  const peakOf = (counts: Float64Array): number => counts.reduce((most, count) => Math.max(most, count), 0);
  const aGame = (count: number): string => figure(text, count / games, { digits: 2 });
  const map = (title: string, tone: string, counts: Float64Array, peak = peakOf(counts)): Markup => {
    const discs = [...counts].map((count, hex) => {
      if (count === 0) return '';
      const { x, y } = centreOf(grid, hex);
      const hint = t('report.labelled', { label: grid.name(hex), value: aGame(count) });
      return svg`<circle cx="${x}" cy="${y}" r="${DISC * Math.sqrt(count / peak)}"><title>${hint}</title></circle>`;
    });
    const total = figure(text, counts.reduce((sum, count) => sum + count, 0) / games);
    const hex = grid.name(counts.indexOf(peakOf(counts)));
    return html`<div>
      <h3>${title}</h3>
      ${svg`<svg class="map" viewBox="${left} ${top} ${width} ${height}" role="img" aria-label="${title}">
        ${land}<g class="discs ${tone}">${discs}</g><g class="names">${lettering}</g></svg>`}
      <p>
        ${peakOf(counts) === 0 ? t('report.maps.none') : t('report.maps.scale', { total, hex, most: aGame(peakOf(counts)) })}
      </p>
    </div>`;
  };
  const [french, allied] = survey.stepsLost;
  const worst = Math.max(peakOf(french), peakOf(allied));
  return html`<div class="pairs">
    ${map(t('report.maps.shocks'), 'fighting', survey.shocked)}
    ${map(t('report.maps.fire'), 'fighting', survey.shelled)}
    ${map(t('report.maps.french'), 'french', french, worst)}
    ${map(t('report.maps.allied'), 'allied', allied, worst)}
  </div>`;
}

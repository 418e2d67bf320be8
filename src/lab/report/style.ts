import { fillOf, SIDE_NAMES, type NamedArmies } from '../../battle/index.ts';
import { svg, type Markup } from './markup.ts';

export const STYLE = svg`<style>
  body { margin: 0 auto; padding: 1.5rem 1rem 3rem; max-width: 64rem; background: #fbf8f0; color: #26221b;
    font: 1rem/1.45 system-ui, sans-serif; print-color-adjust: exact; }
  h1, h2 { font-family: Georgia, serif; line-height: 1.2; }
  h1 { margin: 0; }
  h2 { margin: 2.2rem 0 0.5rem; padding-bottom: 0.2rem; border-bottom: 1px solid #b9ae94; }
  h3 { margin: 0.6rem 0 0.3rem; font-size: 1rem; }
  h1, p { overflow-wrap: anywhere; }
  p { margin: 0.4rem 0; }
  section p, small, summary { color: #574f40; font-size: 0.875rem; }
  summary { cursor: pointer; }
  .stopped { padding: 0.4rem 0.7rem; border-left: 4px solid #b36b00; background: #f7e8c8; }
  .pairs, .threes { display: grid; gap: 0.5rem 2rem; align-items: start; }
  .pairs { grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr)); }
  .threes { grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr)); }
  .pairs > *, .threes > * { break-inside: avoid; }
  .french { --tone: #1b3a8a; }
  .allied { --tone: #a31d22; }
  .draw { --tone: #8d8676; }
  .fighting { --tone: #8a4b00; }
  .key { margin-right: 1rem; white-space: nowrap; }
  .key::before { content: ""; display: inline-block; width: 0.75em; height: 0.75em; margin-right: 0.35em;
    background: var(--tone); }

  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.3rem 0.4rem; border-bottom: 1px solid #e2dac5; text-align: right; }
  th:first-child { text-align: left; }
  th[scope=row] { font-weight: normal; }
  th[scope=col], details table, .places { font-size: 0.85rem; }
  td { white-space: nowrap; }
  details td { white-space: normal; font-size: 0.75rem; }
  .wide { overflow-x: auto; }
  .places td, .places th + th { text-align: center; }
  .places td { background: color-mix(in srgb, var(--tone) var(--tint), #fff); }
  .places th:first-child { position: sticky; left: 0; min-width: 8rem; background: #fbf8f0; }

  svg { display: block; width: 100%; text-anchor: middle; }
  .chart text { fill: #574f40; font-size: 12px; }
  .rule { stroke: #e2dac5; }
  .bar { fill: var(--tone); stroke: #fbf8f0; stroke-width: 0.6; }
  .band { fill: var(--tone); opacity: 0.18; }
  .line { fill: none; stroke: var(--tone); stroke-width: 2; stroke-linejoin: round; }
  .allied .line { stroke-dasharray: 7 3; }

  .map { background: #f2ecd8; outline: 1px solid #b9ae94; }
  .woods { fill: #c3d4a8; }
  .hedge { fill: #dde3bd; }
  .village, .farm { fill: #d3bfa6; }
  .pond { fill: #a9cbe0; }
  .stream, .ravine, .road, .track { fill: none; stroke-linecap: round; stroke-linejoin: round; }
  .stream, .ravine { stroke: #6fa6c9; stroke-width: 1.2; }
  .ravine { stroke-width: 2.6; }
  .road, .track { stroke: #a39473; stroke-width: 2; }
  .track { stroke-width: 0.8; stroke-dasharray: 3 2; }
  .discs { fill: var(--tone); fill-opacity: 0.72; }
  .names { fill: #26221b; font-size: 10px; stroke: #fbf8f0; stroke-width: 2.2; stroke-linejoin: round;
    paint-order: stroke; pointer-events: none; }
</style>`;

/** A battle's own colours, in place of the blue and the red. */
export function armyStyle(armies: NamedArmies): Markup {
  const rules = SIDE_NAMES.map((side) => {
    const { colour } = armies[side];
    return colour ? `.${side} { --tone: ${fillOf(colour)}; }` : '';
  }).join('');
  return rules ? svg`<style>${rules}</style>` : svg``;
}

import type { JSX } from 'preact';
import type { Battle } from '../../../battle/index.ts';
import { translate } from '../geometry.ts';
import { Buildings, Plots } from './Buildings.tsx';
import { traceCourses } from './courses.ts';
import { Border, Graticule } from './Graticule.tsx';
import { Hedges, Trees, WoodWash } from './Greenery.tsx';
import { placeLabels } from './lettering.ts';
import './map.css';
import { Fields, Slopes, Tints, traceContours } from './Relief.tsx';
import { Waters } from './Waters.tsx';
import { Ways } from './Ways.tsx';

/** The printed sheet, from the ground up. Nothing on it changes during a game. */
export function MapArt({ battle, language }: { battle: Battle; language: 'en' | 'fr' }): JSX.Element {
  const courses = traceCourses(battle);
  const contours = traceContours(battle);
  const layer = { battle, courses };
  return (
    <g>
      <Tints battle={battle} contours={contours} />
      <Fields {...layer} />
      <WoodWash {...layer} />
      <Plots {...layer} />
      <Slopes contours={contours} />
      <Hedges {...layer} />
      <Waters {...layer} />
      <Trees {...layer} />
      <Ways {...layer} />
      <Buildings {...layer} />
      <Graticule battle={battle} />
      <Border grid={battle.grid} />
      <g class="qb-names">
        {placeLabels(battle, courses, language).map(({ text, style, size, turn, ...at }) => (
          <text
            class={`qb-name-${style}`}
            font-size={size}
            dy="0.32em"
            transform={`${translate(at)} rotate(${turn})`}
          >
            {text}
          </text>
        ))}
      </g>
    </g>
  );
}

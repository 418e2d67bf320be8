import type { JSX } from 'preact';
import type { Text } from '../../../text/index.ts';
import type { Drawable } from '../drawable.ts';
import { translate } from '../geometry.ts';
import { Buildings, Plots } from './Buildings.tsx';
import { traceCourses } from './courses.ts';
import { Fields } from './Fields.tsx';
import { placeFurnishings } from './furnishings.ts';
import { NorthArrow, ScaleBar, Title } from './Furniture.tsx';
import { Border, Graticule } from './Graticule.tsx';
import { Hedges, Trees, WoodWash } from './Greenery.tsx';
import { surveyHeights, traceContours } from './heights.ts';
import { placeLabels } from './lettering.ts';
import './map.css';
import { Slopes, Wash } from './Relief.tsx';
import { Waters } from './Waters.tsx';
import { Ways } from './Ways.tsx';

/** The printed sheet, from the ground up. Nothing on it changes during a game. */
export function MapArt({ battle, text }: { battle: Drawable; text: Text }): JSX.Element {
  const courses = traceCourses(battle);
  const contours = traceContours(battle);
  const heights = surveyHeights(battle, contours);
  const labels = placeLabels(battle, courses, text.language);
  const { title, north, scale } = placeFurnishings(battle, courses, labels);
  const layer = { battle, courses };
  return (
    <g>
      <Wash heights={heights} usualLevel={battle.data.map.defaultLevel} />
      <Fields {...layer} heights={heights} />
      <WoodWash {...layer} />
      <Slopes contours={contours} heights={heights} />
      <Plots {...layer} />
      <Hedges {...layer} />
      <Waters {...layer} />
      <Trees {...layer} />
      <Ways {...layer} />
      <Buildings {...layer} />
      <Border grid={battle.grid} />
      {title && <Title battle={battle} text={text} at={title} />}
      {north && <NorthArrow text={text} at={north} />}
      {scale && <ScaleBar text={text} at={scale} />}
      <Graticule battle={battle} />
      <g class="qb-names">
        {labels.map(({ text: name, style, size, turn, ...at }) => (
          <text
            class={`qb-name-${style}`}
            font-size={size}
            dy="0.32em"
            transform={`${translate(at)} rotate(${turn})`}
          >
            {name}
          </text>
        ))}
      </g>
    </g>
  );
}

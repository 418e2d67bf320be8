import type { JSX } from 'preact';
import type { Text } from '../../../text/index.ts';
import type { Drawable } from '../drawable.ts';
import { translate } from '../geometry.ts';
import { Buildings, Plots } from './Buildings.tsx';
import { Fields } from './Fields.tsx';
import { Hedges, Trees, WoodWash } from './Greenery.tsx';
import { sampleHeights, traceContours } from './heights.ts';
import { Border, HexGrid } from './HexGrid.tsx';
import { placeLabels } from './lettering.ts';
import './map.css';
import { placeOrnaments } from './ornament-placement.ts';
import { NorthArrow, ScaleBar, Title } from './Ornaments.tsx';
import { Slopes, Wash } from './Relief.tsx';
import { traceRoadsAndStreams } from './roads-and-streams.ts';
import { Waters } from './Waters.tsx';
import { Ways } from './Ways.tsx';

/** The drawn map, its bottom layer first. Nothing on it changes during a game. */
export function MapArt({ battle, text }: { battle: Drawable; text: Text }): JSX.Element {
  const lines = traceRoadsAndStreams(battle);
  const contours = traceContours(battle);
  const heights = sampleHeights(battle, contours);
  const labels = placeLabels(battle, lines, text.language);
  const { title, north, scale } = placeOrnaments(battle, lines, labels);
  const layer = { battle, lines };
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
      <HexGrid battle={battle} />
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

import type { JSX } from 'preact';
import { ALLIED, SIDE_NAMES, SIDES, type Grid, type Hex } from '../../../battle/index.ts';
import { hexesOf, unroutedUnits, type View } from '../../../rules/index.ts';
import { describeSide } from '../../../text/index.ts';
import { boxAround, centreOf, plus, polar, translate, type Point } from '../../board/geometry.ts';
import { countryOf } from '../../board/sketch/country.ts';
import '../../board/sketch/sketch.css';
import { useText } from '../../kit/language.tsx';
import type { Reinforcement } from './arrivals.ts';
import { boxAt, placeNames } from './lettering.ts';
import { letterOf } from './places.ts';
import './staff-map.css';

/** The sketch's usual size on screen along its longer side, in pixels. Its marks are sized in those pixels. */
const PIXELS = 420;

/** The bearing into the map from a hex on its edge, in degrees. */
function inwardFrom(grid: Grid, hex: Hex): number {
  if (grid.r[hex] === 1) return 180;
  if (grid.r[hex] === grid.rows) return 0;
  return grid.column(hex) === 1 ? 270 : 90;
}

interface Props {
  readonly shown: View;
  readonly reinforcements: readonly Reinforcement[];
  readonly entryHexes: readonly Hex[];
}

/** A staff sketch of the field: both armies, the objectives by number and the entry hexes by letter. */
export function StaffMap({ shown, reinforcements, entryHexes }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { battle, scenario, position } = shown;
  const { grid } = battle;
  const held = SIDES.map((side) => hexesOf(shown, unroutedUnits(shown, side)));
  const objectives = scenario.objectives.map(({ hex }) => hex);
  const hexes = [...held.flat(), ...objectives, ...entryHexes];
  const bare = boxAround(grid, hexes.length > 0 ? hexes : [0, grid.size - 1], 100);
  const pixel = Math.max(bare.width, bare.height) / PIXELS;
  const frame = boxAt(
    { x: bare.x + bare.width / 2, y: bare.y + bare.height / 2 },
    bare.width + 40 * pixel,
    bare.height + 40 * pixel,
  );
  const at = (point: Point): string => `${translate(point)} scale(${pixel})`;

  const names = placeNames(text, battle, { frame, pixel, marked: hexes, objectives });

  return (
    <figure class="staff-map">
      <svg
        viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
        role="img"
        aria-label={t('app.briefing.map')}
      >
        <g class="staff-map-country">
          {countryOf(battle).map(([kind, path]) => (
            <path class={`sketch-${kind}`} d={path} />
          ))}
        </g>
        {SIDES.map((side) => (
          <g class="staff-map-army" data-side={SIDE_NAMES[side]}>
            {held[side].map((hex) => (
              <rect {...boxAt(centreOf(grid, hex), 84, 56)} rx={side === ALLIED ? 28 : 0} />
            ))}
          </g>
        ))}
        <g class="staff-map-names">
          {names.map(({ name, spot }) => (
            <text transform={at(spot)}>{name}</text>
          ))}
        </g>
        {entryHexes.map((hex, index) => {
          const bearing = inwardFrom(grid, hex);
          const { side } = reinforcements.find((each) => each.hex === hex)!;
          return (
            <g
              class="staff-map-entry"
              data-side={SIDE_NAMES[side]}
              transform={at(plus(centreOf(grid, hex), polar(bearing, -40 - 20 * pixel)))}
            >
              <path d="M-9 9V-7L0-18L9-7V9Z" transform={`rotate(${bearing})`} />
              <text>{letterOf(index)}</text>
            </g>
          );
        })}
        {objectives.map((hex, index) => (
          <g
            class="staff-map-objective"
            data-side={SIDE_NAMES[position.control[index]]}
            transform={at(centreOf(grid, hex))}
          >
            <circle r="10" />
            <text>{index + 1}</text>
          </g>
        ))}
      </svg>
      <figcaption>
        {SIDES.map((side) => (
          <span>
            <i data-side={SIDE_NAMES[side]} /> {describeSide(text, side)}
          </span>
        ))}
        <span>{t('app.briefing.key')}</span>
      </figcaption>
    </figure>
  );
}

import type { JSX } from 'preact';
import type { Text } from '../../../text/index.ts';
import type { Drawable } from '../drawable.ts';
import { HEX_WIDTH, polar, polyline, translate } from '../geometry.ts';
import { CARTOUCHE, IN_MARGIN, type OrnamentPoint } from './ornament-placement.ts';
import { loop } from './shapes.ts';

/** Rule 0.1. */
const METRES_TO_A_HEX = 200;
const SCALE_HEXES = 3;

/** One quarter of the cartouche's ornament, from the middle of its upper edge to the right. */
const SCROLL =
  'M0-7C10-24 34-26 40-14C44-5 33 0 29-7C27-12 33-14 35-11M40-14C58-4 76-6 96-12C106-15 112-7 106-5M0-7C-5-15-4-23 0-31';
const SWELLED_RULE = 'M9 0Q30-3.4 130 0Q30 3.4 9 0ZM0-4.5L5 0L0 4.5Z';

/** A frame with hollowed corners. */
function frame(inset: number): string {
  const [x, y, r] = [CARTOUCHE.x - inset, CARTOUCHE.y - 14 - inset, 26];
  const hollow = (toX: number, toY: number): string => `A${r} ${r} 0 0 0 ${toX} ${toY}`;
  return `M${r - x} ${-y}H${x - r}${hollow(x, r - y)}V${y - r}${hollow(x - r, y)}H${r - x}${hollow(-x, y - r)}V${r - y}${hollow(r - x, -y)}Z`;
}

function sizeToFit(words: string, width: number, largest: number): number {
  return Math.min(largest, width / (words.length * 0.74));
}

/**
 * The battle's name in a cartouche. Its lines fall between the rows of hex numbers, since those hexes are in
 * play.
 */
export function Title({
  battle,
  text: { t },
  at,
}: {
  battle: Drawable;
  text: Text;
  at: OrnamentPoint;
}): JSX.Element {
  const name = battle.data.name.toUpperCase();
  if (at.inMargin) {
    return (
      <text
        class="qb-title"
        x={at.x}
        y={at.y}
        dy="0.25em"
        font-size={sizeToFit(name, 2 * IN_MARGIN.title, 28)}
      >
        {name}
      </text>
    );
  }
  return (
    <g class="qb-ornament" transform={translate(at)}>
      <path class="qb-cartouche" d={frame(0)} />
      <path class="qb-engraved" d={frame(6)} />
      {[1, -1].map((side) => (
        <g transform={`scale(${side} 1)`}>
          {[1, -1].map((end) => (
            <path
              class="qb-engraved qb-scroll"
              d={SCROLL}
              transform={`scale(1 ${end}) translate(0 ${16 - CARTOUCHE.y})`}
            />
          ))}
          <path d={SWELLED_RULE} transform="translate(0 35)" />
        </g>
      ))}
      <text class="qb-legend" y="-60" font-size="29">
        {t('app.board.plan')}
      </text>
      <text class="qb-title" y="15" font-size={sizeToFit(name, 2 * CARTOUCHE.x - 50, 56)}>
        {name}
      </text>
      <text class="qb-legend" y="84" font-size="21">
        {t('app.board.reconstructed')}
      </text>
    </g>
  );
}

export function NorthArrow({ text: { t }, at }: { text: Text; at: OrnamentPoint }): JSX.Element {
  const centre = { x: 0, y: 0 };
  const points = [45, 135, 225, 315, 90, 180, 270, 0].map((bearing) => ({
    bearing,
    tip: polar(bearing, bearing % 90 ? 38 : bearing ? 58 : 80),
  }));
  const ticks = Array.from({ length: 32 }, (_, i) => polyline([polar(i * 11.25, 44), polar(i * 11.25, 49)]));
  return (
    <g class="qb-ornament" transform={translate(at) + (at.inMargin ? 'translate(0 6) scale(0.27)' : '')}>
      <circle class="qb-cartouche" r="49" />
      <circle class="qb-engraved" r="44" />
      <path class="qb-engraved" d={ticks.join('')} />
      {points.map(({ bearing, tip }) => (
        <>
          <path class="qb-lit" d={loop([centre, polar(bearing - 45, 12), tip, polar(bearing + 45, 12)])} />
          <path d={loop([centre, tip, polar(bearing + 45, 12)])} />
        </>
      ))}
      <text class="qb-title" y="-86" font-size="30">
        {t('app.board.north')}
      </text>
    </g>
  );
}

export function ScaleBar({ text: { t }, at }: { text: Text; at: OrnamentPoint }): JSX.Element {
  const length = SCALE_HEXES * HEX_WIDTH;
  const dark = Array.from(
    { length: SCALE_HEXES },
    (_, i) => `M${i * HEX_WIDTH} 0h${HEX_WIDTH / 2}v6h${-HEX_WIDTH / 2}z`,
  );
  return (
    <g class="qb-ornament" transform={translate({ x: at.x - IN_MARGIN.scale + 20, y: at.y + 6 })}>
      <path class="qb-lit" d={`M0 0h${length}v6H0z`} />
      <path d={dark.join('')} />
      {Array.from({ length: SCALE_HEXES + 1 }, (_, i) => (
        <text x={i * HEX_WIDTH} y="-5" font-size="16">
          {i * METRES_TO_A_HEX}
        </text>
      ))}
      <text class="qb-legend" x={length + 55} y="7" font-size="20">
        {t('app.board.metres')}
      </text>
    </g>
  );
}

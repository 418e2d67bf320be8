import type { JSX } from 'preact';
import { pointsAround, type PointOnLine } from '../curves.ts';
import { bearingOf, boxContains, plus, polar, xy, type Point } from '../geometry.ts';
import { fallAt, sampleAt, type Contour, type Heights } from './heights.ts';
import { noiseAt, smoothNoise } from './noise.ts';
import { batched, loop } from './shapes.ts';
import { paintWash } from './wash.ts';

const ORIGIN: Point = { x: 0, y: 0 };
const SOUTH_EAST = 135;
/** The length of each row of hachures below a contour. */
const TIERS = [14, 13, 11];
/** The hachures' stroke widths, from the finest. */
const STROKE_WIDTHS = [0.45, 0.7, 1, 1.45];

interface Stroke {
  readonly at: Point;
  readonly outline: string;
  readonly weight: number;
}

export function Wash({ heights, usualLevel }: { heights: Heights; usualLevel: number }): JSX.Element {
  return <image {...heights.box} href={paintWash(heights, usualLevel)} preserveAspectRatio="none" />;
}

/** Strokes down the line of steepest fall, each finer than the last. They are heavier and go further in shadow. */
function downhill(heights: Heights, level: number, start: PointOnLine): Stroke[] {
  const strokes: Stroke[] = [];
  let [at, bearing]: [Point, number] = [start, start.bearing - 90];
  const shade = (1 + Math.cos(((bearing - SOUTH_EAST) * Math.PI) / 180)) / 2;
  const heaviest = Math.min(STROKE_WIDTHS.length - 1, Math.floor(1 + shade * 2.2 + noiseAt(start, 4) * 0.5));
  for (const [tier, usual] of TIERS.slice(0, heaviest + 1).entries()) {
    const reach = polar(
      bearing,
      usual * (0.75 + 0.25 * shade + 0.15 * smoothNoise(at, 50) + 0.2 * tier * noiseAt(at)),
    );
    strokes.push({ at, outline: `M${xy(at)}l${xy(reach)}`, weight: heaviest - tier });
    at = plus(plus(at, reach), polar(bearing + 70, 1.8));
    const turn = ((bearingOf(ORIGIN, fallAt(heights, at)) - bearing + 900) % 360) - 180;
    // It has reached the bottom of a hollow, or the next slope.
    if (Math.abs(turn) > 40 || Math.round(heights.terraces[sampleAt(heights, at)]) < level - 1) break;
    bearing += turn / 2;
  }
  return strokes;
}

/** Each contour, which is where the level changes in play, and the hachures below it. */
export function Slopes({
  contours,
  heights,
}: {
  contours: readonly Contour[];
  heights: Heights;
}): JSX.Element {
  const hachures = contours.flatMap(({ level, loops }) =>
    loops
      .flatMap((line) => pointsAround(line, 4.4))
      .filter((at) => boxContains(heights.box, at))
      .flatMap((at) => downhill(heights, level, at)),
  );
  return (
    <g>
      {STROKE_WIDTHS.map((width, weight) => (
        <g class="qb-hachures" stroke-width={width}>
          {batched(hachures.filter((stroke) => stroke.weight === weight)).map((outline) => (
            <path d={outline} />
          ))}
        </g>
      ))}
      {contours.flatMap(({ loops }) => loops.map((line) => <path class="qb-contour" d={loop(line)} />))}
    </g>
  );
}

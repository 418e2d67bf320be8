import type { JSX } from 'preact';
import type { Battle } from '../../../battle/index.ts';
import { rounded, stationsAround } from '../curves.ts';
import { centreOf, plus, polar, polyline, xy, type Point } from '../geometry.ts';
import { clearOf } from './courses.ts';
import { hexesOf, type LayerProps } from './layer.ts';
import { chance, hachure, loop, nudged } from './pen.ts';
import { outlines, relaxed } from './regions.ts';

export interface Contour {
  readonly level: number;
  /** With the higher ground on the right hand. */
  readonly loops: readonly (readonly Point[])[];
}

/** From two levels below the usual ground to three above it. */
const TINTS = ['#c8d8bd', '#dbe4c4', '#f4ecd0', '#e9d3a0', '#dcbc84', '#cea56e'];

function tintOf({ data }: Battle, level: number): string {
  return TINTS[Math.max(0, Math.min(TINTS.length - 1, level - data.map.defaultLevel + 2))];
}

export function traceContours({ grid, ground }: Battle): Contour[] {
  return [...new Set(ground.level)]
    .sort((a, b) => a - b)
    .map((level) => ({
      level,
      loops: outlines(grid, (hex) => ground.level[hex] >= level).map((corners) =>
        rounded(
          relaxed(corners, 0.22).map((point) => nudged(point, 4)),
          true,
        ),
      ),
    }));
}

export function Tints({ battle, contours }: { battle: Battle; contours: readonly Contour[] }): JSX.Element {
  return (
    <g>
      {contours.map(({ level, loops }) => (
        <path d={loops.map(loop).join('')} fill={tintOf(battle, level)} />
      ))}
    </g>
  );
}

/** Each contour, with hachures that run downhill from it. */
export function Slopes({ contours }: { contours: readonly Contour[] }): JSX.Element {
  const strokes = (line: readonly Point[]): string =>
    stationsAround(line, 5)
      .map((at, i) => hachure(at, at.bearing - 90, (i % 2 ? 7 : 12) + chance(at) * 4, 1.7))
      .join('');
  return (
    <g>
      {contours
        .slice(1)
        .flatMap(({ loops }) => loops)
        .map((line) => (
          <g>
            <path class="qb-slope" d={loop(line)} />
            <path class="qb-hachures" d={strokes(line)} />
            <path class="qb-contour" d={loop(line)} />
          </g>
        ))}
    </g>
  );
}

function furrows(centre: Point): string {
  const bearing = chance(centre, 5) * 180;
  const middle = nudged(centre, 12);
  const half = 18 + chance(centre, 6) * 10;
  return [-3, -2, -1, 0, 1, 2, 3]
    .map((row) => plus(middle, polar(bearing + 80, row * 5.5)))
    .map((at) => polyline([plus(at, polar(bearing, half)), plus(at, polar(bearing, -half))]))
    .join('');
}

/** Faint ploughland, and grass in the bottoms: texture that no one could take for terrain. */
export function Fields({ battle, courses }: LayerProps): JSX.Element {
  const { grid, ground, data } = battle;
  const tufts = (centre: Point): string =>
    [80, 200, 290]
      .map((bearing) => nudged(plus(centre, polar(bearing, 22)), 9))
      .filter((at) => clearOf(courses.onWays, at, 14))
      .map((at) => `M${xy(at)}v-5m-2 5l-2-4m6 4l2-4`)
      .join('');
  return (
    <g>
      {hexesOf(battle, 'clear').map((hex) => {
        const centre = centreOf(grid, hex);
        if (ground.level[hex] < data.map.defaultLevel) return <path class="qb-grass" d={tufts(centre)} />;
        const ploughed = chance(centre, 4) < 0.5 && clearOf(courses.onWays, centre, 45);
        return ploughed && <path class="qb-furrows" d={furrows(centre)} />;
      })}
    </g>
  );
}

import type { JSX } from 'preact';
import { rounded, stations, stationsAround } from '../curves.ts';
import { allHexes, centreOf, corner, plus, polar, polyline, sideOf, type Point } from '../geometry.ts';
import { clearOf } from './courses.ts';
import { hexesOf, onNumber, type LayerProps } from './layer.ts';
import { chance, crown, loop, nudged, scalloped } from './pen.ts';
import { outlines, relaxed } from './regions.ts';

/** Where trees may stand in a hex. None is on a hexside, so the grid shows through a wood. */
const STANDS: readonly Point[] = [
  { x: 0, y: 0 },
  ...[30, 90, 150, 210, 270, 330].map((bearing) => polar(bearing, 23)),
  ...[0, 60, 120, 180, 240, 300].map((bearing) => polar(bearing, 39)),
];

/** The lesser hedges that cut an enclosure into strips: two ends each, along and across it. */
const PARTITIONS = [-21, 0, 21].map((aside) =>
  [-1, 1].map((end) => [end * (42 - Math.abs(aside) / 3), aside]),
);

function Crowns({ kind, outline }: { kind: string; outline: string }): JSX.Element {
  return (
    <>
      <path class="qb-shade" d={outline} transform="translate(1.6 2)" />
      <path class={kind} d={outline} />
    </>
  );
}

/** The wash is see-through, so that a wood keeps the tint of its level. */
export function WoodWash({ battle: { grid, ground } }: LayerProps): JSX.Element {
  const edges = outlines(grid, (hex) => ground.terrain[hex] === 'woods').map((corners) =>
    scalloped(stationsAround(rounded(relaxed(corners, 0.12), true), 14).map((at) => nudged(at, 3.5))),
  );
  // The grid is gone over again, or it would be lost among the trees.
  const sides = allHexes(grid).flatMap((hex) =>
    [0, 1, 2]
      .filter((side) =>
        [hex, grid.neighbours[hex * 6 + side]].every((one) => ground.terrain[one] === 'woods'),
      )
      .map((side) => polyline(sideOf(grid, hex, side))),
  );
  return (
    <>
      <path class="qb-wood" d={edges.join('')} />
      <path class="qb-wood-grid" d={sides.join('')} />
    </>
  );
}

export function Trees({ battle, courses }: LayerProps): JSX.Element {
  return (
    <g>
      {hexesOf(battle, 'woods').map((hex) => {
        const centre = centreOf(battle.grid, hex);
        const trees = STANDS.map((stand) => nudged(plus(centre, stand), 6))
          .filter((at) => chance(at) < 0.9 && !onNumber(centre, at, 8) && clearOf(courses.onWays, at, 15))
          .map((at) => ({ dark: chance(at, 8) < 0.4, outline: crown(at, 6 + chance(at, 7) * 4) }));
        return [false, true].map((shade) => (
          <Crowns
            kind={shade ? 'qb-tree qb-dark' : 'qb-tree'}
            outline={trees.flatMap(({ dark, outline }) => (dark === shade ? [outline] : [])).join('')}
          />
        ));
      })}
    </g>
  );
}

/** A hedge fills its hex, so it is drawn as an enclosure that still shows around a counter. */
export function Hedges({ battle, courses }: LayerProps): JSX.Element {
  return (
    <g>
      {hexesOf(battle, 'hedge').map((hex) => {
        const centre = centreOf(battle.grid, hex);
        const corners = [0, 1, 2, 3, 4, 5].map((facing) => nudged(plus(centre, corner(facing, 49)), 2));
        const free = (point: Point): boolean =>
          clearOf(courses.onWays, point, 9) && !onNumber(centre, point, 1);
        const turn = chance(centre) * 180;
        const inField = ([along, aside]: readonly number[]): Point =>
          plus(plus(centre, polar(turn, along)), polar(turn + 90, aside));
        const across = PARTITIONS.flatMap((ends) => stations(ends.map(inField), 4.5))
          .filter(free)
          .map((point) => crown(nudged(point, 0.8), 2.2));
        const bushes = stationsAround(corners, 6.5)
          .filter(free)
          .map((at) => crown(nudged(at, 1.3), 2.9 + chance(at) ** 3 * 3));
        return (
          <g>
            <path class="qb-paddock" d={loop(corners)} />
            <path class="qb-partition" d={across.join('')} />
            <Crowns kind="qb-bush" outline={bushes.join('')} />
          </g>
        );
      })}
    </g>
  );
}

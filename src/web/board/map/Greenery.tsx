import type { JSX } from 'preact';
import { rounded, pointsAround } from '../curves.ts';
import { allHexes, centreOf, plus, polar, polyline, sideOf, xy, type Point } from '../geometry.ts';
import { hexesWithTerrain, onNumber, type LayerProps } from './layer.ts';
import { noiseAt, jittered } from './noise.ts';
import { boundary, furrows, parcelsInHex, orchardTrees } from './parcels.ts';
import { outlines, relaxed } from './regions.ts';
import { clearOf, pointsNear } from './roads-and-streams.ts';
import { crown, loop, scalloped } from './shapes.ts';

/** Where trees may stand in a hex. None is on a hexside, so the grid shows through a wood. */
const TREE_SPOTS: readonly Point[] = [
  { x: 0, y: 0 },
  ...[30, 90, 150, 210, 270, 330].map((bearing) => polar(bearing, 23)),
  ...[0, 60, 120, 180, 240, 300].map((bearing) => polar(bearing, 39)),
];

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
    scalloped(pointsAround(rounded(relaxed(corners, 0.12), true), 14).map((at) => jittered(at, 3.5))),
  );
  // The grid is drawn a second time, or it would be lost among the trees.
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

export function Trees({ battle, lines }: LayerProps): JSX.Element {
  return (
    <g>
      {hexesWithTerrain(battle, 'woods').map((hex) => {
        const centre = centreOf(battle.grid, hex);
        const ways = pointsNear(lines.onWays, centre);
        const trees = TREE_SPOTS.map((spot) => jittered(plus(centre, spot), 6))
          .filter((at) => noiseAt(at) < 0.9 && !onNumber(centre, at, 8) && clearOf(ways, at, 15))
          .map((at) => ({ dark: noiseAt(at, 8) < 0.4, outline: crown(at, 6 + noiseAt(at, 7) * 4) }));
        const undergrowth = Array.from({ length: 32 }, (_, i) =>
          jittered(plus(centre, polar(i * 137.5, 8.4 * Math.sqrt(i))), 5),
        )
          .filter((at) => !onNumber(centre, at, 2))
          .map((at) => `M${xy(at)}h1.8`);
        return (
          <>
            <path class="qb-undergrowth" d={undergrowth.join('')} />
            {[false, true].map((shade) => (
              <Crowns
                kind={shade ? 'qb-tree qb-dark' : 'qb-tree'}
                outline={trees.flatMap(({ dark, outline }) => (dark === shade ? [outline] : [])).join('')}
              />
            ))}
          </>
        );
      })}
    </g>
  );
}

/** A hedge fills its hex, so it is drawn as a cluster of small hedged fields: pasture, orchard and plough. */
export function Hedges({ battle, lines }: LayerProps): JSX.Element {
  return (
    <g>
      {hexesWithTerrain(battle, 'hedge').map((hex) => {
        const centre = centreOf(battle.grid, hex);
        const ways = pointsNear(lines.onWays, centre);
        const fields = parcelsInHex(centre, noiseAt(centre) * 360);
        const free = (point: Point): boolean => clearOf(ways, point, 8) && !onNumber(centre, point, 0);
        const bushes: Point[] = [];
        // Two fields share the hedge between them.
        for (const at of fields.flatMap((field) => boundary(field, 4.2)))
          if (free(at) && clearOf(bushes, at, 3.4)) bushes.push(at);
        const hedgeTrees = bushes.filter((at) => noiseAt(at, 6) < 0.05);
        return (
          <g>
            {fields.map((field, i) => (
              <path class={i % 2 ? 'qb-paddock' : 'qb-paddock qb-lush'} d={loop(boundary(field, 6))} />
            ))}
            <path class="qb-rows" d={furrows(fields[1], 5)} />
            <path
              class="qb-orchard"
              d={orchardTrees(fields[3], 10)
                .filter(free)
                .map((at) => crown(at, 2.4))
                .join('')}
            />
            <Crowns
              kind="qb-bush"
              outline={bushes.map((at) => crown(jittered(at, 0.8), 1.8 + noiseAt(at) ** 2 * 1.3)).join('')}
            />
            <Crowns
              kind="qb-tree qb-dark"
              outline={hedgeTrees.map((at) => crown(at, 4.5 + noiseAt(at) * 2)).join('')}
            />
          </g>
        );
      })}
    </g>
  );
}

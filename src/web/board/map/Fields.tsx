import type { JSX } from 'preact';
import { centreOf, boxContains, plus, polar, xy, type Point } from '../geometry.ts';
import { sampleAt, type Heights } from './heights.ts';
import { hexesWithTerrain, type LayerProps } from './layer.ts';
import { warped, noiseAt, jittered } from './noise.ts';
import { furrows, strips, turned, within, type Parcel } from './parcels.ts';
import { clearOf } from './roads-and-streams.ts';
import { batched, loop } from './shapes.ts';

/** The side of a block of parallel strips. */
const FURLONG = 165;
/** The fields' bearing: askew to the hexes, so that no field's edge is taken for a hexside. */
const FIELD_BEARING = 17;

/** The open country as a patchwork of strips. */
function patchwork({ box }: Heights): Parcel[] {
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const half = Math.ceil(Math.hypot(box.width, box.height) / 2 / FURLONG);
  const steps = Array.from({ length: 2 * half }, (_, i) => i - half);
  const cornerAt = (east: number, south: number): Point =>
    jittered(
      warped(
        plus(
          middle,
          plus(polar(FIELD_BEARING + 90, east * FURLONG), polar(FIELD_BEARING + 180, south * FURLONG)),
        ),
        520,
        120,
      ),
      26,
    );
  return steps.flatMap((east) =>
    steps.flatMap((south) => {
      const furlong: Parcel = [
        cornerAt(east, south),
        cornerAt(east + 1, south),
        cornerAt(east + 1, south + 1),
        cornerAt(east, south + 1),
      ];
      return strips(noiseAt(furlong[0]) < 0.5 ? furlong : turned(furlong), 42 + noiseAt(furlong[0], 5) * 40);
    }),
  );
}

/** Faint ploughland, and grass in the bottoms: texture that no one could take for terrain. */
export function Fields({ battle, lines, heights }: LayerProps & { heights: Heights }): JSX.Element {
  const { grid, ground, data } = battle;
  const { box, terraces } = heights;
  const open = hexesWithTerrain(battle, 'clear');
  const woodCentres = hexesWithTerrain(battle, 'woods').map((hex) => centreOf(grid, hex));
  const fields = patchwork(heights)
    .map((parcel) => ({ parcel, at: within(parcel, 0.5, 0.5) }))
    .filter(({ at }) => boxContains(box, at))
    .filter(({ parcel, at }) => {
      const levels = [at, ...parcel].map((point) => Math.round(terraces[sampleAt(heights, point)]));
      return Math.min(...levels) >= data.map.defaultLevel && clearOf(woodCentres, at, 75);
    });
  const crop = (name: string, from: number, to: number, draw: (parcel: Parcel) => string): JSX.Element[] =>
    batched(
      fields
        .filter(({ at }) => noiseAt(at) >= from && noiseAt(at) < to)
        .map(({ parcel, at }) => ({ at, outline: draw(parcel) })),
    ).map((outline) => <path class={name} d={outline} />);
  const tufts = open
    .filter((hex) => ground.level[hex] < data.map.defaultLevel)
    .flatMap((hex) =>
      [80, 200, 290].map((bearing) => jittered(plus(centreOf(grid, hex), polar(bearing, 22)), 9)),
    )
    .filter((at) => clearOf(lines.onWays, at, 14))
    .map((at) => ({ at, outline: `M${xy(at)}v-5m-2 5l-2-4m6 4l2-4` }));
  return (
    <g>
      {crop('qb-rye', 0, 0.25, loop)}
      {crop('qb-clover', 0.25, 0.42, loop)}
      {crop('qb-furrows', 0.16, 0.3, (parcel) => furrows(parcel, 7))}
      {crop('qb-furrows', 0.65, 1, (parcel) => furrows(parcel, 7))}
      {batched(tufts).map((outline) => (
        <path class="qb-grass" d={outline} />
      ))}
    </g>
  );
}

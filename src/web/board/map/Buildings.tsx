import type { JSX } from 'preact';
import type { Hex } from '../../../battle/index.ts';
import { nearest, pointsAlong, type PointOnLine } from '../curves.ts';
import {
  bearingOf,
  between,
  centreOf,
  distance,
  plus,
  polar,
  polyline,
  translate,
  type Point,
} from '../geometry.ts';
import { hexesWithTerrain, onNumber, type LayerProps } from './layer.ts';
import { noiseAt, jittered } from './noise.ts';
import { boundary, furrows, parcelsInHex, orchardTrees, strips, within, type Parcel } from './parcels.ts';
import { clearOf } from './roads-and-streams.ts';
import { block, crown, loop } from './shapes.ts';

const MOST_HOUSES = 12;

function Roofs({ outline }: { outline: string }): JSX.Element {
  return (
    <>
      <path class="qb-shade" d={outline} transform="translate(1.6 2)" />
      <path class="qb-roofs" d={outline} />
    </>
  );
}

/** The roads and tracks through a hex. A village with none has a lane of its own, toward the next village hex. */
function streetsOf(
  { battle: { grid, ground }, lines }: LayerProps,
  hex: Hex,
): { streets: PointOnLine[]; lane: Point[] } {
  const centre = centreOf(grid, hex);
  const ways = lines.onWays.filter((point) => distance(point, centre) < 55);
  if (!clearOf(ways, centre, 40)) return { streets: ways, lane: [] };
  const next = grid.within(hex, 1).find((near) => ground.terrain[near] === 'village');
  const bearing = next === undefined ? noiseAt(centre) * 360 : bearingOf(centre, centreOf(grid, next));
  const lane = [plus(centre, polar(bearing, -40)), jittered(centre, 6), plus(centre, polar(bearing, 48))];
  return { streets: [...ways, ...pointsAlong(lane, 6)], lane };
}

/** The plots nearest to the street are built on first, and their houses line it. */
function houses(centre: Point, streets: readonly PointOnLine[]): string {
  const plots = Array.from({ length: 140 }, (_, i) => plus(centre, polar(i * 137.5, 3.4 * Math.sqrt(i))))
    .map((at) => ({ ...at, street: nearest(streets, at)! }))
    .filter((at) => clearOf(streets, at, 12.5) && !onNumber(centre, at, 8))
    .sort((a, b) => distance(a, a.street) - distance(b, b.street));
  const built: typeof plots = [];
  for (const plot of plots) if (built.length < MOST_HOUSES && clearOf(built, plot, 16)) built.push(plot);
  return built
    .map((at) => {
      const bearing = at.street.bearing + noiseAt(at, 1) * 12 - 6;
      const house = block(at, bearing, 11 + noiseAt(at, 2) * 4, 7 + noiseAt(at, 3) * 2);
      const wing = plus(between(at.street, at, 1 + 5 / distance(at.street, at)), polar(bearing, 3));
      return noiseAt(at, 9) < 0.4 ? block(wing, bearing, 5.5, 11) + house : house;
    })
    .join('');
}

/** Gardens behind the houses. Their rose tint is what shows of a village or a farm around a counter. */
function Gardens({ parcels }: { parcels: readonly Parcel[] }): JSX.Element {
  const use = (parcel: Parcel): number => Math.floor(noiseAt(within(parcel, 0.5, 0.5)) * 3);
  const drawn = (wanted: number, draw: (parcel: Parcel) => string): string =>
    parcels
      .filter((parcel) => use(parcel) === wanted)
      .map(draw)
      .join('');
  return (
    <g>
      {['qb-plot', 'qb-plot qb-dug', 'qb-plot qb-planted'].map((kind, i) => (
        <path class={kind} d={drawn(i, (parcel) => loop(boundary(parcel, 3)))} />
      ))}
      <path class="qb-rows" d={drawn(1, (parcel) => furrows(parcel, 4))} />
      <path
        class="qb-orchard"
        d={drawn(2, (parcel) =>
          orchardTrees(parcel, 8)
            .map((at) => crown(at, 2.4))
            .join(''),
        )}
      />
    </g>
  );
}

/** The bearing of the nearest street, which walls and gardens are square to. */
function streetBearingOf(streets: readonly PointOnLine[], centre: Point): number {
  return nearest(streets, centre)!.bearing;
}

/** The Brabant farm: house, barn and stables around a yard, closed by a wall. */
function Farm({ centre, bearing }: { centre: Point; bearing: number }): JSX.Element {
  return (
    <g transform={`${translate(plus(centre, { x: 0, y: 3 }))} rotate(${bearing.toFixed()})`}>
      <path class="qb-yard" d="M-5 21H-22V-21H22V21H5" />
      <path class="qb-roofs" d="M-22-21H15V-11H-12V11H-22ZM12-6H22V21H8V13H12Z" />
      <path class="qb-ridges" d="M12-16H-17V8M17-3V17" />
    </g>
  );
}

export function Plots(layer: LayerProps): JSX.Element {
  const { battle } = layer;
  return (
    <g>
      {[...hexesWithTerrain(battle, 'village'), ...hexesWithTerrain(battle, 'farm')].map((hex) => {
        const centre = centreOf(battle.grid, hex);
        const { streets, lane } = streetsOf(layer, hex);
        const isVillage = battle.ground.terrain[hex] === 'village';
        const parcels = parcelsInHex(centre, streetBearingOf(streets, centre)).flatMap((parcel) =>
          strips(parcel, isVillage ? 17 : 40),
        );
        return (
          <>
            <Gardens parcels={parcels} />
            {isVillage && lane.length > 0 && <path class="qb-lane" d={polyline(lane)} />}
          </>
        );
      })}
    </g>
  );
}

export function Buildings(layer: LayerProps): JSX.Element {
  const { battle } = layer;
  return (
    <g>
      {hexesWithTerrain(battle, 'village').map((hex) => (
        <Roofs outline={houses(centreOf(battle.grid, hex), streetsOf(layer, hex).streets)} />
      ))}
      {hexesWithTerrain(battle, 'farm').map((hex) => {
        const centre = centreOf(battle.grid, hex);
        return <Farm centre={centre} bearing={streetBearingOf(streetsOf(layer, hex).streets, centre)} />;
      })}
    </g>
  );
}

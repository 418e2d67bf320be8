import type { JSX } from 'preact';
import { nearest, rounded, stationsAround } from '../curves.ts';
import { centreOf, corner, distance, plus, polar, translate, type Point } from '../geometry.ts';
import { clearOf, type Courses } from './courses.ts';
import { hexesOf, onNumber, type LayerProps } from './layer.ts';
import { block, chance, crown, loop, nudged } from './pen.ts';

const MOST_HOUSES = 11;

function Roofs({ outline }: { outline: string }): JSX.Element {
  return (
    <>
      <path class="qb-shade" d={outline} transform="translate(1.6 2)" />
      <path class="qb-roofs" d={outline} />
    </>
  );
}

/** The plots nearest to the street are built on first, and their houses line it. */
function houses(centre: Point, { onWays }: Courses): string {
  const streets = onWays.filter((point) => distance(point, centre) < 55);
  const plots = Array.from({ length: 140 }, (_, i) => plus(centre, polar(i * 137.5, 3.4 * Math.sqrt(i))))
    .map((at) => ({ ...at, street: nearest(streets, at) }))
    .filter((at) => clearOf(streets, at, 14) && !onNumber(centre, at, 8))
    .sort((a, b) => distance(a, a.street ?? centre) - distance(b, b.street ?? centre));
  const built: typeof plots = [];
  for (const plot of plots) if (built.length < MOST_HOUSES && clearOf(built, plot, 19)) built.push(plot);
  return built
    .map((at) => {
      const bearing = at.street?.bearing ?? chance(centre) * 90 + (chance(at, 9) < 0.5 ? 90 : 0);
      return block(at, bearing + chance(at, 1) * 12 - 6, 13 + chance(at, 2) * 4, 8 + chance(at, 3) * 2.5);
    })
    .join('');
}

/** The whole hex is tinted, so that it still shows around a counter. */
function Plot({ centre }: { centre: Point }): JSX.Element {
  const corners = [0, 1, 2, 3, 4, 5].map((facing) => plus(centre, corner(facing, 54)));
  const edge = stationsAround(corners, 27).map((at) => nudged(at, 1.5));
  return <path class="qb-plot" d={loop(rounded(edge, true, 2))} />;
}

/** The Brabant farm: house, barn and stables around a yard, closed by a wall. */
function Farm({ centre }: { centre: Point }): JSX.Element {
  const turn = Math.floor(chance(centre, 1) * 4) * 90 + chance(centre, 2) * 30 - 15;
  const orchard = [-38, 38].flatMap((x) => [-12, 2, 16].map((y) => nudged(plus(centre, { x, y }), 2)));
  return (
    <g>
      <path class="qb-tree" d={orchard.map((at) => crown(at, 4.5)).join('')} />
      <g transform={`${translate(plus(centre, { x: 0, y: 3 }))} rotate(${turn.toFixed()})`}>
        <path class="qb-yard" d="M-5 23H-24V-23H24V23H5" />
        <path class="qb-roofs" d="M-24-23H16V-12H-13V12H-24ZM13-6H24V23H8V14H13Z" />
      </g>
    </g>
  );
}

export function Plots({ battle }: LayerProps): JSX.Element {
  return (
    <g>
      {[...hexesOf(battle, 'village'), ...hexesOf(battle, 'farm')].map((hex) => (
        <Plot centre={centreOf(battle.grid, hex)} />
      ))}
    </g>
  );
}

export function Buildings({ battle, courses }: LayerProps): JSX.Element {
  return (
    <g>
      {hexesOf(battle, 'village').map((hex) => (
        <Roofs outline={houses(centreOf(battle.grid, hex), courses)} />
      ))}
      {hexesOf(battle, 'farm').map((hex) => (
        <Farm centre={centreOf(battle.grid, hex)} />
      ))}
    </g>
  );
}

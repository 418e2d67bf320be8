import type { JSX } from 'preact';
import { FACING_NAMES, type Grid } from '../../../battle/index.ts';
import { centreOf, corner, translate } from '../geometry.ts';
import type { Scene } from '../scene.ts';
import './marks.css';
import { Plus } from './Plus.tsx';

/** Just beyond the corners: clear of the counter, and of the middle of each neighbour. */
const REACH = 70;

/** The arrows at a hex's corners with which a facing is chosen. */
export function Compass({
  grid,
  compass,
  roomy,
}: {
  grid: Grid;
  compass: NonNullable<Scene['compass']>;
  /** The hex is chosen, so the arrows may spread over its neighbours. */
  roomy: boolean;
}): JSX.Element {
  return (
    <g data-compass={grid.name(compass.hex)} transform={translate(centreOf(grid, compass.hex))}>
      <g class={roomy ? 'qb-compass qb-roomy' : 'qb-compass'}>
        {compass.facings.map((facing) => (
          <g
            key={facing}
            data-facing={FACING_NAMES[facing]}
            data-suggested={facing === compass.suggested ? '' : undefined}
            data-owing={compass.owing?.includes(facing) ? '' : undefined}
            data-safer={compass.safer?.includes(facing) ? '' : undefined}
            transform={`${translate(corner(facing, REACH))} rotate(${facing * 60})`}
          >
            <circle class="qb-compass-reach" r="35" />
            {compass.safer?.includes(facing) && <circle class="qb-compass-halo" r="30" />}
            <circle class="qb-compass-disc" r="23" />
            <path d="M0-16L13 2H5V13H-5V2H-13Z" />
            {compass.owing?.includes(facing) && <Plus at={{ x: 0, y: -28 }} turn={-facing * 60} />}
          </g>
        ))}
      </g>
    </g>
  );
}

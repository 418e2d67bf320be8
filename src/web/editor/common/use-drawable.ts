import { useMemo } from 'preact/hooks';
import { buildArmies } from '../../../battle/armies.ts';
import { buildGround } from '../../../battle/ground.ts';
import { Grid, SIDE_NAMES, type BattleData } from '../../../battle/index.ts';
import type { Drawable } from '../../board/index.ts';
import { regridded } from '../edits/regrid.ts';

/** The counters that can be drawn: a unit of no known formation has no colours. */
function armiesOf(data: BattleData): Omit<Drawable, 'data' | 'grid' | 'ground'> {
  const known = new Set(data.formations.map(({ id }) => id));
  const [french, allied] = SIDE_NAMES.map(
    (name) => data.commanders.find(({ side }) => side === name) ?? null,
  );
  const { units, formations, unitById } = buildArmies({
    ...data,
    units: data.units.filter(({ formation }) => known.has(formation)),
    formations: data.formations.map((formation) => ({ ...formation, division: undefined })),
    divisions: [],
    specialMarkers: [],
  });
  return { units, formations, unitById, commanders: [french, allied] };
}

/**
 * As much of a draft as can be drawn, whatever its faults. The grid keeps its identity across edits, so that the
 * camera does not reset.
 */
export function useDrawable(data: BattleData): Drawable {
  const { map } = data;
  const grid = useMemo(() => new Grid(map), [map.rows, map.columns, map.westernRows]);
  const land = useMemo(() => {
    const sound = regridded(map, map).map;
    return { map: sound, ground: buildGround(sound, data.charts, grid) };
  }, [map]);
  const armies = useMemo(() => armiesOf(data), [data.units, data.formations, data.commanders]);
  return useMemo(
    () => ({ ...armies, grid, ground: land.ground, data: { ...data, map: land.map } }),
    [armies, land, data.name, data.sides],
  );
}

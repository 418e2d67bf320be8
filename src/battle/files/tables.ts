import type { Path } from '../faults.ts';
import { NEEDED_BY } from '../profile.ts';
import type { SpecialKind } from '../schema/armies.ts';
import { chartsSchema } from '../schema/charts.ts';
import { MOST } from '../schema/values.ts';
import { unwrapped, fieldSchemasOf, type Schema } from '../schema/walk.ts';
import { HEXSIDES, MOVER_NAMES, TERRAINS } from '../vocabulary.ts';
import { chartTable, listTable, plain, type TableOf as AnyTable } from './table.ts';

const RATINGS = ['strength', 'cohesion', 'engagement', 'movement'];

const units = listTable(
  'units',
  ['units'],
  {
    ...plain('id', 'name', 'formation', 'type'),
    ...Object.fromEntries(RATINGS.map((rating) => [rating, `goodOrder.${rating}`])),
    range: 'range',
    ...Object.fromEntries(RATINGS.map((rating) => [`disordered_${rating}`, `disordered.${rating}`])),
    men: 'history.men',
    guns: 'history.guns',
    grade: 'history.grade',
    count_basis: 'history.countBasis',
    historical_name: 'history.name',
  },
  MOST.units,
);

const formations = listTable(
  'formations',
  ['formations'],
  plain('id', 'name', 'side', 'division', 'nationality', 'initiative'),
  MOST.formations,
);
const divisions = listTable(
  'divisions',
  ['divisions'],
  { ...plain('id', 'name', 'initiative'), may_precede: 'mayPrecede' },
  MOST.divisions,
);
const commanders = listTable(
  'commanders',
  ['commanders'],
  plain('id', 'name', 'side', 'orders', 'range', 'modifier', 'movement'),
  MOST.commanders,
);
/** A profile's columns. Their headings are unlikely to clash with a column that the author added. */
const PROFILE = {
  acting_arms: 'arms',
  acting_formations: 'formations',
  status_first: 'statusFirst',
  movement_allowed: 'movement',
  may_fire: 'fire',
  may_shock: 'shock',
  may_charge: 'charge',
  most_strikers: 'strikers',
  must_shock: 'mustShock',
  fires_salvo: 'salvo',
};
const markers: AnyTable<'markers'> = {
  ...listTable(
    'markers',
    ['specialMarkers'],
    {
      ...plain('id', 'name', 'side', 'kind', 'initiative', 'units', 'nationalities', 'distance', 'modifier'),
      ...PROFILE,
    },
    MOST.specialMarkers,
  ),
  later: Object.keys(PROFILE),
  uses: (row, column) => {
    const needs: readonly string[] | undefined = NEEDED_BY[row.kind as SpecialKind];
    return !needs || (column === 'initiative' ? row.kind !== 'salvo' : needs.includes(column));
  },
};

const terrain = chartTable(
  'terrain',
  'terrain',
  Object.fromEntries(TERRAINS.map((kind) => [kind, ['charts', 'terrain', kind]])),
  {
    ...plain(...MOVER_NAMES, 'fire', 'shock'),
    blocks_sight: 'blocksSight',
    charge: 'charge',
    all_round: 'allRound',
    square: 'square',
  },
);
const hexsides = chartTable(
  'hexsides',
  'hexside',
  {
    ...Object.fromEntries(HEXSIDES.map((kind) => [kind, ['charts', 'hexsides', kind]])),
    slope: ['charts', 'slope'],
  },
  plain(...MOVER_NAMES, 'shock', 'charge'),
);
const ratios = listTable(
  'ratios',
  ['charts', 'shock', 'ratios'],
  plain('attack', 'defence', 'modifier'),
  MOST.bands,
);
const ranges = listTable('ranges', ['charts', 'fire', 'ranges'], plain('from', 'modifier'), MOST.bands);

/** Every value of the charts that no other table holds, so that a new one needs no line here. */
function settingsIn(schema: Schema, path: Path): Path[] {
  const held = [terrain, hexsides, ratios, ranges].flatMap(({ paths }) => paths);
  if (held.some((other) => other.join() === path.join())) return [];
  const fields = fieldSchemasOf(unwrapped(schema));
  return fields
    ? Object.entries(fields).flatMap(([key, field]) => settingsIn(field, [...path, key]))
    : [path];
}

const charts = chartTable(
  'charts',
  'setting',
  Object.fromEntries(settingsIn(chartsSchema, ['charts']).map((path) => [path.slice(1).join('.'), path])),
  { value: '' },
);

export const TABLES = {
  units,
  formations,
  divisions,
  commanders,
  markers,
  terrain,
  hexsides,
  ratios,
  ranges,
  charts,
};
export type TableName = keyof typeof TABLES;
export type BattleTable = AnyTable<TableName>;

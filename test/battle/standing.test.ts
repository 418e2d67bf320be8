import { describe, expect, test } from 'vitest';
import { isDerived, shownStandingOf, standingOf, type BattleData } from '../../src/battle/index.ts';
import { STANDARD } from '../support/field.ts';
import { edited } from './edits.ts';

const { data } = STANDARD;

/** The path of every value under `path`. An item of a list goes by its id; a list without ids is one value. */
function leaves(value: unknown, path: string): string[] {
  if (typeof value !== 'object' || value === null) return [path];
  if (!Array.isArray(value))
    return Object.entries(value).flatMap(([key, child]) => leaves(child, `${path}.${key}`));
  return value[0]?.id ? value.flatMap((item) => leaves(item, `${path}.${item.id}`)) : [path];
}

const claimed = (section: keyof BattleData, standing: string) =>
  leaves(data[section], section).filter((path) => standingOf(data, path) === standing);
/** The fields of a list's items that have this standing in any of them. */
const fields = (section: keyof BattleData, standing: string) =>
  [...new Set(claimed(section, standing).map((path) => path.split('.').slice(2).join('.')))].sort();

describe('standings: nothing reconstructed is claimed as printed', () => {
  test('0.3 of a unit, only its name and formation are printed', () => {
    expect([fields('units', 'printed'), fields('units', 'series')]).toEqual([['formation', 'name'], []]);
  });

  test.each([
    ['formations', ['initiative']],
    ['divisions', ['initiative']],
    ['specialMarkers', ['distance', 'initiative']],
  ] as const)('2.1 the %s are printed but for %j', (section, reconstructed) => {
    expect(fields(section, 'reconstructed')).toEqual(reconstructed);
    expect(fields(section, 'printed')).not.toContain('initiative');
  });

  test("2.5 of the commanders' ratings, only Wellington's orders are printed", () => {
    expect(claimed('commanders', 'printed').filter((path) => !/\.(name|side)$/.test(path))).toEqual([
      'commanders.wellington.orders',
    ]);
  });

  test('0.2 of the map, only the number of rows is printed', () => {
    expect([claimed('map', 'printed'), claimed('map', 'series')]).toEqual([['map.rows'], []]);
  });

  test('0.2 of the charts, only the hedge, the pond, the ravine and mixed stacks are printed', () => {
    const movers = ['infantry', 'cavalry', 'guns', 'commander'];
    expect(claimed('charts', 'printed')).toEqual([
      'charts.terrain.hedge.blocksSight',
      'charts.terrain.hedge.charge',
      ...movers.map((mover) => `charts.terrain.pond.${mover}`),
      ...movers.map((mover) => `charts.hexsides.ravine.${mover}`),
      'charts.stacking.mixedNationalities',
    ]);
  });

  test('0.2 the chart values claimed for the series', () => {
    expect(claimed('charts', 'series').map((path) => path.replace('charts.', ''))).toEqual([
      'movement.reducedShare',
      'movement.throughFriends',
      'fire.square',
      'fire.bands.test',
      'fire.bands.loss',
      'shock.rear',
      'shock.fromVillage',
      'charge.heavy',
      'rally.routed',
    ]);
  });

  test('12 the scenarios are printed', () => {
    expect(claimed('scenarios', 'printed')).toEqual(leaves(data.scenarios, 'scenarios'));
  });

  test('every pattern names a value that exists', () => {
    const paths = Object.entries(data).flatMap(([key, value]) => leaves(value, key));
    const idle = Object.keys(data.standings).filter((pattern) =>
      paths.every((path) => standingOf({ ...data, standings: { [pattern]: 'printed' } }, path) !== 'printed'),
    );
    expect(idle).toEqual([]);
  });
});

describe('standingOf', () => {
  test.each([
    ['units.a.name', 'printed'],
    ['units.a.goodOrder', 'series'],
    ['units.a.goodOrder.cohesion', 'series'],
    ['units.a.goodOrder.strength', 'reconstructed'],
    ['unitsAndMore', 'reconstructed'],
    ['map.rows', 'reconstructed'],
  ])('the longest pattern decides, and an unclaimed value is reconstructed: %s is %s', (path, standing) => {
    const standings = {
      'units.*.goodOrder.strength': 'reconstructed',
      'units.*.goodOrder': 'series',
      units: 'printed',
    } as const;
    expect(standingOf({ ...data, standings }, path)).toBe(standing);
  });
});

describe('the standing shown', () => {
  const ORDERS = 'commanders.wellington.orders';
  const copy = edited((own) => {
    own.id = 'mine';
    own.commanders.find(({ id }) => id === 'wellington')!.orders = 9;
    own.charts.shock.rear = 7;
    own.standings['units.*.goodOrder'] = 'printed';
  });
  const noUnits = { ...copy, units: [] };
  const noTerrain = { ...copy, map: { ...copy.map, terrain: {} } };
  const stranger = { ...noTerrain, units: [] };

  test('a copy is known by its units or its terrain, whatever its id', () => {
    expect([copy, noUnits, noTerrain, stranger].map((each) => isDerived(data, each))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test('is printed or series only for the standard battle’s own value and claim', () => {
    const paths = [
      ORDERS,
      'charts.shock.rear',
      'turnOneHour',
      'charts.charge.heavy',
      'units.foy-92e-ligne.goodOrder.strength',
    ];
    const shown = (own: BattleData) => paths.map((path) => shownStandingOf(data, own, path)).join(' ');
    expect(shown(data)).toBe('printed series printed series reconstructed');
    expect(shown(copy)).toBe('edited edited printed series reconstructed');
    expect(shown(stranger)).toBe('reconstructed reconstructed printed series reconstructed');
  });
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  isDerived,
  shownStandingOf,
  standingOf,
  withEdition,
  type BattleData,
} from '../../src/battle/index.ts';
import { STANDARD } from '../support/field.ts';
import { edited } from './edits.ts';

const { data } = STANDARD;

/** The path of every value under `path`. An item of a list goes by its id or its place; a list of words is one value. */
function leaves(value: unknown, path: string): string[] {
  if (typeof value !== 'object' || value === null) return [path];
  if (!Array.isArray(value))
    return Object.entries(value).flatMap(([key, child]) => leaves(child, `${path}.${key}`));
  return typeof value[0] === 'object'
    ? value.flatMap((item, i) => leaves(item, `${path}.${item.id ?? i}`))
    : [path];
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
    ['specialMarkers', ['distance', 'initiative', 'movement']],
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

  test('0.2 of the charts, only the hedge, the pond, the ravine and mixed stacks are printed, and 12 the rally', () => {
    const movers = ['infantry', 'cavalry', 'guns', 'commander'];
    expect(claimed('charts', 'printed')).toEqual([
      'charts.terrain.hedge.blocksSight',
      'charts.terrain.hedge.charge',
      ...movers.map((mover) => `charts.terrain.pond.${mover}`),
      ...movers.map((mover) => `charts.hexsides.ravine.${mover}`),
      'charts.stacking.mixedNationalities',
      'charts.rules.rallyOccupies',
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
      'rules.dutyToAttack',
    ]);
  });

  test('the values claimed for the parent system, which are all in the charts', () => {
    const sections = Object.keys(data) as (keyof BattleData)[];
    expect(
      sections.flatMap((section) => claimed(section, 'parent')).map((path) => path.replace('charts.', '')),
    ).toEqual([
      'roads.road',
      'command.groupDistance',
      'movement.commanderRoad',
      'movement.forcedMarchRate',
      'movement.forcedMarchDistance',
      'fire.ranges.0.from',
      'fire.ranges.0.modifier',
      'shock.ratios.7.attack',
      'shock.ratios.7.defence',
      'shock.ratios.7.modifier',
      'shock.worstRatio',
      'shock.openFlank',
      'shock.cavalryOnSquare',
      'shock.bands.repulse',
      'shock.bands.success',
      'shock.bands.breakthrough',
      'rules.forcedMarch',
      'rules.sixHexZones',
      'rules.goodOrderZones',
      'rules.goodOrderAttacks',
      'rules.cavalryMustCharge',
    ]);
  });

  test('2.1.2 only Charge has its statuses shown first by the printed rules', () => {
    const standings = data.specialMarkers.map(({ id }) =>
      standingOf(data, `specialMarkers.${id}.statusFirst`),
    );
    expect(standings).toEqual(['reconstructed', 'printed', 'reconstructed', 'reconstructed']);
  });

  test('12 QB1 and QB2 are printed, and every other scenario is ours', () => {
    const [qb1, qb2, ...ours] = data.scenarios;
    expect([qb1.id, qb2.id]).toEqual(['QB1', 'QB2']);
    expect(claimed('scenarios', 'printed')).toEqual(leaves([qb1, qb2], 'scenarios'));
    expect(claimed('scenarios', 'reconstructed')).toEqual(leaves(ours, 'scenarios'));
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
    expect(shown(stranger)).toBe('reconstructed reconstructed reconstructed series reconstructed');
  });
});

describe('in a battle of release 0.1', () => {
  const old: BattleData = JSON.parse(readFileSync('test/promises/0.1/saves/finished.json', 'utf8')).battle;
  const paths = (['charts', 'specialMarkers'] as const).flatMap((section) => leaves(old[section], section));

  test('every value keeps the standing that it had', () => {
    const moved = paths.filter((path) => shownStandingOf(data, old, path) !== standingOf(old, path));
    expect(moved).toEqual([]);
  });

  test.each([
    'charts.shock.bands',
    'charts.shock.ratios',
    'charts.fire.ranges',
    'charts.shock.openFlank',
    'charts.movement.commanderRoad',
    'charts.rules.dutyToAttack',
    'charts.rules.rallyOccupies',
    'specialMarkers.orange.movement',
  ])('%s is reconstructed, as it is in a new copy taken back to the first edition', (path) => {
    for (const own of [old, withEdition(data, 'first')])
      expect(shownStandingOf(data, own, path)).toBe('reconstructed');
  });

  test('only what its owner changed is edited', () => {
    const own = structuredClone(old);
    own.charts.roads.road = 1.5;
    own.charts.fire.ranges[0].modifier = 0;
    own.charts.rules = { sixHexZones: false };
    expect(
      [...paths, 'charts.rules.sixHexZones'].filter((path) => shownStandingOf(data, own, path) === 'edited'),
    ).toEqual(['charts.roads.road', 'charts.fire.ranges.0.modifier']);
  });
});

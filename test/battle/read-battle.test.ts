import { describe, expect, test } from 'vitest';
import { BattleError, readBattle, scenarioOf, type BattleData } from '../../src/battle/index.ts';
import { STANDARD } from '../support/field.ts';

type Edit = (data: BattleData, qb1: BattleData['scenarios'][number]) => unknown;

function faultsOf(input: unknown): readonly string[] {
  try {
    readBattle(input);
    return [];
  } catch (error) {
    if (error instanceof BattleError) return error.faults;
    throw error;
  }
}

function edited(...edits: Edit[]) {
  const data = structuredClone(STANDARD.data);
  for (const edit of edits) edit(data, data.scenarios[0]);
  return data;
}

const places = (faults: readonly string[]) => faults.map((fault) => fault.split(':')[0]);

const MALFORMED: [where: string, edit: Edit][] = [
  ['turnOneHour', (data) => (data.turnOneHour = 24)],
  ['standings.map', (data) => Object.assign(data.standings, { map: 'rumoured' })],
  ['commanders.0.side', (data) => Object.assign(data.commanders[0], { side: 'prussian' })],
  ['formations.0.id', (data) => (data.formations[0].id = 'no spaces')],
  ['specialMarkers.0.kind', (data) => Object.assign(data.specialMarkers[0], { kind: 'miracle' })],
  ['units.0.goodOrder.strength', (data) => (data.units[0].goodOrder.strength = 0)],
  ['units.1.goodOrder.movement', (data) => (data.units[1].goodOrder.movement = 2.5)],
  ['units.2', (data) => Object.assign(data.units[2], { strenght: 4 })],
  ['map.terrain.woods.0', (data) => (data.map.terrain.woods![0] = '815')],
  ['charts.roads.road', (data) => (data.charts.roads.road = 0.75)],
  ['charts.rally', (data) => Reflect.deleteProperty(data.charts, 'rally')],
  ['scenarios.0.victory.margin', (_, qb1) => (qb1.victory.margin = 0)],
];

const INCOHERENT: [fault: string, edit: Edit][] = [
  ['map.terrain: 2821 is off the map', (data) => data.map.terrain.woods!.push('2821')],
  ['map.terrain: "0912" appears twice', (data) => data.map.terrain.woods!.push('0912')],
  ['map.elevation: 0000 is off the map', (data) => data.map.elevation[0].push('0000')],
  ['map.elevation: "0912" appears twice', (data) => data.map.elevation[0].push('0912')],
  ['map.places: 9999 is off the map', (data) => (data.map.places[0].hex = '9999')],
  ['map.roads: 0912 and 1112 are not neighbours', (data) => data.map.roads[0].hexes.push('1112')],
  [
    'map.streams: 0101 and 0103 are not neighbours',
    (data) => data.map.streams[0].hexsides.push(['0101', '0103']),
  ],
  ['units: "bachelu-2e-leger" appears twice', (data) => data.units.push(data.units[0])],
  [
    'formations: "foy" appears twice',
    (data) => data.specialMarkers.push({ ...data.specialMarkers[0], id: 'foy' }),
  ],
  ['commanders: "french" appears twice', (data) => (data.commanders[1].side = 'french')],
  ['sides: "south" appears twice', (data) => (data.sides.allied.edge = 'south')],
  [
    'units: "erlon" is unknown',
    (data) => data.units.push({ ...data.units[0], id: 'stray', formation: 'erlon' }),
  ],
  ['formations: "reille" is unknown', (data) => (data.formations[0].division = 'reille')],
  ['units.bachelu-art-deshaulles: guns need a range', (data) => delete data.units[4].range],
  [
    'units.bachelu-61e-ligne: troops need an engagement rating',
    (data) => delete data.units[1].disordered.engagement,
  ],
  [
    'divisions.picton: it needs formations, all of one side',
    (data) => (data.formations[1].division = 'picton'),
  ],
  [
    'divisions.clinton: it needs formations, all of one side',
    (data) => data.divisions.push({ id: 'clinton', name: 'Clinton', initiative: 4 }),
  ],
  [
    'divisions.perponcher.mayPrecede: "pack" is unknown',
    (data) => data.divisions[0].mayPrecede!.push('pack'),
  ],
  ['scenarios: "QB2" appears twice', (data) => data.scenarios.push(data.scenarios[1])],
  ['scenarios.QB1: it ends before it starts', (_, qb1) => (qb1.lastTurn = 2)],
  ['scenarios.QB1: "napoleon" is unknown', (_, qb1) => (qb1.setup.napoleon = '2512')],
  ['scenarios.QB1: "grouchy" is unknown', (_, qb1) => qb1.arrivals[0].counters.push('grouchy')],
  ['scenarios.QB1: "ney" appears twice', (_, qb1) => qb1.arrivals[0].counters.push('ney')],
  ['scenarios.QB1.orderedAtStart: "ney" is unknown', (_, qb1) => qb1.orderedAtStart.push('ney')],
  ['scenarios.QB1: "lobau" is unknown', (_, qb1) => (qb1.markersFromTurn.lobau = [4, 5])],
  ['scenarios.QB1: "guyot" is unknown', (_, qb1) => (qb1.reserves.guyot = [{ fromTurn: 4, points: 1 }])],
  ['scenarios.QB1: "hill" is unknown', (_, qb1) => qb1.entryOrder.push(['kempt', 'hill'])],
  [
    'scenarios.QB1.specialMarkers: "rockets" is unknown',
    (_, qb1) => (qb1.specialMarkers[0].marker = 'rockets'),
  ],
  ['scenarios.QB1: "orange" appears twice', (_, qb1) => qb1.specialMarkers.push(qb1.specialMarkers[2])],
  ['scenarios.QB1: "0912" appears twice', (_, qb1) => qb1.victory.objectives.push(qb1.victory.objectives[0])],
  ['scenarios.QB1: 2812 is off the map', (_, qb1) => (qb1.setup.ney = '2812')],
  ['scenarios.QB1: 0121 is off the map', (_, qb1) => (qb1.victory.objectives[1].hex = '0121')],
  ['scenarios.QB1.arrivals: 2612 is not on a map edge', (_, qb1) => (qb1.arrivals[0].hex = '2612')],
  ['scenarios.QB1: 2510 holds both sides', (_, qb1) => (qb1.setup['weimar-1-2-nassau'] = '2510')],
];

describe('readBattle', () => {
  test('reads the standard battle back from JSON, and finds its scenarios by id', () => {
    const battle = readBattle(JSON.parse(JSON.stringify(STANDARD.data)));
    expect(battle.data).toEqual(STANDARD.data);
    expect(['QB1', 'QB2', 'QB3'].map((id) => scenarioOf(battle, id)?.id)).toEqual(['QB1', 'QB2', undefined]);
  });

  test.each([[null], [undefined], ['QB1'], [[]]])('refuses %j as a whole', (input) => {
    expect(places(faultsOf(input))).toEqual(['battle']);
  });

  test.each(MALFORMED)('names a malformed value by its path: %s', (where, edit) => {
    expect(places(faultsOf(edited(edit)))).toEqual([where]);
  });

  test.each(INCOHERENT)('names an incoherence: %s', (fault, edit) => {
    expect(faultsOf(edited(edit))).toEqual([fault]);
  });

  test('names every malformed value at once', () => {
    const faults = faultsOf(edited(...MALFORMED.map(([, edit]) => edit)));
    expect(places(faults).sort()).toEqual(MALFORMED.map(([where]) => where).sort());
  });

  test('names every incoherence at once', () => {
    const faults = faultsOf(edited(...INCOHERENT.map(([, edit]) => edit)));
    expect(faults.toSorted()).toEqual(INCOHERENT.map(([fault]) => fault).sort());
  });

  test('its message has a line for each fault', () => {
    const [[first, one], [second, other]] = INCOHERENT;
    expect(() => readBattle(edited(one, other))).toThrow(`${first}\n${second}`);
  });

  // Slips that an owner correcting the data could make, and that would silently change the rules.
  test.each<[string, Edit]>([
    ['ratios that are not from the best down', (data) => data.charts.shock.ratios.reverse()],
    ['shock bands out of order', (data) => (data.charts.shock.bands.success = 14)],
    ['reserve prices out of order', (_, qb1) => qb1.reserves['lef-desn'].reverse()],
    ['a ban on a column off the map', (_, qb1) => (qb1.bans[0].column = 50)],
    ['a unit set up in the pond', (_, qb1) => (qb1.setup['foy-92e-ligne'] = '1505')],
    ['a nationality that no formation has', (data) => (data.charts.stacking.mixedNationalities = ['dutch'])],
  ])('refuses %s', (_, edit) => {
    expect(faultsOf(edited(edit))).toHaveLength(1);
  });
});

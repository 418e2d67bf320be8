import { describe, expect, test } from 'vitest';
import { BattleError, readBattle, scenarioOf } from '../../src/battle/index.ts';
import { STANDARD } from '../support/field.ts';
import { edited, type Edit } from './edits.ts';

function faultsOf(input: unknown): readonly string[] {
  try {
    readBattle(input);
    return [];
  } catch (error) {
    if (error instanceof BattleError)
      return error.faults.map(({ path, code }) => `${path.join('.') || 'battle'}: ${code}`);
    throw error;
  }
}

const places = (faults: readonly string[]) => faults.map((fault) => fault.split(':')[0]);

/** With any index as `*`, since one edit's item may come after another's. */
const kinds = (faults: readonly string[]) => faults.map((fault) => fault.replace(/\.\d+/g, '.*'));

const MALFORMED: [where: string, edit: Edit][] = [
  ['turnOneHour', (data) => (data.turnOneHour = 24)],
  ['standings.map', (data) => Object.assign(data.standings, { map: 'rumoured' })],
  ['commanders.0.side', (data) => Object.assign(data.commanders[0], { side: 'prussian' })],
  ['formations.0.id', (data) => (data.formations[0].id = 'no spaces')],
  ['specialMarkers.0.kind', (data) => Object.assign(data.specialMarkers[0], { kind: 'miracle' })],
  ['units.0.goodOrder.strength', (data) => (data.units[0].goodOrder.strength = 0)],
  ['units.1.goodOrder.movement', (data) => (data.units[1].goodOrder.movement = 2.5)],
  ['units.2.strenght', (data) => Object.assign(data.units[2], { strenght: 4 })],
  ['map.terrain.woods.0', (data) => (data.map.terrain.woods![0] = '815')],
  ['charts.roads.road', (data) => (data.charts.roads.road = 0.75)],
  ['charts.rally', (data) => Reflect.deleteProperty(data.charts, 'rally')],
  ['scenarios.0.victory.margin', (_, qb1) => (qb1.victory.margin = 0)],
];

const INCOHERENT: [fault: string, edit: Edit][] = [
  ['map.terrain.woods.*: offMap', (data) => data.map.terrain.woods!.push('2821')],
  ['map.terrain.village.*: twice', (data) => data.map.terrain.woods!.push('0912')],
  ['map.elevation.*.*: offMap', (data) => data.map.elevation[0].push('0000')],
  ['map.elevation.*.*: twice', (data) => data.map.elevation[0].push('0912')],
  ['map.places.*.hex: offMap', (data) => (data.map.places[0].hex = '9999')],
  ['map.roads.*.hexes.*: brokenRoad', (data) => data.map.roads[0].hexes.push('1112')],
  ['map.streams.*.hexsides.*.*: notHexside', (data) => data.map.streams[0].hexsides.push(['0101', '0103'])],
  ['units.*.id: twice', (data) => data.units.push(data.units[0])],
  [
    'specialMarkers.*.id: twice',
    (data) => data.specialMarkers.push({ ...data.specialMarkers[0], id: 'foy' }),
  ],
  ['commanders.*.side: oneCommander', (data) => (data.commanders[1].side = 'french')],
  ['sides: sameEdge', (data) => (data.sides.allied.edge = 'south')],
  [
    'units.*.formation: unknownFormation',
    (data) => data.units.push({ ...data.units[0], id: 'stray', formation: 'erlon' }),
  ],
  ['formations.*.division: unknownDivision', (data) => (data.formations[0].division = 'reille')],
  ['units.*.range: needsRange', (data) => delete data.units[4].range],
  ['units.*.disordered.engagement: needsEngagement', (data) => delete data.units[1].disordered.engagement],
  ['divisions.*.id: mixedDivision', (data) => (data.formations[1].division = 'picton')],
  [
    'divisions.*.id: mixedDivision',
    (data) => data.divisions.push({ id: 'clinton', name: 'Clinton', initiative: 4 }),
  ],
  ['divisions.*.mayPrecede.*: notInDivision', (data) => data.divisions[0].mayPrecede!.push('pack')],
  ['scenarios.*.id: twice', (data) => data.scenarios.push(data.scenarios[1])],
  ['scenarios.*.lastTurn: endsEarly', (_, qb1) => (qb1.lastTurn = 2)],
  ['scenarios.*.setup.napoleon: unknownCounter', (_, qb1) => (qb1.setup.napoleon = '2512')],
  ['scenarios.*.arrivals.*.counters.*: unknownCounter', (_, qb1) => qb1.arrivals[0].counters.push('grouchy')],
  ['scenarios.*.arrivals.*.counters.*: twice', (_, qb1) => qb1.arrivals[0].counters.push('ney')],
  ['scenarios.*.orderedAtStart.*: unknownUnit', (_, qb1) => qb1.orderedAtStart.push('ney')],
  ['scenarios.*.markersFromTurn.lobau: unknownFormation', (_, qb1) => (qb1.markersFromTurn.lobau = [4, 5])],
  [
    'scenarios.*.reserves.guyot: unknownFormation',
    (_, qb1) => (qb1.reserves.guyot = [{ fromTurn: 4, points: 1 }]),
  ],
  ['scenarios.*.entryOrder.*.*: unknownFormation', (_, qb1) => qb1.entryOrder.push(['kempt', 'hill'])],
  [
    'scenarios.*.specialMarkers.*.marker: unknownMarker',
    (_, qb1) => (qb1.specialMarkers[0].marker = 'rockets'),
  ],
  ['scenarios.*.specialMarkers.*.marker: twice', (_, qb1) => qb1.specialMarkers.push(qb1.specialMarkers[2])],
  [
    'scenarios.*.victory.objectives.*.hex: twice',
    (_, qb1) => qb1.victory.objectives.push(qb1.victory.objectives[0]),
  ],
  ['scenarios.*.setup.ney: offMap', (_, qb1) => (qb1.setup.ney = '2812')],
  ['scenarios.*.victory.objectives.*.hex: offMap', (_, qb1) => (qb1.victory.objectives[1].hex = '0121')],
  ['scenarios.*.arrivals.*.hex: notOnEdge', (_, qb1) => (qb1.arrivals[0].hex = '2612')],
  ['scenarios.*.setup.weimar-1-2-nassau: bothSides', (_, qb1) => (qb1.setup['weimar-1-2-nassau'] = '2510')],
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
    expect(kinds(faultsOf(edited(edit)))).toEqual([fault]);
  });

  test('names every malformed value at once', () => {
    const faults = faultsOf(edited(...MALFORMED.map(([, edit]) => edit)));
    expect(places(faults).sort()).toEqual(MALFORMED.map(([where]) => where).sort());
  });

  test('names every incoherence at once', () => {
    const faults = faultsOf(edited(...INCOHERENT.map(([, edit]) => edit)));
    expect(kinds(faults).sort()).toEqual(INCOHERENT.map(([fault]) => fault).sort());
  });

  test('its message has a line for each fault', () => {
    const [[, one], [, other]] = INCOHERENT;
    expect(() => readBattle(edited(one, other))).toThrow(
      /^map.terrain.*offMap.*2821.*\nmap.terrain.*twice.*0912/,
    );
  });

  // Slips that an owner correcting the data could make, and that would silently change the rules.
  test.each<[string, Edit]>([
    ['ratios that are not from the best down', (data) => data.charts.shock.ratios.reverse()],
    ['shock bands out of order', (data) => (data.charts.shock.bands.success = 14)],
    ['reserve prices out of order', (_, qb1) => qb1.reserves['lef-desn'].reverse()],
    ['a ban on a column off the map', (_, qb1) => (qb1.bans[0].column = 50)],
    ['a nationality that no formation has', (data) => (data.charts.stacking.mixedNationalities = ['dutch'])],
  ])('refuses %s', (_, edit) => {
    expect(faultsOf(edited(edit))).toHaveLength(1);
  });
});

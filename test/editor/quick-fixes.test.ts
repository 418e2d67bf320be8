import { expect, test } from 'vitest';
import {
  FAULT_CODES,
  checkBattle,
  standardBattle,
  type BattleData,
  type Fault,
} from '../../src/battle/index.ts';
import type { SpecialMarkerData } from '../../src/battle/schema/armies.ts';
import { battleSchema } from '../../src/battle/schema/battle.ts';
import type { ScenarioData } from '../../src/battle/schema/scenario.ts';
import { createText } from '../../src/text/index.ts';
import { openPageOf } from '../../src/web/editor/common/use-open-page.ts';
import { emptied, withCounterStarts } from '../../src/web/editor/edits/counter-starts.ts';
import { withProfile } from '../../src/web/editor/edits/profiles.ts';
import { jumpTargetOf } from '../../src/web/editor/faults/jump-target.ts';
import { quickFixesOf } from '../../src/web/editor/faults/quick-fixes.ts';
import { scenarioForms } from '../../src/web/editor/scenario/forms.ts';
import { battleForms } from '../../src/web/editor/tables/battle-forms.ts';
import { readIn } from '../../src/web/editor/tables/row-lookup.ts';
import { keyOf, withoutRows, withRows, type TableForm } from '../../src/web/editor/tables/table-form.ts';

const { data: standard } = standardBattle();
const text = createText('en');
const LIGNE = 'foy-92e-ligne';

/** Gives the battle after each of the ways that it stands for. */
type WayOut = (data: BattleData, fault: Fault) => BattleData[];

/** Where the fault's Show button leads. */
function cellShown(data: BattleData, fault: Fault): { sheet: TableForm; row: number; column: string | null } {
  const sought = jumpTargetOf(data, fault)!;
  const { page, scenario = 0 } = openPageOf(sought);
  const sheets = Object.values<TableForm>(
    page === 'scenarios' ? scenarioForms(text, data, scenario) : battleForms(text, data),
  );
  const sheet = sheets.find(({ table }) => table.cellAt(sought.path))!;
  return { sheet, ...sheet.table.cellAt(sought.path)! };
}

/** Every mend that is offered. */
const mend: WayOut = (data, fault) => quickFixesOf(text, data, standard, fault).map(({ apply }) => apply());

/** Into the cell that Show leads to, or another of its row. */
const typing =
  (typed: string, other?: string): WayOut =>
  (data, fault) => {
    const { sheet, row, column } = cellShown(data, fault);
    const [rows, name] = [sheet.table.rowsOf(data), other ?? column!];
    expect(name).not.toBe(keyOf(sheet));
    const read = readIn(sheet, rows[row], name, typed);
    expect(read.fault).toBeUndefined();
    return [withRows(sheet, data, rows.with(row, { ...rows[row], [name]: read.value }))];
  };

/** The × of the row that Show leads to. */
const removing: WayOut = (data, fault) => {
  const { sheet, row } = cellShown(data, fault);
  expect(sheet.table.keys).toBeNull();
  return [withoutRows(sheet, data, new Set([row]))];
};

/** In the form of the marker that Show leads to. */
const inProfile =
  (change: Partial<SpecialMarkerData>): WayOut =>
  (data, fault) => {
    const [list, place] = jumpTargetOf(data, fault)!.path as [string, number];
    expect(list).toBe('specialMarkers');
    const marker = withProfile(data.specialMarkers[place], change);
    return [{ ...data, specialMarkers: data.specialMarkers.with(place, marker) }];
  };

/** By the buttons of the scenarios' page. */
const onScenarios =
  (change: (data: BattleData) => ScenarioData[]): WayOut =>
  (data, fault) => {
    expect(openPageOf(jumpTargetOf(data, fault)!).page).toBe('scenarios');
    return [{ ...data, scenarios: change(data) }];
  };

type Spoil = (data: BattleData, scenario: ScenarioData) => unknown;
const unit = (data: BattleData, id = LIGNE) => data.units.find((each) => each.id === id)!;
const guns = (data: BattleData) => unit(data, 'foy-art-tacon');
const remove = <T extends { id: string }>(list: T[], id: string) =>
  list.splice(
    list.findIndex((each) => each.id === id),
    1,
  );
const flood = (data: BattleData, ...hexes: string[]) => {
  for (const [kind, listed] of Object.entries(data.map.terrain))
    Object.assign(data.map.terrain, { [kind]: listed.filter((hex) => !hexes.includes(hex)) });
  data.map.terrain.pond = [...(data.map.terrain.pond ?? []), ...hexes];
};
const { grid } = standardBattle();
const around = (hex: string): string[] =>
  grid
    .within(grid.parse(hex), 1)
    .map((each) => grid.name(each))
    .filter((each) => each !== hex);
const arrive = (scenario: ScenarioData, hex: string, turn = 4) => {
  delete scenario.setup[LIGNE];
  scenario.arrivals.push({ turn, hex, counters: [LIGNE] });
};

// prettier-ignore
const CASES: [code: Fault['code'], what: string, spoil: Spoil, ...ways: WayOut[]][] = [
  ['twice', 'a hex’s terrain', (d) => d.map.terrain.village!.push(d.map.terrain.woods![0]), mend],
  ['twice', 'a hex’s level', (d) => Object.values(d.map.elevation)[0].push(Object.values(d.map.elevation)[1][0]), mend],
  ['twice', 'a counter’s id', (d) => d.units.push(unit(d)), mend, removing],
  ['twice', 'a formation’s id', (d) => d.formations.push(d.formations[0]), mend, removing],
  ['oneDispatch', 'a turn has two', (d) => d.dispatches!.push({ turn: 3, text: 'Again' }), mend],
  ['unknownScenario', 'a briefing’s', (d) => (d.briefings!.lost = { story: 'Lost' }), mend],
  ['twice', 'a scenario’s id', (d, s) => d.scenarios.push(s), mend],
  ['twice', 'set up and arriving', (_, s) => s.arrivals.push({ turn: 4, hex: '2712', counters: [LIGNE] }), mend, typing('2512')],
  ['twice', 'an objective', (_, s) => s.victory.objectives.push(s.victory.objectives[0]), removing],
  ['twice', 'a special marker', (_, s) => s.specialMarkers.push(s.specialMarkers[0]), removing],
  ['unknownCounter', 'a deleted unit', (d) => remove(d.units, LIGNE), mend],
  ['unknownCounter', 'a deleted commander', (d) => remove(d.commanders, 'wellington'), mend],
  ['unknownCounter', 'a changed id', (d) => (unit(d).id = 'foy-92-ligne'), mend],
  ['unknownCounter', 'a stranger', (_, s) => s.arrivals.push({ turn: 4, hex: '2712', counters: ['grouchy'] }), mend],
  ['unknownUnit', 'ordered at the start', (_, s) => s.orderedAtStart.push('ney'), mend],
  ['unknownFormation', 'of a unit', (d) => (unit(d).formation = 'girard'), typing('Foy')],
  ['unknownFormation', 'deleted', (d) => remove(d.formations, 'foy'), mend],
  ['unknownFormation', 'with markers', (_, s) => (s.markersFromTurn.girard = [3, 3]), mend, typing('')],
  ['unknownFormation', 'in reserve', (_, s) => (s.reserves.girard = [{ fromTurn: 3, points: 1 }]), mend, removing],
  ['unknownFormation', 'in line', (_, s) => s.entryOrder.push(['girard', 'foy']), mend, removing],
  ['unknownDivision', 'a stranger', (d) => (d.formations[0].division = 'reille'), typing('')],
  ['unknownDivision', 'deleted', (d) => remove(d.divisions, 'picton'), mend],
  ['unknownMarker', 'deleted', (d) => remove(d.specialMarkers, 'orange'), mend],
  ['unknownMarker', 'a stranger', (_, s) => (s.specialMarkers[0].marker = 'grouchy'), typing('Ney'), removing],
  ['unknownNationality', 'of a marker', (d) => Object.assign(d.specialMarkers.at(-1)!, { nationalities: ['swiss'] }), inProfile({ nationalities: ['british'] })],
  ['unknownNationality', 'in a chart', (d) => d.charts.stacking.mixedNationalities.push('swiss'), typing('')],
  ['notInDivision', '', (d) => (d.divisions[0].mayPrecede = ['foy']), typing('')],
  ['offMap', 'terrain', (d) => d.map.terrain.woods!.push('9090'), mend],
  ['offMap', 'a level', (d) => Object.values(d.map.elevation)[0].push('9090'), mend],
  ['offMap', 'a place', (d) => (d.map.places[0].hex = '9090'), mend],
  ['offMap', 'a road', (d) => d.map.roads[0].hexes.push('9090'), mend],
  ['offMap', 'a stream', (d) => d.map.streams[0].hexsides.push(['0101', '0000']), mend],
  ['offMap', 'a set-up', (_, s) => (s.setup[LIGNE] = '9090'), typing('2512')],
  ['offMap', 'an entry', (_, s) => arrive(s, '9090'), typing('2712')],
  ['offMap', 'an objective', (_, s) => (s.victory.objectives[0].hex = '9090'), typing('912'), removing],
  ['brokenRoad', 'a gap', (d) => d.map.roads[0].hexes.splice(3, 2), mend],
  ['brokenRoad', 'a hex twice', (d) => d.map.roads[0].hexes.unshift(d.map.roads[0].hexes[0]), mend],
  ['notHexside', '', (d) => d.map.streams[0].hexsides.push(['0101', '0909']), mend],
  ['needsRange', '', (d) => delete guns(d).range, typing('4')],
  ['needsEngagement', '', (d) => delete unit(d).disordered.engagement, typing('1')],
  ['oneCommander', '', (d) => (d.commanders[1].side = d.commanders[0].side), typing('allied'), removing],
  ['sameEdge', '', (d) => (d.sides.allied.edge = 'south'), mend],
  ['mixedDivision', 'empty', (d) => d.divisions.push({ id: 'reille', name: 'Reille', initiative: 3 }), removing],
  ['mixedDivision', 'of both sides', (d) => (d.formations[0].division = 'picton'), removing],
  ['outOfOrder', 'ratios', (d) => d.charts.shock.ratios.reverse(), mend],
  ['outOfOrder', 'ranges', (d) => d.charts.fire.ranges.push({ from: 3, modifier: -1 }), mend],
  ['outOfOrder', 'a range twice', (d) => d.charts.fire.ranges.push(d.charts.fire.ranges.at(-1)!), removing],
  ['outOfOrder', 'bands', (d) => (d.charts.fire.bands.loss = -9), typing('30')],
  ['outOfOrder', 'prices', (_, s) => (s.reserves.lheritier[2].fromTurn = 1), mend, typing('6')],
  ['noCharge', '', (d) => Object.assign(d.charts.charge, { minDistance: 3, maxDistance: 2 }), typing('4')],
  ['endsEarly', '', (_, s) => (s.lastTurn = 2), typing('9')],
  ['notOnEdge', '', (_, s) => arrive(s, '1010'), typing('2712')],
  ['columnOffMap', '', (_, s) => (s.bans[0].column = 90), typing('5'), removing],
  ['bothSides', '', (_, s) => (s.setup['bijlandt-7e-ligne-belge'] = s.setup[LIGNE]), typing('1212')],
  ['hexsideTwice', '', (d) => d.map.streams.push({ name: 'R', kind: 'ravine', hexsides: [d.map.streams.find(({ kind }) => kind === 'stream')!.hexsides[0]] }), mend],
  ['noRatios', '', (d) => (d.charts.shock.ratios = []), mend],
  ['ratioGap', '', (d) => (d.charts.shock.ratios.at(-1)!.modifier = -9), removing],
  ['strongerDisordered', '', (d) => (unit(d).disordered.strength = 20), typing('2')],
  ['impassableSetUp', '', (d, s) => flood(d, (s.setup[LIGNE] = '2020')), typing('2512')],
  ['impassableEntry', '', (d, s) => [arrive(s, '2020'), flood(d, '2020')], typing('2712')],
  ['costlyEntry', 'the last of a column', (d, s) => {
    s.arrivals.at(-1)!.hex = '2020';
    unit(d, 'byng-art-adye').goodOrder.movement = 1;
    d.charts.terrain.clear.guns = 2;
  }, typing('112')],
  ['walledIn', '', (d, s) => [arrive(s, '2020'), flood(d, ...around('2020'))], typing('2712')],
  ['overstacked', '', (_, s) => [LIGNE, 'foy-93e-ligne', 'foy-4e-leger'].map((id) => (s.setup[id] = '2020')), typing('2019')],
  ['commanderAmongEnemies', '', (_, s) => (s.setup.ney = s.setup['bijlandt-7e-ligne-belge']), typing('2512')],
  ['neverEnters', '', (d) => d.units.push({ ...unit(d), id: 'sapeurs' }), typing('2020')],
  ['leftOut', '', (_, s) => delete s.setup[LIGNE], typing('2512')],
  ['arrivesLate', '', (_, s) => arrive(s, '2712', 20), typing('4')],
  ['noMarkers', 'none', (_, s) => delete s.markersFromTurn.foy, mend, typing('3')],
  ['noMarkers', 'too late', (_, s) => (s.markersFromTurn.foy = [20, 20]), mend, typing('3')],
  ['unusedFormation', '', (d) => {
    d.formations.push({ ...d.formations[0], id: 'girard' });
    d.units.push({ ...unit(d), id: 'sapeurs', formation: 'girard' });
  }, typing('2020')],
  ['emptySide', '', (d, s) => (d.scenarios[0] = emptied(s)), onScenarios((d) =>
    d.scenarios.with(0, withCounterStarts(d, d.scenarios[0], new Map([[LIGNE, { hex: '2512' }], ['byng-art-adye', { hex: '0112' }]]))))],
  ['badEntryOrder', '', (_, s) => s.entryOrder.push(['foy', 'byng']), typing('Bachelu'), removing],
  ['unreachable', '', (d, s) => flood(d, (s.victory.objectives[0].hex = '2020')), typing('912', 'hex'), removing],
  ['noRanges', '', (d) => (d.charts.fire.ranges = []), mend],
  ['unusedRange', '', (d) => (unit(d).range = 3), typing('')],
  ['unusedEngagement', '', (d) => (guns(d).goodOrder.engagement = 3), typing('')],
  ['nearNationality', '', (d) => (d.formations[0].nationality = 'frenhc'), typing('french')],
  ['beforeMarkers', '', (_, s) => (s.arrivals.at(-1)!.turn = 4), mend, typing('4')],
  ['idleTurns', '', (_, s) => (s.firstTurn = 1), mend, typing('3')],
  ['unknownFormation', 'of a marker', (d) => (d.specialMarkers[0].formations = ['girard']), inProfile({ formations: undefined })],
  ['unknownFormation', 'one of a marker’s', (d) => (d.specialMarkers[0].formations = ['foy', 'girard']), mend],
  ['kindNeeds', '', (d) => delete d.specialMarkers[0].units, inProfile({ units: 4 }), inProfile({ fire: false })],
  ['salvoUnits', '', (d) => (d.specialMarkers[3].units = 5), inProfile({ units: 4 })],
  ['cannotShock', '', (d) => (d.specialMarkers[0].shock = false), inProfile({ mustShock: false }), inProfile({ shock: true })],
  ['nothingAllowed', '', (d) => (d.specialMarkers[1].movement = 'none'), inProfile({ movement: 'reduced' })],
  ['nobodyActs', '', (d) => (d.specialMarkers[2].side = 'french'), typing('allied', 'side')],
  ['idleFormation', '', (d) => (d.specialMarkers[0].formations = ['foy', 'byng']), inProfile({ formations: ['foy'] })],
  ['noProfile', '', (d) => (d.specialMarkers[1] = { id: 'charge', name: 'Charge', side: 'french' }), inProfile({ arms: ['cavalry'] })],
  ['ofOtherKind', '', (d) => (d.specialMarkers[0].kind = 'charge'), mend],
  ['unusedInSalvo', '', (d) => (d.specialMarkers[3].initiative = 4), mend],
  ['onlyForSalvo', '', (d) => (d.specialMarkers[0].modifier = 1), mend],
  ['tooLarge', '', (d, s) => {
    const bans = Array.from({ length: 2000 }, () => s.bans[0]);
    d.scenarios.push(...Array.from({ length: 30 }, (_, i) => ({ ...s, id: `S${i}`, bans })));
  }, onScenarios((d) => d.scenarios.slice(0, 2))],
  ['more', 'ends with the faults that are listed', (d) => d.map.terrain.woods!.push(...Array.from({ length: 600 }, (_, i) => String(9000 + i))),
    (d) => mend(d, checkBattle(d).faults[0])],
];

test('every fault that a draft can hold has a case here', () => {
  // Those listed before `twice` are of files and of malformed values, which never become a draft.
  const held = ['tooLarge', ...FAULT_CODES.slice(FAULT_CODES.indexOf('twice'))];
  expect(new Set(CASES.map(([code]) => code))).toEqual(new Set(held));
});

test.each(CASES)('%s has a way out on screen: %s', (code, _, spoil, ...ways) => {
  const data = structuredClone(standard);
  spoil(data, data.scenarios[0]);
  const alike = (battle: BattleData): Fault[] =>
    checkBattle(battle).faults.filter((fault) => fault.code === code);
  expect(battleSchema.safeParse(data).success).toBe(true);
  const [fault] = alike(data);
  expect(fault).toBeDefined();
  const untouched = JSON.stringify(data);
  for (const way of ways) {
    const mended = way(data, fault);
    expect(mended).not.toEqual([]);
    for (const battle of mended) {
      expect(battleSchema.safeParse(battle).success).toBe(true);
      expect(alike(battle)).toEqual([]);
    }
  }
  expect(JSON.stringify(data), 'undo needs the old battle as it was').toBe(untouched);
});

test.each([
  ['units', LIGNE],
  ['units', 'bijlandt-7e-ligne-belge'],
  ['units', 'byng-art-adye'],
  ['commanders', 'wellington'],
] as const)('with a row of the %s deleted, one click restores %s or leaves it out', (list, id) => {
  const data = { ...standard, [list]: standard[list].filter((each) => each.id !== id) };
  const [restored, leftOut, ...others] = mend(data, checkBattle(data).faults[0]);
  expect([restored, others]).toEqual([standard, []]);
  expect(checkBattle(leftOut).faults).toEqual([]);
});

test('with several rows deleted, one click leaves them all out', () => {
  const data = { ...standard, units: standard.units.filter(({ formation }) => formation !== 'foy') };
  expect(checkBattle(mend(data, checkBattle(data).faults[0]).at(-1)).faults).toEqual([]);
});

test('removing one of two rows with the same id leaves the counter in its scenarios', () => {
  const data = { ...standard, units: [...standard.units, unit(standard)] };
  expect(withoutRows(battleForms(text, data).units, data, new Set([standard.units.length]))).toEqual(
    standard,
  );
});

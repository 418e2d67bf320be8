import { expect, test } from 'vitest';
import { checkBattle, standardBattle, type BattleData } from '../../src/battle/index.ts';
import { createText } from '../../src/text/index.ts';
import { withCounterStarts, type CounterStart } from '../../src/web/editor/edits/counter-starts.ts';
import { withMarkersFollowing } from '../../src/web/editor/edits/markers.ts';
import { scenarioForms } from '../../src/web/editor/scenario/forms.ts';
import type { PartName } from '../../src/web/editor/scenario/parts.ts';
import { paste } from '../../src/web/editor/tables/paste.ts';
import { withRows } from '../../src/web/editor/tables/table-form.ts';

const { data: standard } = standardBattle();
const text = createText('en');
const unitsOf = (formation: string): string[] =>
  standard.units.filter((unit) => unit.formation === formation).map(({ id }) => id);
const markersOf = (data: BattleData, formation: string) => data.scenarios[0].markersFromTurn[formation];

function pasted(data: BattleData, part: PartName, clipboard: string, scenario = 0): BattleData {
  const sheet = scenarioForms(text, data, scenario)[part];
  const result = paste(text, sheet, sheet.table.rowsOf(data), { row: 0, column: 'id' }, clipboard);
  if ('faults' in result) throw new Error(result.faults.join());
  return withMarkersFollowing(data, withRows(sheet, data, result.rows)).data;
}

function putDown(data: BattleData, ids: string[], station: CounterStart | null): BattleData {
  const scenario = withCounterStarts(data, data.scenarios[0], new Map(ids.map((id) => [id, station])));
  return withMarkersFollowing(data, { ...data, scenarios: data.scenarios.with(0, scenario) }).data;
}

const WAYS: Record<string, (data: BattleData, ids: string[], turn: number) => BattleData> = {
  'one counter at a time': (data, ids, turn) =>
    ids.reduce((built, id) => pasted(built, 'stations', `id\tturn\n${id}\t${turn}`), data),
  'one paste': (data, ids, turn) =>
    pasted(data, 'stations', ['id\tturn', ...ids.map((id) => `${id}\t${turn}`)].join('\n')),
  'the tray': (data, ids, turn) => putDown(data, ids, { hex: '0112', turn }),
};
const arriving = (data: BattleData, formation: string, turn: number): BattleData =>
  WAYS['one paste'](data, unitsOf(formation), turn);
const starting = (data: BattleData, turn: number, scenario = 0): BattleData =>
  pasted(data, 'terms', `setting\tvalue\nfirstTurn\t${turn}`, scenario);

test.each(Object.entries(WAYS))('markers follow an arrival, there and back, by %s', (_, move) => {
  const early = move(standard, unitsOf('byng'), 4);
  expect(early.scenarios[0].markersFromTurn).toEqual({
    ...standard.scenarios[0].markersFromTurn,
    byng: [4, 5],
  });
  expect(early.scenarios[1]).toEqual(standard.scenarios[1]);
  expect(checkBattle(early).faults).toEqual([]);
  expect(markersOf(move(early, unitsOf('byng'), 8), 'byng')).toEqual([8, 9]);
});

test('markers follow the first turn, with the special ones that were there from the start', () => {
  const early = starting(standard, 1);
  expect(early.scenarios[0].markersFromTurn).toMatchObject({ foy: [1, 1], weimar: [1, 1], jerome: [4, 5] });
  expect(early.scenarios[0].specialMarkers.map(({ fromTurn }) => fromTurn)).toEqual([6, 6, 1, 1]);
  expect(checkBattle(early).faults).toEqual([]);
});

test.each([0, 1])(
  'any first turn of scenario %i leaves nobody without markers, and can be taken back',
  (index) => {
    for (const turn of [1, 2, 3, 4, 5]) {
      const moved = starting(standard, turn, index);
      expect(checkBattle(moved).faults).toEqual([]);
      expect(starting(moved, standard.scenarios[index].firstTurn, index)).toEqual(standard);
    }
  },
);

test('a reserve’s prices go with its markers', () => {
  expect(arriving(standard, 'lef-desn', 6).scenarios[0]).toMatchObject({
    markersFromTurn: { 'lef-desn': [6, 7] },
    reserves: { 'lef-desn': [{ fromTurn: 6, points: 4 }, { fromTurn: 7 }, { fromTurn: 8 }] },
  });
});

test('a formation that is set up instead has both markers at once, and the reverse', () => {
  expect(markersOf(putDown(standard, unitsOf('byng'), { hex: '0212' }), 'byng')).toEqual([3, 3]);
  expect(markersOf(putDown(standard, unitsOf('foy'), { hex: '2712', turn: 5 }), 'foy')).toEqual([5, 6]);
});

test('markers follow a counter that changes formation', () => {
  const units = standard.units.map((unit) =>
    unit.id === 'bijlandt-7e-ligne-belge' ? { ...unit, formation: 'byng' } : unit,
  );
  const { data, moved } = withMarkersFollowing(standard, { ...standard, units });
  expect([markersOf(data, 'byng'), moved[0]]).toEqual([[3, 3], { id: 'byng', turns: [3, 3] }]);
});

test.each([
  ['a delay is kept', '9\t9', 4, [5, 5]],
  ['a gap is kept', '8\t11', 4, [4, 7]],
  ['markers that were moved first stay', '4\t6', 4, [4, 6]],
  ['markers that were moved first stay, when later', '9\t9', 9, [9, 9]],
  ['early markers stay while they are in time', '3\t3', 5, [3, 3]],
  ['early markers move when they would be late', '6\t7', 4, [4, 5]],
])('with markers of the author’s own, %s', (_, markers, turn, wanted) => {
  const own = pasted(standard, 'markers', `formation\tfirstMarker\tsecondMarker\nbyng\t${markers}`);
  expect(markersOf(arriving(own, 'byng', turn), 'byng')).toEqual(wanted);
});

test('a delay never takes the first marker past the end', () => {
  const own = pasted(standard, 'markers', 'formation\tfirstMarker\tsecondMarker\nkempt\t7\t8');
  expect(markersOf(arriving(own, 'kempt', 8), 'kempt')).toEqual([9, 10]);
});

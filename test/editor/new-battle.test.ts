import { describe, expect, test } from 'vitest';
import { blankBattle, idAfterEdit, idOfName } from '../../src/battle/blank.ts';
import {
  checkBattle,
  differencesOf,
  isDerived,
  isEditedCopy,
  shownStandingOf,
  type BattleData,
} from '../../src/battle/index.ts';
import { describeDifference } from '../../src/text/index.ts';
import { withArmy, withEdge } from '../../src/web/editor/edits/armies.ts';
import { inScenarios, withCounterStarts } from '../../src/web/editor/edits/counter-starts.ts';
import { isUnfinished, stepsOf } from '../../src/web/editor/faults/making.ts';
import { scenarioForms } from '../../src/web/editor/scenario/forms.ts';
import { battleForms } from '../../src/web/editor/tables/battle-forms.ts';
import { paste } from '../../src/web/editor/tables/paste.ts';
import { newRow, withoutRows, withRows, type TableForm } from '../../src/web/editor/tables/table-form.ts';
import { edited, leavesOf, TEXTS } from '../battle/edits.ts';
import { STANDARD } from '../support/field.ts';

const standard = STANDARD.data;
const text = TEXTS.en;
const blank = blankBattle(standard, {
  name: 'Freeman’s Farm',
  rows: 9,
  columns: 8,
  turns: 5,
  turnOneHour: 12,
});

function lines(data: BattleData, wording = text) {
  return differencesOf(standard, data).map((each) =>
    describeDifference(wording, each).replaceAll('\u00a0', ' '),
  );
}

function pasted(
  data: BattleData,
  sheet: TableForm,
  clipboard: string,
  row = 0,
  column = sheet.table.columns[sheet.idPrefix ? 1 : 0].name,
) {
  const result = paste(text, sheet, sheet.table.rowsOf(data), { row, column }, clipboard);
  if ('faults' in result) throw new Error(result.faults.join());
  return withRows(sheet, data, result.rows);
}

describe('an empty battle', () => {
  test('lacks only its armies, and the steps lead to a game', () => {
    const needed = (data: BattleData) =>
      stepsOf(data, 0).flatMap((step) =>
        step.isNeeded && !step.isDone ? [`${step.name} ${step.lacking}`] : [],
      );
    expect(checkBattle(blank).faults.map(({ code }) => code)).toEqual(['emptySide', 'emptySide']);
    expect(needed(blank)).toEqual(['formations french,allied', 'units french,allied', 'setUp french,allied']);

    // The second army is called what the first side's id says.
    let data = withArmy(withArmy(blank, 'french', { name: 'Hessians' }), 'allied', { name: 'French' });
    data = pasted(
      data,
      battleForms(text, data).formations,
      'Name\tSide\tNationality\tInitiative\nRall\tHessians\thessian\t4\nLauzun\tFrench\tfrench\t5',
    );
    expect(data.formations.map(({ side }) => side)).toEqual(['french', 'allied']);
    data = pasted(
      data,
      battleForms(text, data).units,
      'Lossberg\tRall\tinfantry\t5\t5\t5\t4\t\t3\t4\t4\t3\n',
    );
    expect(needed(data)).toEqual(['units allied', 'setUp french,allied']);
    data = pasted(
      data,
      battleForms(text, data).units,
      'Legion\tLauzun\tinfantry\t5\t5\t5\t4\t\t3\t4\t4\t3\n',
      1,
    );
    const moves = new Map(data.units.map(({ id }, i) => [id, { hex: ['0804', '0204'][i] }]));
    const placed = inScenarios(data, (scenario) => withCounterStarts(data, scenario, moves));
    expect([isUnfinished(data), isUnfinished(placed)]).toEqual([true, false]);
    expect(checkBattle(placed).faults).toEqual([]);
  });

  test('takes a pasted list into the row just added, and no counter from a name alone', () => {
    const { formations } = battleForms(text, blank);
    const into = (clipboard: string) =>
      paste(text, formations, [newRow(formations, [])], { row: 0, column: 'name' }, clipboard);
    expect(
      into('Name\tSide\tNationality\tInitiative\nPoor\tallied\trebel\t4\nMorgan\tallied\trebel\t6'),
    ).toMatchObject({
      rows: [
        { id: 'formation-1', name: 'Poor' },
        { id: 'formation-2', name: 'Morgan' },
      ],
      remarks: ['2 rows are new to the table. (Poor, Morgan)'],
    });
    expect(into('Name\tInitiative\nPoor\t4')).toEqual({
      faults: [expect.stringMatching(/also needs: Side, Nationality/)],
    });
  });

  test('differs only in being another battle, and in the charts that its author changes', () => {
    const another = expect.stringContaining('“Freeman’s Farm” has a map, counters and scenarios of its own');
    expect(lines(blank)).toEqual([another]);
    // An invitation compares under the standard battle's id.
    expect(lines({ ...blank, id: standard.id })).toEqual([another]);
    const own = structuredClone(blank);
    own.charts.shock.rear = 5;
    expect(lines(own)).toEqual([another, 'Shock: every attacker in the rear: 2 → 5']);
    expect(isEditedCopy(standard, own)).toBe(false);
  });

  test('has no value that is printed or edited, whatever it claims', () => {
    const claiming = { ...blank, standings: standard.standings };
    const shown = leavesOf(blank).map((path) => shownStandingOf(standard, claiming, path.join('.')));
    expect(new Set(shown)).toEqual(new Set(['reconstructed', 'series', 'parent']));
    expect(Object.values(blank.standings)).not.toContain('printed');
  });

  test('keeps its armies’ names when they change edges', () => {
    expect(withEdge(withArmy(blank, 'allied', { name: 'Rebels' }), 'french', 'north').sides).toStrictEqual({
      french: { edge: 'north' },
      allied: { edge: 'south', name: 'Rebels' },
    });
  });
});

describe('an id', () => {
  test.each([
    ['Freeman’s Farm', 'freemans-farm'],
    [' Écœurés à Valmy, 1792 ! ', 'ecoeures-a-valmy-1792'],
    ['Quatre Bras', 'my-quatre-bras'],
    ['Бородино', 'battle'],
    ['a '.repeat(100), 'a-'.repeat(24) + 'a'],
  ])('of “%s” is %s', (name, id) => expect(idOfName(standard, name)).toBe(id));

  test('follows a new name, and a copy is still a copy under it', () => {
    const copy = edited(
      (data) => ((data.id = 'quatre-bras-0a1b2c3d'), (data.units[0].goodOrder.strength = 9)),
    );
    const after = (before: BattleData, change: Partial<BattleData>) =>
      idAfterEdit(standard, before, { ...before, ...change });
    expect(after(blank, { name: 'Bemis Heights' })).toBe('bemis-heights');
    expect(after(blank, { turnOneHour: 3 })).toBeNull();
    expect(after(copy, { name: 'Quatre-Bras, corrected' })).toBeNull();
    expect(after(copy, { name: 'Ligny' })).toBe('ligny');
    expect(after({ ...copy, name: 'Ligny' }, { turnOneHour: 3 })).toBeNull();
    expect(after({ ...copy, name: 'Ligny' }, { units: [], map: blank.map })).toBe('ligny');
    const renamed = { ...copy, id: 'ligny', name: 'Ligny' };
    expect(isDerived(standard, renamed)).toBe(true);
    expect(lines(renamed)).toContain('2e léger (Bachelu) › good order › strength: 12 → 9');
  });
});

describe('a table pasted whole', () => {
  const { ratios, ranges } = battleForms(text, standard);
  const FOUR = '3\t1\t2\n2\t1\t1\n1\t1\t0\n1\t2\t-1\n';

  test.each([
    [FOUR, 0],
    [`Attaque\tDéfense\tModificateur\n${FOUR}`, 5],
  ])('leaves no old row: %j from row %i', (clipboard, row) => {
    const data = pasted(standard, ratios, clipboard, row);
    expect(data.charts.shock.ratios.map(({ modifier }) => modifier)).toEqual([2, 1, 0, -1]);
    expect(checkBattle(data).faults).toEqual([]);
  });

  test('is told row by row', () => {
    const data = pasted(pasted(standard, ratios, FOUR), ranges, 'From\tModifier\n1\t1');
    expect(lines(data)).toEqual([
      'Fire from 1 hex: added (+1)',
      'Fire from 5 hexes: removed (−2)',
      'Shock at 3 to 1: +3 → +2',
      'Shock at 2 to 1: +2 → +1',
      'Shock at 1 to 2: −2 → −1',
      'Shock at 4 to 1: removed (+4)',
      'Shock at 3 to 2: removed (+1)',
      'Shock at 2 to 3: removed (−1)',
      'Shock at 1 to 3: removed (−3)',
    ]);
    expect(lines(data, TEXTS.fr)).toContain('Choc à 3 contre 1 : +3 → +2');
    expect(lines(edited(({ charts }) => charts.shock.ratios.reverse()))).toEqual([
      expect.stringContaining('another order'),
    ]);
  });

  test('may be a scenario’s list', () => {
    const { objectives } = scenarioForms(text, standard, 0);
    const data = pasted(standard, objectives, '912\t1\t1\tallied\n1010\t2\t2\tallied');
    expect(data.scenarios[0].victory.objectives.map(({ hex }) => hex)).toEqual(['0912', '1010']);
  });

  test.each([
    ['5\t1\t4\n', 0, 'attack'],
    ['3\t1\t3\n2\t1\t2\n', 1, 'attack'],
    ['4\n3\n', 0, 'modifier'],
  ])('is not a correction: %j from row %i', (clipboard, row, column) => {
    expect(pasted(standard, ratios, clipboard, row, column).charts.shock.ratios).toHaveLength(8);
  });
});

test('many rows are removed as each would be alone, in every table', () => {
  const formsOf = (data: BattleData) =>
    [battleForms(text, data), scenarioForms(text, data, 0)].flatMap((forms) =>
      Object.values<TableForm>(forms),
    );
  formsOf(standard).forEach((sheet, i) => {
    if (sheet.table.keys && !sheet.clearedBy) return;
    const places = [...sheet.table.rowsOf(standard).keys()].filter((place) => place % 3 !== 1);
    const oneByOne = places.reduceRight(
      (data, place) => withoutRows(formsOf(data)[i], data, new Set([place])),
      standard,
    );
    expect(withoutRows(sheet, standard, new Set(places)), sheet.title).toEqual(oneByOne);
  });
  const none = withoutRows(battleForms(text, standard).units, standard, new Set(standard.units.keys()));
  expect(JSON.stringify(none.scenarios)).not.toMatch(/bachelu|foy/);
});

import { describe, expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import {
  formsOf,
  isSameGame,
  openSave,
  printSave,
  writeSave,
  type NamedAction,
} from '../../src/record/index.ts';
import { copyGame, decisionOf, NO_ORDERS, PASS, seedFrom } from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { battleFor, type Field } from '../support/field.ts';
import { newTable } from '../support/games.ts';

const LIGNE = 'foy-92e-ligne';
const LANCERS = 'pire-5e-lanciers';
const JAGERS = 'bijlandt-27-jagers-hollandais';

function act(table: Table, action: NamedAction, side: 0 | 1 = FRENCH) {
  expect(table.act(side, formsOf(table.record.game.battle).action.read(action))).toBeNull();
}

const step = (table: Table) => decisionOf(table.record.game)?.kind;

/** A table at the first prompt of the first counter's formation, which is ordered. */
function tableAt(field: Field) {
  const battle = battleFor(field);
  const table = Table.start(battle, battle.scenarios[0], seedFrom('table'));
  const [first] = Object.keys(field.counters);
  const orders = { type: 'orders', reserves: [], specials: [], pair: null } as const;
  for (const side of [FRENCH, ALLIED] as const) table.act(side, PASS);
  act(table, { ...orders, groups: [first] });
  act(table, { ...orders, groups: [] }, ALLIED);
  if (step(table) === 'pick') act(table, { type: 'pick', marker: first.split('-')[0] });
  return table;
}

describe('undo', () => {
  test('takes back one gesture at a time, exactly, as far as the draw', () => {
    const table = tableAt({ counters: { [LIGNE]: '2012', 'foy-93e-ligne': '2013', [JAGERS]: '1212' } });
    const start = copyGame(table.record.game);
    const events = table.events(FRENCH);
    expect(table.undoer).toBeNull();
    act(table, { type: 'move', units: [LIGNE], to: '1812', facing: 'NE' });
    const between = copyGame(table.record.game);
    act(table, { type: 'square', hex: '2013' });

    expect(table.undo(ALLIED)).toBe(false);
    expect([table.undo(FRENCH), isSameGame(table.record.game, between)]).toEqual([true, true]);
    expect([table.undo(FRENCH), isSameGame(table.record.game, start)]).toEqual([true, true]);
    expect(table.undo(FRENCH)).toBe(false);
    expect(table.events(FRENCH)).toEqual(events);
  });

  test('lets a gesture be played in place of the last one, and never on top of it', () => {
    const table = tableAt({ counters: { [LIGNE]: '2012', [JAGERS]: '1212' } });
    const { battle } = table.record.game;
    const moveTo = (to: string) =>
      formsOf(battle).action.read({ type: 'move', units: [LIGNE], to, facing: 'N' });
    const where = () => battle.grid.name(table.record.game.position.hex[battle.unitById.get(LIGNE)!]);

    expect([table.redo(FRENCH, moveTo('1912'))?.reason, where()]).toEqual(['undoClosed', '2012']);
    table.act(FRENCH, moveTo('1912'));
    expect([table.redo(FRENCH, moveTo('0101'))?.reason, where()]).toEqual(['tooFar', '1912']);
    expect([table.redo(FRENCH, moveTo('1812')), where()]).toEqual([null, '1812']);
    expect([table.undo(FRENCH), where(), table.undoer]).toEqual([true, '2012', null]);
  });

  test('closes on a roll', () => {
    const table = tableAt({ counters: { [LIGNE]: '1412', [JAGERS]: '1212' } });
    act(table, { type: 'move', units: [LIGNE], to: '1312', facing: 'N' });
    expect(table.undoer).toBe(FRENCH);
    act(table, { type: 'shock', units: [LIGNE], target: '1212' });
    expect(table.undoer).toBeNull();
  });

  test("closes on the enemy's decision, and on sealing orders", () => {
    const table = newTable('undo');
    table.act(FRENCH, PASS);
    expect(table.undoer).toBe(FRENCH);
    table.act(ALLIED, PASS);
    expect([table.undo(FRENCH), table.undo(ALLIED), table.record.checkpoints]).toEqual([false, true, []]);
    expect(table.undoer).toBeNull();
    table.act(ALLIED, PASS);
    table.act(FRENCH, { type: 'orders', ...NO_ORDERS });
    expect(table.undoer).toBeNull();
  });

  test('reaches back into the set-up after the game is saved and opened', () => {
    const table = newTable('undo');
    for (const side of [FRENCH, ALLIED] as const) table.act(side, PASS);
    const reopened = Table.resume(openSave(printSave(writeSave(table.record))));
    expect([reopened.undo(ALLIED), step(reopened)]).toEqual([true, 'deploy']);
  });

  test('is still open after the game is saved and opened', () => {
    const table = tableAt({ counters: { [LIGNE]: '2012', [JAGERS]: '1212' } });
    const start = copyGame(table.record.game);
    act(table, { type: 'move', units: [LIGNE], to: '1812', facing: 'N' });
    const reopened = Table.resume(openSave(printSave(writeSave(table.record))));
    expect([reopened.undo(FRENCH), isSameGame(reopened.record.game, start)]).toEqual([true, true]);
  });
});

describe('a step with one answer', () => {
  test('plays itself, and is undone with the gesture before it', () => {
    const table = tableAt({ counters: { [LIGNE]: '1412', [JAGERS]: '1212' } });
    act(table, { type: 'move', units: [LIGNE], to: '1312', facing: 'N' });
    expect(step(table)).toBe('combat');
    table.undo(FRENCH);
    expect(step(table)).toBe('move');
  });

  test('waits if it would make the last move final', () => {
    const table = tableAt({ counters: { [LIGNE]: '2012', [JAGERS]: '1212' } });
    act(table, { type: 'move', units: [LIGNE], to: '1812', facing: 'N' });
    expect([step(table), table.undoer]).toEqual(['move', FRENCH]);
  });

  test.each(['ask', 'always', 'never'] as const)(
    'waits after the last charge, whatever the defender’s standing order: %s',
    (square) => {
      const table = tableAt({ counters: { [LANCERS]: '1512', [JAGERS]: '1212' } });
      table.standingOrders[ALLIED] = { formations: { bijlandt: { square } }, units: {} };
      const before = table.events(null).length;
      act(table, { type: 'charge', units: [LANCERS], target: '1212', to: '1312', facing: 'N' });
      const since = table.events(null).slice(before);
      expect([step(table), table.undoer, since.map(({ type }) => type)]).toEqual([
        'combat',
        FRENCH,
        ['charge', 'moved'],
      ]);
    },
  );

  test('strikes a lone charge as soon as movement is ended', () => {
    const table = tableAt({ counters: { [LANCERS]: '1512', 'pire-6e-lanciers': '1712', [JAGERS]: '1212' } });
    act(table, { type: 'charge', units: [LANCERS], target: '1212', to: '1312', facing: 'N' });
    table.act(FRENCH, PASS);
    expect(step(table)).toBe('square');
  });
});

describe('ending an activation', () => {
  test('passes all its steps in one gesture', () => {
    const table = tableAt({ counters: { [LIGNE]: '1312', 'foy-art-tacon': '1313', [JAGERS]: '1212' } });
    const { played } = table.record.game.play;
    expect(step(table)).toBe('fire');
    expect(table.endActivation(FRENCH)).toBeNull();
    expect(table.record.game.play.played).toHaveLength(played.length + 1);
  });

  test('stops at a duty, and says which', () => {
    const table = tableAt({
      counters: { 'foy-art-tacon': '1411', [JAGERS]: '1212' },
      scenario: { arrivals: [{ turn: 6, hex: '2712', counters: [LIGNE] }] },
    });
    expect(table.endActivation(FRENCH)).toBeNull();
    expect(step(table)).toBe('move');
    expect(table.endActivation(FRENCH)).toEqual({ reason: 'mustEnter', rule: '5.2' });
  });
});

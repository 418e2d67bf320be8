import { describe, expect, test } from 'vitest';
import { FRENCH } from '../../src/battle/index.ts';
import {
  branchRecord,
  isSameGame,
  openSave,
  printSave,
  turnStartOf,
  verifyRecord,
  writeSave,
  type GameRecord,
} from '../../src/record/index.ts';
import { isOver, legalActions, seedFrom } from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { battleFor } from '../support/field.ts';
import { newTable, playUntil } from '../support/games.ts';

const { record } = playUntil(newTable('trunk'), 'trunk');
const textOf = (each: GameRecord) => printSave(writeSave(each));
const TEXT = textOf(record);
const FRESH = seedFrom('fresh');

const fifthTurn = record.checkpoints[4].after;
/** Between two moves of one side, where the first could be undone in the original. */
const betweenMoves = record.entries.findIndex(
  ({ action }, index) =>
    index > fifthTurn + 20 &&
    action.type === 'move' &&
    record.entries[index - 1].action.type === 'move' &&
    record.entries[index - 1].events.every(({ type }) => type === 'moved'),
);

const branch = (from: GameRecord, after: number, seed = FRESH) =>
  Table.resume(branchRecord(from, after, seed)!);
const reopened = (table: Table) => Table.resume(openSave(textOf(table.record)));

describe('a branch', () => {
  test.each([
    ['before any action', 0],
    ['in the set-up', 1],
    ['at the start of the first turn', record.checkpoints[0].after],
    ['at the start of a later turn', fifthTurn],
    ['with one side sealed', fifthTurn + 1],
    ['between two moves', betweenMoves],
    ['before the last action', record.entries.length - 1],
  ])('made %s keeps the history, reopens, goes on identically and verifies', (_, after) => {
    const table = branch(record, after);
    expect(table.record.entries).toEqual(record.entries.slice(0, after));
    expect(table.record.game.chance).toMatchObject({ seed: FRESH, rolls: 0, draws: 0 });
    const copy = reopened(table);
    expect([table.undoer, copy.undoer, verifyRecord(copy.record)]).toEqual([null, null, null]);

    const until = table.record.game.position.turn + 2;
    const [one, other] = [table, copy].map(
      (each) => playUntil(each, 'onward', ({ position }) => position.turn === until).record,
    );
    expect(other.entries.slice(after)).toEqual(one.entries.slice(after));
    expect([other.entries.length > after, verifyRecord(other)]).toEqual([true, null]);
  });

  test('leaves the original as it was', () => {
    for (const after of [fifthTurn, betweenMoves]) playUntil(branch(record, after), 'onward');
    expect(textOf(record)).toBe(TEXT);
  });

  test('takes its dice and draws from its own seed', () => {
    const [a, b, again] = ['a', 'b', 'a'].map(
      (seed) => playUntil(branch(record, fifthTurn, seedFrom(seed)), 'onward').record.entries,
    );
    expect(again).toEqual(a);
    expect(b).not.toEqual(a);
  });

  test('undoes back to its start and no further, after a reload too', () => {
    const { side, action } = record.entries[betweenMoves];
    const table = branch(record, betweenMoves);
    const start = textOf(table.record);
    expect(table.act(side, action)).toBeNull();
    for (const each of [reopened(table), table]) {
      expect([each.undo(side), each.undo(side)]).toEqual([true, false]);
      expect(textOf(each.record)).toBe(start);
    }
  });

  test('made in the set-up undoes there after a reload', () => {
    const table = branch(record, 0);
    const face = [...legalActions(table.view(FRENCH), FRENCH)].find(({ type }) => type === 'face')!;
    table.act(FRENCH, face);
    const copy = reopened(table);
    expect([copy.undo(FRENCH), textOf(copy.record)]).toEqual([true, textOf(branch(record, 0).record)]);
  });

  test.each([
    ['earlier', -5, []],
    ['at the same point', 0, []],
    ['later in the turn', 25, [betweenMoves]],
    ['in a later turn', 200, [betweenMoves]],
  ])('can be branched again %s', (_, offset, kept) => {
    const first = openSave(textOf(playUntil(branch(record, betweenMoves), 'onward').record));
    const second = playUntil(reopened(branch(first, betweenMoves + offset, seedFrom('second'))), 'further');
    const saved = openSave(textOf(second.record));
    expect(saved.branches.map(({ after }) => after)).toEqual([...kept, betweenMoves + offset]);
    expect([verifyRecord(saved), isSameGame(saved.game, second.record.game)]).toEqual([null, true]);
  });

  test('is refused past an action that no longer plays as recorded, but not at the start of a turn', () => {
    const save = JSON.parse(TEXT);
    save.entries[betweenMoves - 1].action = { type: 'pick', marker: 'foy' };
    const outdated = openSave(JSON.stringify(save));
    expect(branchRecord(outdated, betweenMoves, FRESH)).toBeNull();
    expect(branchRecord(outdated, betweenMoves - 1, FRESH)).not.toBeNull();
    expect(branchRecord(outdated, outdated.checkpoints[5].after + 10, FRESH)).not.toBeNull();
    expect(turnStartOf(outdated, betweenMoves)!.after).toBe(fifthTurn);
    expect(isOver(playUntil(reopened(branch(outdated, fifthTurn)), 'onward').record.game)).toBe(true);
  });
});

test('a game with nobody to deploy has a checkpoint for its first turn, and branches from it', () => {
  const battle = battleFor({
    counters: {},
    turn: 8,
    scenario: { arrivals: [{ turn: 8, hex: '2712', counters: ['foy-92e-ligne'] }] },
  });
  const played = reopened(playUntil(Table.start(battle, battle.scenarios[0], FRESH), 'meeting')).record;
  expect(played.checkpoints.map(({ game }) => game.position.turn)).toEqual([8, 9]);
  expect(turnStartOf(played, 1)!.after).toBe(0);

  const onward = reopened(playUntil(reopened(branch(played, 0, seedFrom('other'))), 'onward')).record;
  expect([isOver(onward.game), verifyRecord(onward)]).toEqual([true, null]);
});

describe('the branches of a save', () => {
  const text = textOf(playUntil(branch(record, betweenMoves), 'onward').record);
  const withBranches = (branches: unknown) => JSON.stringify({ ...JSON.parse(text), branches });
  const own = { after: betweenMoves, seed: FRESH };

  test('are absent from an ordinary one', () => {
    expect([JSON.parse(TEXT).branches, JSON.parse(text).branches]).toEqual([undefined, [own]]);
  });

  test.each([
    ['struck out', undefined, 'checkpoints.5'],
    ['with another seed', [{ ...own, seed: seedFrom('other') }], 'checkpoints.5'],
    ['with no seed', [{ after: betweenMoves }], 'branches.0.seed'],
    ['past the last entry', [{ ...own, after: 5000 }], 'branches.0.after'],
    ['out of order', [own, own], 'branches.1.after'],
    ['not in a list', own, 'branches'],
  ])('are refused %s', (_, branches, where) => {
    expect(() => openSave(withBranches(branches))).toThrow(`inconsistent save: ${where}`);
  });

  test('fail to verify if moved', () => {
    expect(verifyRecord(openSave(withBranches([{ ...own, after: fifthTurn + 1 }])))?.cause).toBe('events');
  });
});

import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { actionSchema } from '../../src/record/forms/action.ts';
import { eventSchema } from '../../src/record/forms/event.ts';
import { codecsOf } from '../../src/record/forms/names.ts';
import { situationSchema } from '../../src/record/forms/situation.ts';
import {
  isSameGame,
  MAX_SAVE_BYTES,
  openSave,
  printSave,
  SaveError,
  verifyRecord,
  writeSave,
} from '../../src/record/index.ts';
import { decisionOf, isOver, type Game } from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { newTable, playUntil, tableWhere } from '../support/games.ts';

const at = (kind: string) => (game: Game) => decisionOf(game)?.kind === kind;

describe('a save', () => {
  test.each([
    ['before the first turn', at('deploy')],
    [
      'with one side sealed',
      (game: Game) => game.position.turn === 5 && game.play.sealed[0] && !game.play.sealed[1],
    ],
    ['in mid-charge', at('square')],
    ['in mid-recoil', at('recoil')],
    ['before a counter-shock', at('counterShock')],
    ['at the end', isOver],
  ])('made %s opens at the same prompt and goes on identically', (_, moment) => {
    const table = tableWhere(moment);
    const text = printSave(writeSave(table.record));
    const reopened = Table.resume(openSave(text));
    expect(printSave(writeSave(reopened.record))).toBe(text);
    const [one, other] = [table, reopened].map((each) => playUntil(each, 'onward').record);
    expect(other.entries).toEqual(one.entries);
    expect(verifyRecord(other)).toBeNull();
  });
});

const { record } = tableWhere((game) => game.position.turn === 5 && at('recoil')(game));
const TEXT = printSave(writeSave(record));

test('a save is written only if it is small enough to open', () => {
  const padded = (length: number) => ({ ...writeSave(record), note: 'x'.repeat(length) });
  const room = MAX_SAVE_BYTES - printSave(padded(0)).length;
  expect(isSameGame(openSave(printSave(padded(room))).game, record.game)).toBe(true);
  expect(() => printSave(padded(room + 1))).toThrow(new SaveError('tooLarge'));
});

function edited(edit: (save: ReturnType<typeof JSON.parse>) => void) {
  const save = JSON.parse(TEXT);
  edit(save);
  return JSON.stringify(save);
}

const sortKeys = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort())
    : value;

function faultOf(file: string | Uint8Array) {
  try {
    openSave(file);
  } catch (error) {
    if (error instanceof SaveError) return [error.fault, error.where].join(' ').trim();
    throw error;
  }
  return 'opened';
}

describe('a save that a text editor has saved again', () => {
  const pretty = JSON.stringify(JSON.parse(TEXT), null, '\t');

  test.each([
    ['with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
    ['indented, with CRLF', Buffer.from(pretty.replaceAll('\n', '\r\n'))],
    ['between blank lines', Buffer.from(`\n\n${TEXT}\n \n\u001a`)],
    ['as UTF-16', Buffer.from(`\ufeff${pretty}`, 'utf16le')],
    ['as UTF-16 with no mark', Buffer.from(pretty, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\ufeff${pretty}`, 'utf16le').swap16()],
    ['as Windows-1252', Buffer.from(pretty.replaceAll('’', '\x92'), 'latin1')],
    ['with its keys sorted', Buffer.from(JSON.stringify(JSON.parse(TEXT), sortKeys))],
  ])('opens %s', (_, file) => {
    const opened = openSave(file);
    expect(isSameGame(opened.game, record.game)).toBe(true);
    expect(opened.entries).toEqual(record.entries);
    expect(opened.game.battle.data).toEqual(record.game.battle.data);
  });
});

describe('a bad save', () => {
  const lastMove = record.entries.findLastIndex(({ events }) => events.some(({ type }) => type === 'moved'));

  test.each([
    ['no bytes', new Uint8Array(), 'empty'],
    ['blanks', '\ufeff \r\n', 'empty'],
    ['its first half', TEXT.slice(0, TEXT.length / 2), 'truncated'],
    [
      'its keys sorted and its end cut',
      JSON.stringify(JSON.parse(TEXT), sortKeys).slice(0, 50_000),
      'truncated',
    ],
    ['a rating changed', edited((save) => save.battle.units[0].goodOrder.strength++), 'inconsistent battle'],
    ['its first bytes', TEXT.slice(0, 7), 'truncated'],
    ['all but its last brace', TEXT.trim().slice(0, -1), 'truncated'],
    ['a comma short', TEXT.replace(',', ' '), 'damaged'],
    ['text after it', `${TEXT}notes`, 'damaged'],
    ['prose', 'Dear Marshal,', 'foreign'],
    ['a picture', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 1]), 'foreign'],
    ['other JSON', '{"name":"quatre-bras"}', 'foreign'],
    ['a list', '[1]', 'foreign'],
    ['half of some other JSON', '{"name":"x', 'foreign'],
    ['too many bytes', new Uint8Array(MAX_SAVE_BYTES + 1), 'tooLarge'],
    ['absurd nesting', '['.repeat(1_000_000), 'tooDeep'],
    ['absurd nesting in a field', TEXT.replace('"opening":[', `"opening":${'['.repeat(99)}`), 'tooDeep'],
    ['a later format', '{"format":"quatre-bras-save","version":3}', 'newer version 3'],
    ['no version', edited((save) => delete save.version), 'inconsistent version'],
    ['no state', edited((save) => delete save.state), 'inconsistent state'],
    ['an unknown scenario', edited((save) => (save.scenario = 'QB3')), 'inconsistent scenario'],
    ['another seed', edited((save) => (save.seed = '0'.repeat(64))), 'inconsistent checkpoints.0'],
    ['a broken battle', edited((save) => (save.battle.map.rows = 0)), 'inconsistent battle.map.rows'],
    [
      'a counter moved',
      edited((save) => (save.state.situation.position.units['foy-92e-ligne'].hex = '0101')),
      'inconsistent state',
    ],
    ['its last action cut', edited((save) => save.entries.pop()), 'inconsistent entries'],
    ['a move struck out', edited((save) => (save.entries[lastMove].events = [])), 'inconsistent entries'],
    [
      'an unknown hex',
      edited((save) => (save.entries[0].action = { type: 'square', hex: '9999' })),
      'inconsistent entries.0.action.hex',
    ],
    ['checkpoints out of order', edited((save) => save.checkpoints.reverse()), 'inconsistent checkpoints'],
  ])('with %s is refused for that', (_, file, fault) => {
    expect(faultOf(file)).toBe(fault);
  });

  test('cut off anywhere is called truncated', () => {
    const cuts = Array.from({ length: 60 }, (_, i) => 1 + Math.floor(((TEXT.length - 3) * i) / 59));
    expect(new Set(cuts.map((length) => faultOf(TEXT.slice(0, length))))).toEqual(new Set(['truncated']));
  });
});

describe('verifying', () => {
  const rolled = record.entries.findIndex(({ events }) => events.some(({ type }) => type === 'shock'));

  test('finds a die that was changed, though the save opens', () => {
    const forged = edited((save) => {
      const shock = save.entries[rolled].events.find(({ type }: { type: string }) => type === 'shock');
      shock.roll = (shock.roll + 1) % 10;
    });
    expect(verifyRecord(openSave(forged))).toEqual({ entry: rolled + 1, cause: 'events' });
  });

  test('finds an action that the rules now refuse, though the save opens and plays on', () => {
    const opened = openSave(edited((save) => (save.entries.at(-1).action = { type: 'pick', marker: 'foy' })));
    expect(verifyRecord(opened)).toEqual({ entry: record.entries.length, cause: 'refused' });
    expect(isOver(playUntil(Table.resume(opened), 'onward').record.game)).toBe(true);
  });
});

test('the fast writer gives what the schemas would, key for key', () => {
  const { record } = playUntil(
    newTable('writer'),
    'writer',
    (game) => game.position.turn > 4 && game.play.attack !== null,
  );
  const names = codecsOf(record.game.battle);
  const { entries, state } = writeSave(record);
  const written: [z.ZodType, unknown[]][] = [
    [actionSchema(names), entries.map(({ action }) => action)],
    [eventSchema(names), entries.flatMap(({ events }) => events)],
    [situationSchema(names), [state.situation]],
  ];
  for (const [schema, values] of written)
    expect(JSON.stringify(values)).toBe(
      JSON.stringify(values.map((value) => z.encode(schema, z.decode(schema, value)))),
    );
});

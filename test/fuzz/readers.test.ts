import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBattleFiles, writeBattleFile, writeBattleFiles } from '../../src/battle/files/index.ts';
import { differencesOf } from '../../src/battle/index.ts';
import {
  historyOf,
  isSameGame,
  openSave,
  printSave,
  SaveError,
  verifyRecord,
  writeSave,
} from '../../src/record/index.ts';
import { seedFrom } from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { createText, describeEvent, describeFault } from '../../src/text/index.ts';
import { readLesson } from '../../src/web/tutorial/lesson.ts';
import { playUntil } from '../support/games.ts';

const RUNS = { numRuns: Number(process.env.QUATRE_BRAS_FUZZ ?? 150), seed: 1815 };
const french = createText('fr');
// A small battle, so that each run is quick and more of them hit something that matters.
const { battle, scenario } = readLesson();

const slips = fc.record({
  at: fc.noBias(fc.nat()),
  cut: fc.nat(3),
  typed: fc.oneof(
    fc.constantFrom(...'0159-,;."\'=[]{}:\n\t \u0000é'),
    fc.constant(''),
    fc.string({ maxLength: 3 }),
  ),
});

/** Bytes with a few of them typed over. */
function slipped(bytes: Uint8Array, { at, cut, typed }: { at: number; cut: number; typed: string }) {
  const from = at % bytes.length;
  return Buffer.concat([bytes.subarray(0, from), Buffer.from(typed), bytes.subarray(from + cut)]);
}

/** JSON in which the nth value is another, or is gone. */
function replaced(json: string, place: number, value: unknown) {
  let count = 0;
  JSON.parse(json, () => void count++);
  let seen = 0;
  return Buffer.from(
    JSON.stringify(JSON.parse(json, (_, each) => (seen++ === place % (count - 1) ? value : each))),
  );
}

const mangled = (bytes: Uint8Array) =>
  fc
    .tuple(
      fc.noBias(fc.nat()),
      fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(undefined, -1, 0, 1, 7, 1e9, '0505', 'french')),
    )
    .map(([place, value]) => replaced(new TextDecoder().decode(bytes), place, value));

test('a damaged save is refused, or fails to verify, or is still the same game; and what opens can be played', () => {
  const table = playUntil(
    Table.start(battle, scenario, seedFrom('readers')),
    'readers',
    (game) => game.position.turn > 1 && game.play.attack !== null,
  );
  const save = Buffer.from(printSave(writeSave(table.record)));
  const files = fc.oneof(
    slips.map((slip) => slipped(save, slip)),
    mangled(save),
  );
  const outcomes = new Set<string>();
  // Few slips leave a save that opens and is false. One in an action's facing does.
  const turned = save
    .toString()
    .replace(
      /("action":\{"type":"move"[^}]*"facing":)"(\w+)"/,
      (_, action, facing) => `${action}"${facing === 'N' ? 'S' : 'N'}"`,
    );
  for (const file of [Buffer.from(turned), ...fc.sample(files, RUNS)]) {
    let record;
    try {
      record = openSave(file, battle);
    } catch (error) {
      expect(error).toBeInstanceOf(SaveError);
      outcomes.add('refused');
      continue;
    }
    for (const event of historyOf(record)) describeEvent(french, battle, event);
    expect(isSameGame(record.game, table.record.game)).toBe(true);
    if (verifyRecord(record)) outcomes.add('diverged');
    else expect(historyOf(record)).toEqual(historyOf(table.record));
    playUntil(Table.resume(record), 'on');
  }
  expect([...outcomes].sort()).toEqual(['diverged', 'refused']);
});

test('a slip in a battle’s file is a fault in words, or changes no more than the row that it is in', () => {
  const folder = writeBattleFiles(battle.data, { language: 'fr', explain: () => 'sens' }).filter(
    ({ name }) => !name.includes('/'),
  );
  const shared = writeBattleFile(battle.data);
  const sets = fc.oneof(
    {
      weight: 4,
      arbitrary: fc
        .tuple(fc.noBias(fc.nat(folder.length - 1)), slips)
        .map(([place, slip]) =>
          folder.with(place, { ...folder[place], bytes: slipped(folder[place].bytes, slip) }),
        ),
    },
    mangled(shared.bytes).map((bytes) => [{ ...shared, bytes }]),
  );
  const outcomes = new Set<string>();
  for (const files of fc.sample(sets, RUNS)) {
    const { battle: read, faults } = readBattleFiles(files);
    for (const fault of faults) expect(describeFault(french, fault)).not.toMatch(/{{\w+}}|undefined/);
    outcomes.add(read ? 'read' : 'refused');
    if (!read) {
      expect(faults.some(({ severity }) => severity !== 'warning')).toBe(true);
      continue;
    }
    const touched = new Set(differencesOf(battle.data, read.data).map(({ part }) => part));
    expect(touched.size).toBeLessThanOrEqual(1);
    expect(read.data.units).toHaveLength(battle.data.units.length);
    playUntil(
      Table.start(read, read.scenarios[0], seedFrom('read')),
      'read',
      (game) => game.position.turn > 1,
    );
  }
  expect([...outcomes].sort()).toEqual(['read', 'refused']);
});

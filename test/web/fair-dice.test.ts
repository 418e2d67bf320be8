import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALLIED, FACINGS, FRENCH } from '../../src/battle/index.ts';
import { branchRecord, readSave, seedHashOf, writeSave, type GameRecord } from '../../src/record/index.ts';
import { seedFrom, type SeededChance } from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import type { ReceivedGame } from '../../src/web/online/connection/received-game.ts';
import { NOTHING_SEEN, seedsOf, updatedNotes, diceNotesSchema } from '../../src/web/online/dice/notes.ts';
import { failedCheckOf, countsIn, unpledgedRollsOf, rerunOf } from '../../src/web/online/dice/verdict.ts';
import { newTable, playUntil } from '../support/games.ts';
import { receivedOf } from '../support/received.ts';

/** Played to that turn, or resigned there. */
function played(
  turn: number,
  { seed = 'pledged', players = 'fair', table = newTable(seed), ends = true }: Options = {},
) {
  playUntil(table, players, ({ position }) => position.turn === turn);
  if (ends) table.act(FRENCH, { type: 'resign' });
  return table.record;
}
type Options = { seed?: string; players?: string; table?: Table; ends?: boolean };

const start = newTable('pledged').record;
const midway = played(5, { ends: false });
const finished = played(6);

const seedsIn = (record: GameRecord) => seedsOf(receivedOf(record, ALLIED), seedHashOf(record.seed));

/** What a device has noted after a visit at each of these moments, with a reload between them. */
function noted(visits: GameRecord[], inherited = { hashes: {}, wasInvited: false }) {
  return visits.reduce(
    (before, record, now) =>
      diceNotesSchema.parse(
        JSON.parse(
          JSON.stringify(updatedNotes(before, receivedOf(record, ALLIED), seedsIn(record), inherited, now)),
        ),
      ),
    NOTHING_SEEN,
  );
}

function failedCheckAfter(...visits: GameRecord[]) {
  return failedCheckOf(noted(visits), receivedOf(visits.at(-1)!, ALLIED), seedsIn(visits.at(-1)!));
}

function rerun(save: unknown, received: ReceivedGame) {
  const steps = rerunOf(JSON.parse(JSON.stringify(save)), received);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

describe('an honest game', () => {
  test.each([FRENCH, ALLIED, null])('is run again as side %s was shown it', (side) => {
    expect(rerun(writeSave(finished), receivedOf(finished, side))).toBeNull();
  });

  test('of release 0.1 is run again to its end', () => {
    const save = JSON.parse(readFileSync('test/promises/0.1/saves/finished.json', 'utf8'));
    const received = receivedOf(readSave(save), ALLIED);
    expect([rerun(save, received), countsIn(received).dice > 0]).toEqual([null, true]);
  });

  test('has as many dice and draws as its seed gave', () => {
    const { rolls, draws } = finished.game.chance as SeededChance;
    expect(countsIn(receivedOf(finished, null))).toEqual({ dice: rolls, draws });
  });

  test('is vouched for whole by a device that saw its start, and in part by one that came later', () => {
    const gaps = (visits: GameRecord[], vouched: string[] = [], wasInvited?: boolean) => {
      const inherited =
        wasInvited === undefined ? undefined : { hashes: { 0: seedHashOf(start.seed) }, wasInvited };
      return unpledgedRollsOf(
        noted(visits, inherited),
        receivedOf(finished, ALLIED),
        seedsIn(finished),
        vouched,
      );
    };
    expect([failedCheckAfter(start, midway, finished), failedCheckAfter(finished)]).toEqual([null, null]);
    expect(gaps([start, finished])).toEqual([]);
    const { rolls, draws } = midway.game.chance as SeededChance;
    expect(gaps([midway, finished])).toMatchObject([
      { dice: rolls, draws, pledge: { seen: { at: 0, turn: 5 } } },
    ]);
    expect(gaps([finished], [seedHashOf(start.seed)])).toEqual([]);
    expect(gaps([finished], [], true)).toEqual([]);
    expect(gaps([finished], [], false)).toMatchObject([{ pledge: { isInherited: true } }]);
  });

  test('survives a tab that lags, and an undo', () => {
    expect(noted([start, midway, played(4, { ends: false })])).toEqual(noted([start, midway]));
    const open = { ...receivedOf(played(4, { players: 'other', ends: false }), ALLIED), settled: 0 };
    const notes = updatedNotes(NOTHING_SEEN, open, seedsIn(start), { hashes: {}, wasInvited: false }, 0);
    expect(failedCheckOf(notes, receivedOf(finished, ALLIED), seedsIn(finished))).toBeNull();
  });
});

describe('after a restore', () => {
  const back = (count: number) => branchRecord(midway, count, seedFrom('fresh'))!;
  const { after } = midway.checkpoints.at(-2)!;
  const ended = played(6, { table: Table.resume(back(after)) });

  test('the lost play is forgiven, and both seeds are checked', () => {
    expect(failedCheckAfter(start, midway, back(after), ended)).toBeNull();
    expect(rerun(writeSave(ended), receivedOf(ended, ALLIED))).toBeNull();
    const gaps = (...visits: GameRecord[]) =>
      unpledgedRollsOf(noted(visits), receivedOf(ended, ALLIED), seedsIn(ended), []);
    expect(gaps(start, back(after), ended)).toEqual([]);
    expect(gaps(start, ended)).toMatchObject([countsIn(receivedOf(ended, ALLIED), after)]);
  });

  test('the turns before it are still held to what was seen', () => {
    const other = played(5, { players: 'other', ends: false });
    const forged = branchRecord(other, other.entries.length, seedFrom('fresh'))!;
    expect(failedCheckAfter(start, played(4, { ends: false }), forged)).toEqual({
      kind: 'rewritten',
      turn: 3,
    });
  });

  test('a seed that was never pledged cannot be hidden by listing the first again', () => {
    const received = receivedOf(ended, ALLIED);
    const seeds = [...seedsIn(ended), seedsIn(ended)[0]];
    expect(failedCheckOf(noted([start, ended]), received, seeds)).toEqual({ kind: 'pledge' });
  });

  test('what was still open to undo in the backup may have been played otherwise', () => {
    const [backedUp, replayed] = [newTable('pledged'), newTable('pledged')];
    const { position, battle } = backedUp.record.game;
    const unit = position.hex.findIndex((hex, each) => hex >= 0 && battle.units[each].side === FRENCH);
    const facing = FACINGS.find((each) => each !== position.facing[unit])!;
    expect(backedUp.act(FRENCH, { type: 'face', hex: position.hex[unit], facing })).toBeNull();
    replayed.act(FRENCH, { type: 'pass' });
    expect(
      failedCheckAfter(replayed.record, branchRecord(backedUp.record, 1, seedFrom('fresh'))!),
    ).toBeNull();
  });

  test('the new seed is held to its first pledge', () => {
    const swapped = played(6, { table: Table.resume(branchRecord(midway, after, seedFrom('chosen'))!) });
    expect(failedCheckAfter(start, back(after), swapped)).toEqual({ kind: 'seed' });
  });
});

describe('a dishonest server is caught', () => {
  test('with another seed, at the end or as soon as it shows another hash', () => {
    expect(failedCheckAfter(start, played(6, { seed: 'chosen' }))).toEqual({ kind: 'seed' });
    expect(failedCheckAfter(start, newTable('chosen').record)).toEqual({ kind: 'pledge' });
  });

  test('with another history that the seed does give, even if it then goes back to the first', () => {
    const other = played(6, { players: 'other' });
    expect(rerun(writeSave(other), receivedOf(other, ALLIED))).toBeNull();
    expect(failedCheckAfter(start, midway, other)).toEqual({ kind: 'rewritten', turn: 3 });
    expect(failedCheckAfter(start, midway, other, finished)).toEqual({ kind: 'rewritten', turn: 3 });
  });

  test('with a history that ends before what was seen', () => {
    expect(failedCheckAfter(start, midway, played(4))).toEqual({ kind: 'rewritten', turn: 4 });
  });

  test('with the save of another game, or one that is cut short', () => {
    const [save, received] = [writeSave(finished), receivedOf(finished, ALLIED)];
    expect(rerun(writeSave(played(6, { players: 'other' })), received)).toEqual({ kind: 'history', turn: 3 });
    expect(rerun({ ...save, entries: save.entries.slice(0, -1) }, received)).toEqual({
      kind: 'history',
      turn: 6,
    });
    for (const other of [
      null,
      { ...save, seed: seedFrom('chosen') },
      { ...save, branches: [{ after: 1, seed: save.seed }] },
    ])
      expect(rerun(other, received)).toEqual({ kind: 'otherSave' });
  });

  test('with a die that it changed both at the table and in the save', () => {
    const place = finished.entries.findLastIndex(({ events }) => events[0]?.type === 'test');
    const [due, ...rest] = finished.entries[place].events;
    const shown = { ...due, roll: 'roll' in due ? (due.roll + 1) % 10 : 0 };
    const loaded = {
      ...finished,
      entries: finished.entries.with(place, { ...finished.entries[place], events: [shown, ...rest] }),
    };
    expect(rerun(writeSave(loaded), receivedOf(loaded, ALLIED))).toEqual({
      kind: 'die',
      turn: 5,
      shown,
      due,
    });
  });

  test('with an action that the rules refuse, or a last position of its own making', () => {
    const [save, received] = [writeSave(finished), receivedOf(finished, ALLIED)];
    const entries = save.entries.with(0, { ...save.entries[0], action: { type: 'counterCharge' } });
    expect(rerun({ ...save, entries }, received)).toEqual({ kind: 'illegal', turn: 3 });
    const view = { ...received.view, position: midway.game.position };
    expect(rerun(save, { ...received, view })).toEqual({ kind: 'position' });
  });
});

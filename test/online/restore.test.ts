import { chmodSync, copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FRENCH } from '../../src/battle/index.ts';
import { readSave, seedHashOf, verifyRecord } from '../../src/record/index.ts';
import { decisionOf, seedFrom, type View } from '../../src/rules/index.ts';
import { DATABASE_FILE, openDatabase } from '../../src/server/index.ts';
import { markRestored } from '../../src/server/mark-file.ts';
import { MIGRATIONS } from '../../src/server/migrations.ts';
import { RestoreDetector } from '../../src/server/restore-detector.ts';
import type { Receipt } from '../../src/table/index.ts';
import { Client } from './support/client.ts';
import { backupOf, empty, restoreIntoEmptyFolder, whileStopped } from './support/copies.ts';
import { Host, scratchFolder } from './support/host.ts';
import { PASSING, playFor, playOn, RESIGNING } from './support/play.ts';

/** So many actions at least, and until a marker has come out of the cup. */
const drawn = (count: number) => (view: View, played: number) =>
  played >= count && view.play.played.length > 0;
const enterAll = (host: Host, keys: string[]) => Promise.all(keys.map((key) => host.enter(key)));
const fileOf = (host: Host) => join(host.folder, DATABASE_FILE);

/** The next stop leaves no mark, as a killed server does not. */
function crashAtNextStop() {
  const renewing = vi.spyOn(RestoreDetector.prototype, 'renewMark').mockImplementationOnce(() => undefined);
  onTestFinished(() => renewing.mockRestore());
}

async function finish(host: Host, tokens: string[]) {
  const clients = await enterAll(host, tokens);
  await playOn(clients, drawn(40));
  await playFor(clients, FRENCH, RESIGNING);
  const record = readSave(await host.ask('save', { key: tokens[0] }));
  expect(verifyRecord(record)).toBeNull();
  return { record, restores: clients[0].received.restores };
}

async function copyOfStopped(host: Host) {
  const copy = scratchFolder();
  await whileStopped(host, () => cpSync(host.folder, copy, { recursive: true, preserveTimestamps: true }));
  return copy;
}

const putFile = (host: Host, file: string) => copyFileSync(file, fileOf(host));
const putFolder = (host: Host, copy: string) => {
  for (const name of readdirSync(copy)) copyFileSync(join(copy, name), join(host.folder, name));
};

const WAYS: Record<
  string,
  [(host: Host) => Promise<string>, (host: Host, copy: string) => void, crash?: true]
> = {
  'a backup in an empty folder': [backupOf, (host, file) => (empty(host.folder), putFile(host, file))],
  'a backup over the database': [backupOf, putFile],
  'a backup over the database of a server that crashed': [backupOf, putFile, true],
  'a stopped server’s file': [copyOfStopped, (host, copy) => putFile(host, join(copy, DATABASE_FILE)), true],
  'a stopped server’s folder, over the folder': [copyOfStopped, putFolder, true],
  'a stopped server’s folder, in its place': [
    copyOfStopped,
    (host, copy) => (empty(host.folder), putFolder(host, copy)),
  ],
};

test.each(Object.entries(WAYS))('%s gives fresh, pledged dice that verify', async (_, [take, put, crash]) => {
  const host = await Host.start();
  const { game, tokens, clients } = await host.match();
  await playOn(clients, drawn(12));
  const { entries, revision, view } = clients[0].received;
  const copy = await take(host);
  await playOn(await enterAll(host, tokens), drawn(12));
  if (crash) crashAtNextStop();
  await whileStopped(host, () => put(host, copy));
  const [at, seed] = [host.now, seedFrom(host.phrase)];

  // Days and a restart later.
  host.now += 3 * 86_400_000;
  await host.restart();
  expect(await host.ask('list', { tokens })).toMatchObject([{ restoredAt: at }, { restoredAt: at }]);
  const pledge = { at, after: entries.length, turn: view.position.turn, seedHash: seedHashOf(seed) };
  for (const client of await enterAll(host, [...tokens, game])) {
    expect(client.received).toMatchObject({
      revision,
      settled: entries.length,
      restores: [{ ...pledge, seed: null }],
    });
    expect(client.frames.join()).not.toContain(seed);
  }
  const { record, restores } = await finish(host, tokens);
  expect(record.branches).toEqual([{ after: entries.length, seed, restored: true }]);
  expect(restores).toEqual([{ ...pledge, seed }]);
});

test('a restart, a crash, a change of rights and a later schema change no die and tell nobody', async () => {
  const host = await Host.start();
  const { tokens, clients } = await host.match();
  await playOn(clients, drawn(12));
  await backupOf(host);
  await whileStopped(host, () => undefined);
  crashAtNextStop();
  await whileStopped(host, () => undefined);
  await whileStopped(host, () =>
    readdirSync(host.folder).forEach((name) => chmodSync(join(host.folder, name), 0o640)),
  );
  const later = MIGRATIONS as string[];
  later.push('CREATE TABLE later (a)');
  onTestFinished(() => void later.pop());
  await whileStopped(host, () => undefined);
  expect(await host.ask('list', { tokens })).toMatchObject([{ restoredAt: 0 }, { restoredAt: 0 }]);
  expect(await finish(host, tokens)).toMatchObject({ record: { branches: [] }, restores: [] });
  expect(readdirSync(host.folder).filter((name) => name.endsWith('.mark'))).toHaveLength(1);
});

test('the same backup gives other dice each time, though the game had ended and shown its seeds', async () => {
  const host = await Host.start();
  const { tokens, clients } = await host.match();
  await playOn(clients, drawn(12));
  const backup = await backupOf(host);
  const ends = [await finish(host, tokens)];
  for (let times = 0; times < 2; times++) {
    await restoreIntoEmptyFolder(host, backup);
    ends.push(await finish(host, tokens));
  }
  expect(ends.map(({ restores }) => restores.length)).toEqual([0, 1, 1]);
  expect(new Set(ends.map(({ record }) => JSON.stringify(record.entries))).size).toBe(3);
});

test('a game restored at its start, at a turn’s start, twice at one entry and within a turn verifies', async () => {
  const host = await Host.start();
  const { tokens } = await host.match();
  const restore = async () => {
    await restoreIntoEmptyFolder(host, await backupOf(host));
    await enterAll(host, tokens);
    await host.restart();
    return enterAll(host, tokens);
  };
  await playOn(await restore(), (view) => decisionOf(view)!.kind === 'orders');
  await playOn(await restore(), (view) => view.position.turn === 4);
  await restore();
  const clients = await restore();
  await playOn(clients, (_, played) => played > 5 && clients.some(({ seat }) => seat.mayUndo));
  const again = await restore();
  expect(again.map(({ seat }) => seat.mayUndo)).toEqual([false, false]);
  await playOn(again, (view) => view.position.turn === 5);
  await host.restart();
  expect((await finish(host, tokens)).restores).toHaveLength(4);
});

test('a finished game, and one made after the restore, are left alone', async () => {
  const host = await Host.start();
  const over = await host.match();
  await playFor(over.clients, FRENCH, RESIGNING);
  const save = await host.ask('save', { key: over.game });
  await restoreIntoEmptyFolder(host, await backupOf(host));
  const later = await host.match();
  expect([(await host.enter(over.game)).received.restores, later.clients[0].received.restores]).toEqual([
    [],
    [],
  ]);
  expect(await host.ask('save', { key: over.game })).toEqual(save);
});

test('a gesture made in play that was lost is refused, and one made where the backup stands is played', async () => {
  const host = await Host.start();
  const { tokens, clients } = await host.match();
  const backup = await backupOf(host);
  const standing = { ...clients[0].messageFor(PASSING), restoredAt: 0 };
  await playFor(clients, 0, PASSING);
  const lost = { ...clients[1].messageFor(PASSING), restoredAt: 0 };
  await restoreIntoEmptyFolder(host, backup);
  const [french, allied] = await enterAll(host, tokens);
  expect(await french.submit(standing)).toBeNull();
  // Its numbers are those of the present prompt.
  expect(await allied.submit(lost)).toMatchObject({ fault: 'wentBack' });
  expect(await allied.submit({ ...lost, restoredAt: host.now })).toBeNull();
});

describe('a database of release 0.1', () => {
  const { underWay } = JSON.parse(readFileSync('test/promises/0.1/keys.json', 'utf8'));

  // The stored file is a backup. A server of that release left its own in WAL mode, with a lock beside it.
  test.each([
    ['upgraded in place', 'played wal lock', 0],
    ['as a backup in an empty folder', '', 1],
    ['as a backup over the database', 'played lock', 1],
    ['as a plain copy in an empty folder', 'wal', 1],
    ['as a copy of the whole folder', 'wal lock', 1],
    ['as a plain copy in a folder marked as restored', 'played wal lock marked', 1],
  ])('%s', async (_, signs, count) => {
    const host = new Host({});
    onTestFinished(() => host.close());
    writeFileSync(fileOf(host), readFileSync('test/promises/0.1/games.sqlite'));
    const { database, close } = await openDatabase(host.folder, MIGRATIONS.slice(0, 1));
    // When its games were last played in: since the file was made, or before.
    const changedAt = signs.includes('played') ? Date.now() + 1 : 1;
    database.exec(`UPDATE ledgers SET ledger = json_set(ledger, '$.summary.changedAt', ${changedAt})`);
    close();
    writeFileSync(fileOf(host), readFileSync(fileOf(host)).fill(signs.includes('wal') ? 2 : 1, 18, 20));
    rmSync(join(host.folder, 'server.lock'), { force: true });
    if (signs.includes('lock')) writeFileSync(join(host.folder, 'server.lock'), '');
    if (signs.includes('marked')) markRestored(host.folder);
    await host.start();
    await host.restart();
    const { received } = await host.enter(underWay[FRENCH]);
    expect(received.restores).toHaveLength(count);
    await playFor(await enterAll(host, underWay), FRENCH, RESIGNING);
    expect(readSave(await host.ask('save', { key: underWay[FRENCH] })).branches).toHaveLength(count);
  });
});

describe('when the whole disk has gone back', () => {
  async function show(host: Host, key: string, receipt: Receipt) {
    const client = await Client.open(host.url);
    client.send({ type: 'hello', key, receipt });
    return (await client.next('welcome')).update.restores;
  }

  /** As after a machine's snapshot, the database names the very mark that lies beside it. */
  async function rollBack(host: Host, copy: string) {
    await whileStopped(host, async () => {
      const current = await openDatabase(host.folder);
      const { mark } = current.database.prepare('SELECT mark FROM folder').get() as { mark: string };
      current.close();
      putFile(host, join(copy, DATABASE_FILE));
      const old = await openDatabase(host.folder);
      old.database.prepare('UPDATE folder SET mark = ?').run(mark);
      old.close();
    });
  }

  test('a receipt for lost play gives every game fresh dice, once', async () => {
    const host = await Host.start();
    const [{ tokens }, other] = [await host.match(), await host.match()];
    const copy = await copyOfStopped(host);
    const clients = await enterAll(host, tokens);
    await playOn(clients, drawn(12));
    await rollBack(host, copy);
    const unaware = await host.enter(other.tokens[0]);
    expect(unaware.received.restores).toEqual([]);

    const restores = await show(host, tokens[0], clients[0].received.receipt);
    expect(restores).toMatchObject([{ after: 0 }]);
    await unaware.closed;
    expect((await host.enter(other.tokens[0], unaware)).received.restores).toHaveLength(1);
    await whileStopped(host, () => undefined);
    expect(await show(host, tokens[1], clients[1].received.receipt)).toEqual(restores);
    expect((await finish(host, tokens)).restores).toHaveLength(1);
  });

  test('no die changes for a receipt that is true, altered or another game’s', async () => {
    const host = await Host.start();
    const [{ tokens, clients }, other] = [await host.match(), await host.match()];
    await playOn(clients, drawn(12));
    const { receipt } = clients[0].received;
    await playOn(clients, drawn(12));
    for (const each of [receipt, { ...receipt, settled: 999 }, { ...receipt, stamp: receipt.stamp + 1 }])
      expect(await show(host, tokens[0], each)).toEqual([]);
    expect(await show(host, other.tokens[0], receipt)).toEqual([]);
  });
});

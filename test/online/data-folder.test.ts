// What may befall the files of a server's folder.
import { copyFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { closing, connect, isIntact, valueOf } from '../../src/server/data/sqlite.ts';
import { backUp, DATABASE_FILE, openDatabase } from '../../src/server/index.ts';
import { MIGRATIONS } from '../../src/server/migrations.ts';
import { NO_STANDING_ORDERS } from '../../src/table/index.ts';
import {
  alter,
  contentsOf,
  FIRST_RELEASE_BACKUP,
  hashOfFile,
  rowsIn,
  startingWith,
} from './support/files.ts';
import { Host, scratchFolder } from './support/host.ts';
import { PASSING, playOn } from './support/play.ts';

const some = (count: number) => (_: unknown, played: number) => played === count;
const fileIn = (folder: string) => join(folder, DATABASE_FILE);
const entriesOf = (host: Host) => valueOf<number>(host.opened.database, 'SELECT count(*) FROM entries');

/** The folder as a kill at this instant would leave it. */
function crashOf(folder: string) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

/** Opens a folder as a server does, and counts the rows of a table. */
async function opening(folder: string, table = 'entries') {
  const { database, staleWal, close } = await openDatabase(folder);
  const found = {
    rows: valueOf(database, `SELECT count(*) FROM ${table}`),
    intact: isIntact(database),
    staleWal,
  };
  close();
  return found;
}

/** Release 0.1 at work on its own database, in WAL mode. */
function crashOfFirstRelease(sql: string) {
  const folder = scratchFolder();
  copyFileSync(FIRST_RELEASE_BACKUP, fileIn(folder));
  return closing(connect(fileIn(folder)), (database) => {
    database.exec(`PRAGMA journal_mode = WAL; ${sql}`);
    return crashOf(folder);
  });
}

test('commits wait for the drive, on macOS too', async () => {
  const { database } = (await Host.start()).opened;
  const names = ['journal_mode', 'synchronous', 'fullfsync', 'checkpoint_fullfsync'];
  expect(names.map((name) => database.pragma(name, { simple: true }))).toEqual(['wal', 2, 1, 1]);
});

describe('the -wal of a crash', () => {
  test.each(['', 'PRAGMA wal_checkpoint'])('is applied, and backed up (%s)', async (sql) => {
    const host = await Host.start();
    await playOn((await host.match()).clients, some(8));
    host.opened.database.exec(sql);
    expect(await opening(crashOf(host.folder))).toEqual({ rows: entriesOf(host), intact: true });
    const copy = join(scratchFolder(), 'copy');
    await backUp(crashOf(host.folder), copy);
    expect(rowsIn(copy, 'entries')).toBe(entriesOf(host));
  });

  test('is applied when it was half folded in', async () => {
    const host = await Host.start();
    await playOn((await host.match()).clients, some(30));
    const crash = crashOf(host.folder);
    const before = readFileSync(fileIn(crash));
    host.opened.database.exec('PRAGMA wal_checkpoint');
    const after = readFileSync(fileIn(host.folder));
    for (let written = 4096; written < after.length; written += 4096) {
      const folder = crashOf(crash);
      writeFileSync(fileIn(folder), Buffer.concat([after.subarray(0, written), before.subarray(written)]));
      expect(await opening(folder)).toEqual({ rows: entriesOf(host), intact: true });
    }
  });

  test('is applied when release 0.1 left it', async () => {
    const folder = crashOfFirstRelease(`INSERT INTO chat VALUES (1, 9, 'late', 0, 'Encore', 0)`);
    expect(await opening(folder, `chat WHERE id = 'late'`)).toEqual({ rows: 1, intact: true });
  });

  test('loses nothing when it came during an upgrade', async () => {
    const folder = crashOfFirstRelease(
      `BEGIN; ${MIGRATIONS.slice(1).join(';')}; PRAGMA user_version = ${MIGRATIONS.length}; COMMIT`,
    );
    expect(await opening(folder, 'games')).toMatchObject({ rows: 4, intact: true });
  });
});

describe('a -wal that was written for another database', () => {
  const copiers: Record<string, (host: Host, copy: string) => unknown> = {
    'a backup': (host, copy) => backUp(host.folder, copy),
    'a copy taken after a stop': async (host, copy) => {
      await host.stop();
      copyFileSync(fileIn(host.folder), copy);
      await host.start();
    },
    'a backup of release 0.1': (_, copy) => copyFileSync(FIRST_RELEASE_BACKUP, copy),
    'a copy taken after release 0.1 had stopped': (_, copy) => {
      copyFileSync(FIRST_RELEASE_BACKUP, copy);
      alter(copy, 'PRAGMA journal_mode = WAL');
    },
    'a copy taken while the server ran': (host, copy) => copyFileSync(fileIn(host.folder), copy),
    'a backup that a tool has put in WAL mode': async (host, copy) => {
      await backUp(host.folder, copy);
      alter(copy, 'PRAGMA journal_mode = WAL');
    },
  };

  test.each(Object.keys(copiers))('is neither applied to %s nor destroyed', async (name) => {
    const host = await Host.start();
    await host.match();
    const [old, again] = ['old', 'again'].map((each) => join(scratchFolder(), each));
    await copiers[name](host, old);
    await playOn((await host.match()).clients, some(20));
    await host.restart();
    await playOn((await host.match()).clients, some(20));
    const folder = crashOf(host.folder);
    copyFileSync(old, fileIn(folder));
    const [rows, wal] = [rowsIn(old, 'entries'), hashOfFile(`${fileIn(folder)}-wal`)];

    await backUp(folder, again);
    expect(rowsIn(again, 'entries')).toBe(rows);
    const { staleWal, ...found } = await opening(folder);
    expect([found, hashOfFile(staleWal!)]).toEqual([{ rows, intact: true }, wal]);
  });

  test('is not applied to an earlier copy from the same run', async () => {
    const host = await Host.start();
    const { clients } = await host.match();
    const old = join(scratchFolder(), 'old');
    host.opened.database.exec('PRAGMA wal_checkpoint');
    copyFileSync(fileIn(host.folder), old);
    await playOn(clients, some(1));
    host.opened.database.exec('PRAGMA wal_checkpoint');
    await playOn(clients, some(2));
    const folder = crashOf(host.folder);
    copyFileSync(old, fileIn(folder));
    expect(await opening(folder)).toEqual({ rows: 0, intact: true, staleWal: expect.any(String) });
  });

  test('is not applied to an earlier copy of release 0.1 that it would damage', async () => {
    const folder = crashOfFirstRelease(`INSERT INTO battles VALUES ('a', hex(zeroblob(50000)));
      PRAGMA wal_checkpoint; INSERT INTO battles VALUES ('b', hex(zeroblob(50000)))`);
    const old = join(crashOfFirstRelease(''), DATABASE_FILE);
    copyFileSync(old, fileIn(folder));
    expect(await opening(folder, 'games')).toEqual({ rows: 4, intact: true, staleWal: expect.any(String) });
  });

  test('is kept when the database is gone', async () => {
    const folder = crashOfFirstRelease('DELETE FROM chat');
    const wal = hashOfFile(`${fileIn(folder)}-wal`);
    rmSync(fileIn(folder));
    expect(hashOfFile((await opening(folder)).staleWal!)).toBe(wal);
  });
});

describe('under a running server', () => {
  test.each(['-wal', '-shm', '-wal and -shm'])('removing %s loses nothing', async (endings) => {
    const host = await Host.start();
    const { clients } = await host.match();
    await playOn(clients, some(4));
    for (const ending of endings.split(' and ')) rmSync(fileIn(host.folder) + ending);
    await playOn(clients, some(4));
    expect(await opening(crashOf(host.folder))).toEqual({ rows: entriesOf(host), intact: true });
  });

  test('a database that is removed takes no more, and its games are rescued', async () => {
    const host = await Host.start();
    const { clients } = await host.match();
    await playOn(clients, some(3));
    const entries = entriesOf(host);
    rmSync(fileIn(host.folder));
    expect(await host.health()).toMatchObject({ status: 'storage' });
    expect(await clients[0].play(PASSING)).toMatchObject({ fault: 'storage' });
    await host.stop();
    expect(startingWith(host.folder, 'rescued-').map((file) => rowsIn(file, 'entries'))).toEqual([entries]);
  });

  test('a database that is moved away and back goes on', async () => {
    const host = await Host.start();
    const { clients } = await host.match();
    renameSync(fileIn(host.folder), join(host.folder, 'away'));
    expect(await clients[0].play(PASSING)).toMatchObject({ fault: 'storage' });
    renameSync(join(host.folder, 'away'), fileIn(host.folder));
    expect(await clients[0].play(PASSING)).toBeNull();
    expect(await host.health()).toMatchObject({ status: 'ok' });
  });
});

test('health fails for any write that the disk refuses, until it takes one', async () => {
  const host = await Host.start();
  const [client] = (await host.match()).clients;
  const { database } = host.opened;
  for (const message of [
    { type: 'say', id: 'a'.repeat(32), text: 'En avant' },
    { type: 'standingOrders', orders: NO_STANDING_ORDERS },
    { type: 'looked', entries: 0, chat: 0 },
  ]) {
    database.exec('PRAGMA query_only = ON');
    client.send(message);
    await client.sync();
    expect((await fetch(`${host.url}api/health`)).status, message.type).toBe(503);
    database.exec('PRAGMA query_only = OFF');
    expect((await fetch(`${host.url}api/health`)).status).toBe(200);
  }
});

describe('a backup', () => {
  test.each([DATABASE_FILE, 'server.lock', `${DATABASE_FILE}-wal`, `${DATABASE_FILE}-journal`])(
    'is never written as %s in the server’s folder',
    async (name) => {
      const folder = scratchFolder();
      copyFileSync(FIRST_RELEASE_BACKUP, fileIn(folder));
      const before = contentsOf(folder);
      const fault = name === DATABASE_FILE ? 'exists' : 'ownFile';
      await expect(backUp(folder, join(folder, name))).rejects.toMatchObject({ fault });
      expect(contentsOf(folder)).toEqual(before);
    },
  );

  test('of a damaged database leaves no file', async () => {
    const [folder, out] = [scratchFolder(), scratchFolder()];
    writeFileSync(fileIn(folder), readFileSync(FIRST_RELEASE_BACKUP).fill(7, 100_000, 200_000));
    await expect(backUp(folder, join(out, 'copy'))).rejects.toMatchObject({ fault: 'damaged' });
    expect(readdirSync(out)).toEqual([]);
  });
});

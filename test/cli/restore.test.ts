// The real command on a server's folder, where processes must keep out of each other's way.
import { execFile } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DATABASE_FILE } from '../../src/server/index.ts';
import { Client, request } from '../online/support/client.ts';
import { newGame, serve } from '../online/support/farm.ts';
import {
  alter,
  contentsOf,
  FIRST_RELEASE_BACKUP,
  hashOfFile,
  rowsIn,
  startingWith,
} from '../online/support/files.ts';
import { scratchFolder } from '../online/support/host.ts';
import { PASSING, playOn } from '../online/support/play.ts';
import { compiledCommand } from './compiled.ts';

const { folder: built, main } = compiledCommand();

beforeAll(() => {
  mkdirSync(join(built, 'web'));
  writeFileSync(join(built, 'web/index.html'), 'app');
});

const fileIn = (folder: string) => join(folder, DATABASE_FILE);
const some = (count: number) => (_: unknown, played: number) => played === count;

/** With `at`, it is sent a signal as soon as a file of that name shows in that folder. */
function run(args: string[], at?: { folder: string; name: RegExp; signal: NodeJS.Signals }) {
  return new Promise<{ code: unknown; out: string; error: string }>((done) => {
    const watcher = at && watch(at.folder, (_, name) => at.name.test(name!) && child.kill(at.signal));
    const env = { ...process.env, LC_ALL: 'C' };
    const child = execFile(process.execPath, [main, ...args], { env }, (failure, out, error) => {
      watcher?.close();
      done({ code: failure ? (failure.code ?? failure.signal) : 0, out, error });
    });
  });
}

async function restored(backup: string, folder: string) {
  const { code, out, error } = await run(['restore', backup, '--data', folder, '--json']);
  expect(code, error).toBe(0);
  return JSON.parse(out);
}

async function serving(folder: string) {
  const server = await serve(main, folder, ['--log', 'silent', '--limit', 'messagesPerSecond=100000']);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

/** A server with one game, and a backup of it at its third gesture. */
async function underWay() {
  const [folder, backup] = [scratchFolder(), join(scratchFolder(), "l’été d'avant #1?.sqlite")];
  const server = await serving(folder);
  const tokens = await newGame(server.url, 0);
  const clients = await Promise.all(tokens.map((token) => Client.enter(server.url, token)));
  await playOn(clients, some(3));
  expect(await run(['backup', backup, '--data', folder])).toMatchObject({ code: 0 });
  return { folder, backup, server, tokens, clients };
}

async function revisionIn(folder: string, token: string) {
  const server = await serving(folder);
  const { revision } = (await Client.enter(server.url, token)).received;
  await server.stop('SIGTERM');
  expect(server.child.exitCode).toBe(0);
  return revision;
}

function folderWithGames() {
  const folder = scratchFolder();
  copyFileSync(FIRST_RELEASE_BACKUP, fileIn(folder));
  alter(fileIn(folder), 'DELETE FROM chat');
  writeFileSync(join(folder, 'server.lock'), '');
  return folder;
}

describe('restore', () => {
  test('replaces the games of a killed server, and keeps them whole so that they can come back', async () => {
    const { folder, backup, server, tokens, clients } = await underWay();
    await playOn(clients, some(9));
    await server.stop('SIGKILL');
    const [before, original] = [contentsOf(folder), contentsOf(join(backup, '..'))];
    const { kept, ...rest } = await restored(backup, folder);
    expect(rest).toEqual({ file: fileIn(folder), games: 1 });
    const whole = { [DATABASE_FILE]: before[DATABASE_FILE], 'games.sqlite-wal': before['games.sqlite-wal'] };
    expect([contentsOf(kept), contentsOf(join(backup, '..'))]).toEqual([whole, original]);
    expect([fileIn(folder), fileIn(kept)].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
    expect(await revisionIn(folder, tokens[0])).toBe(3);

    await restored(fileIn(kept), folder);
    expect([contentsOf(kept), await revisionIn(folder, tokens[0])]).toEqual([whole, 12]);
  });

  test('puts a backup of release 0.1 into a missing folder, or over a damaged database', async () => {
    const folder = join(scratchFolder(), 'new', 'games');
    expect(await restored(FIRST_RELEASE_BACKUP, folder)).toMatchObject({ games: 4, kept: null });
    for (const damaged of [readFileSync(FIRST_RELEASE_BACKUP).subarray(0, 9000), Buffer.from('Garbage')]) {
      writeFileSync(fileIn(folder), damaged);
      const { kept } = await restored(FIRST_RELEASE_BACKUP, folder);
      expect(readFileSync(fileIn(kept))).toEqual(damaged);
      expect(hashOfFile(fileIn(folder))).toBe(hashOfFile(FIRST_RELEASE_BACKUP));
    }
  });

  test.each(['restore', 'by hand'])('games that come back (%s) take fresh dice, once', async (way) => {
    const { folder, backup, server, tokens } = await underWay();
    await server.stop('SIGKILL');
    const { underWay: old } = JSON.parse(readFileSync('test/promises/0.1/keys.json', 'utf8'));
    for (const [file, token] of [
      [backup, tokens[0]],
      [FIRST_RELEASE_BACKUP, old[0]],
    ]) {
      if (way === 'restore') await restored(file, folder);
      else copyFileSync(file, fileIn(folder));
      for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
        const { url, stop } = await serving(folder);
        expect((await Client.enter(url, token)).welcome.update.restores).toHaveLength(1);
        await stop(signal);
      }
    }
  });

  const bytes = () => readFileSync(FIRST_RELEASE_BACKUP);
  test.each<[string, string, (file: string) => void]>([
    ['missing', 'no such file', (file) => rmSync(file)],
    ['empty', 'not a database of', (file) => writeFileSync(file, '')],
    ['a text', 'not a database of', (file) => writeFileSync(file, 'My notes on the battle')],
    ['another program’s', 'not a database of', (file) => alter(file, 'PRAGMA application_id = 7')],
    ['newer', 'newer release', (file) => alter(file, 'PRAGMA user_version = 99')],
    ['cut short', 'damaged', (file) => writeFileSync(file, bytes().subarray(0, 200_000))],
    ['overwritten in part', 'damaged', (file) => writeFileSync(file, bytes().fill(7, 100_000, 110_000))],
    ['without a state', 'do not open', (file) => alter(file, 'DELETE FROM states WHERE game = 1')],
    ['without an early entry', 'do not open', (file) => alter(file, 'DELETE FROM entries WHERE place = 1')],
  ])('refuses a backup that is %s, and changes nothing', async (_, cause, spoil) => {
    const [folder, backup] = [folderWithGames(), join(scratchFolder(), 'monday.sqlite')];
    copyFileSync(FIRST_RELEASE_BACKUP, backup);
    spoil(backup);
    const before = contentsOf(folder);
    const { code, error } = await run(['restore', backup, '--data', folder]);
    expect([code, contentsOf(folder)]).toEqual([2, before]);
    expect(error).toMatch(new RegExp(`monday.sqlite: .*${cause}`));
  });

  test('games keep their dice after a restore that was refused', async () => {
    const { folder, backup, server, tokens } = await underWay();
    await server.stop('SIGTERM');
    alter(backup, 'DELETE FROM states');
    expect((await run(['restore', backup, '--data', folder])).code).toBe(2);
    const { url } = await serving(folder);
    expect((await Client.enter(url, tokens[0])).welcome.update.restores).toEqual([]);
  });

  test('refuses the folder’s own database, and makes no folder for a refusal', async () => {
    const folder = folderWithGames();
    expect((await run(['restore', fileIn(folder), '--data', folder])).error).toContain('own files');
    expect((await run(['restore', 'package.json', '--data', join(folder, 'a', 'b')])).code).toBe(2);
    expect(existsSync(join(folder, 'a'))).toBe(false);
  });

  test.each(['SIGINT', 'SIGKILL'] as const)(
    'ended by %s leaves one database or the other, whole',
    async (signal) => {
      const folder = folderWithGames();
      const old = hashOfFile(fileIn(folder));
      await run(['restore', FIRST_RELEASE_BACKUP, '--data', folder], { folder, name: /restoring/, signal });
      expect([old, hashOfFile(FIRST_RELEASE_BACKUP)]).toContain(hashOfFile(fileIn(folder)));
      expect(Object.values(contentsOf(folder))).toContain(old);
      if (signal === 'SIGKILL') await restored(FIRST_RELEASE_BACKUP, folder);
      expect(startingWith(folder, '.')).toEqual([]);
    },
  );
});

test('an interrupted backup is whole, and leaves no other file', async () => {
  const [folder, out] = [folderWithGames(), scratchFolder()];
  alter(fileIn(folder), `INSERT INTO battles VALUES ('large', hex(zeroblob(20000000)))`);
  await run(['backup', join(out, 'copy'), '--data', folder], {
    folder: out,
    name: /partial/,
    signal: 'SIGINT',
  });
  expect([readdirSync(out), rowsIn(join(out, 'copy'), 'games')]).toEqual([['copy'], 4]);
});

describe('while a server runs', () => {
  test('a second one and a restore are refused, even with no lock file, and a backup is taken', async () => {
    const { folder, backup, clients } = await underWay();
    for (const removing of [false, true]) {
      for (const command of [
        ['serve', '--port', '0'],
        ['restore', backup],
      ]) {
        if (removing) rmSync(join(folder, 'server.lock'));
        const refusal = await run([...command, '--data', folder]);
        expect(refusal).toMatchObject({ code: 2, error: expect.stringContaining('Another server') });
      }
    }
    await playOn(clients, some(3));
    expect(await run(['backup', `${backup}2`, '--data', folder])).toMatchObject({ code: 0 });
    expect(rowsIn(`${backup}2`, 'entries')).toBe(clients[0].received.entries.length);
    expect(startingWith(folder, 'replaced')).toEqual([]);
  });

  test('once all its files are removed it takes no more, and leaves those of a second server alone', async () => {
    const { folder, server, tokens, clients } = await underWay();
    for (const name of readdirSync(folder)) rmSync(join(folder, name));
    const second = await serving(folder);
    const [token] = await newGame(second.url, 0);
    expect(await clients[0].play(PASSING)).toMatchObject({ fault: 'storage' });
    await server.stop('SIGTERM');
    await second.stop('SIGKILL');
    expect(await revisionIn(folder, token)).toBe(0);
    await restored(startingWith(folder, 'rescued')[0], folder);
    expect(await revisionIn(folder, tokens[0])).toBe(3);
  });

  test.each(['SIGTERM', 'SIGKILL'] as const)(
    'a backup copied over its database is still whole after %s',
    async (signal) => {
      const { folder, backup, server, tokens, clients } = await underWay();
      await playOn(clients, some(9));
      copyFileSync(backup, fileIn(folder));
      expect(
        (await request(server.url, 'create', { name: 'Foy', side: 'french', scenario: 'QB1' })).status,
      ).toBe(507);
      await server.stop(signal);
      expect([hashOfFile(fileIn(folder)), await revisionIn(folder, tokens[0])]).toEqual([
        hashOfFile(backup),
        3,
      ]);
    },
  );
});

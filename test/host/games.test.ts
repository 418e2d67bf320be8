// The real command, beside a server and without one.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { asSafeLine } from '../../src/cli/games-table.ts';
import { DATABASE_FILE } from '../../src/server/index.ts';
import { compiledCommand, environment } from '../cli/compiled.ts';
import { serve } from '../online/support/farm.ts';
import { alter, contentsOf, FIRST_RELEASE_BACKUP, rowsIn } from '../online/support/files.ts';
import { Host, scratchFolder } from '../online/support/host.ts';
import { PASSING, playFor, RESIGNING } from '../online/support/play.ts';

const { folder: built, main, run, json } = compiledCommand();

/** As release 0.1 left its folder after play, or else with one of its backups put there. */
function firstReleaseHost(wasServed: boolean) {
  const host = new Host({});
  onTestFinished(() => host.close());
  const file = join(host.folder, DATABASE_FILE);
  copyFileSync(FIRST_RELEASE_BACKUP, file);
  host.now = Date.now() + 1000;
  if (!wasServed) return host;
  alter(
    file,
    `PRAGMA journal_mode = WAL; UPDATE ledgers SET ledger = json_set(ledger, '$.summary.changedAt', ${host.now})`,
  );
  writeFileSync(join(host.folder, 'server.lock'), '');
  return host;
}

test('beside a server, a seat is relinked, and a game is listed, exported and deleted', async () => {
  const host = await Host.start();
  const data = `--data ${host.folder}`;
  const { game, clients } = await host.match();
  const { token, link } = await json(`games relink ${game} --side french ${data}`);
  expect(link).toBe(`${host.url}#seat-${token}`);
  expect((await clients[FRENCH].next('refused')).fault).toBe('relinked');
  clients[FRENCH] = await host.enter(token);
  await playFor(clients, FRENCH, PASSING);

  const early = await run(`games export ${game} ${data}`);
  expect(early).toMatchObject({ code: 2, out: '', error: expect.stringContaining('not over') });
  await playFor(clients, ALLIED, RESIGNING);
  const { file } = await json(`games export ${game} ney.json ${data}`);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(await host.ask('save', { key: game }));

  const unasked = await run(`games delete ${game} ${data}`, 'fr_FR');
  expect(unasked).toMatchObject({ code: 2, out: '' });
  expect(unasked.error).toMatch(/Abandon anglo-allié +Ney +Wellington\nRien n’a été supprimé/);
  expect(await json(`games delete ${game} --yes ${data}`)).toEqual({ id: game, deleted: true });
  expect((await clients[ALLIED].next('refused')).fault).toBe('deleted');

  // Nor does the next start take any of it for a restore.
  const other = await host.match();
  await host.restart();
  expect((await host.enter(other.tokens[FRENCH])).received.restores).toEqual([]);
});

test.each([
  ['folder', 0],
  ['backup', 1],
])(
  'with no server, a %s of release 0.1 is changed, and still known for what it is',
  async (kind, restores) => {
    const host = firstReleaseHost(kind === 'folder');
    const data = `--data ${host.folder}`;
    const before = contentsOf(host.folder)[DATABASE_FILE];
    const { games } = await json(`games list ${data}`);
    expect(contentsOf(host.folder)[DATABASE_FILE]).toBe(before);
    const { id } = games.find(({ state }: { state: string }) => state === 'underWay');
    const { token, link } = await json(
      `games relink ${id} --side allied --url https://example.org/qb ${data}`,
    );
    expect(link).toBe(`https://example.org/qb/#seat-${token}`);
    await host.start();
    const { received, welcome } = await host.enter(token);
    expect([received.restores.length, welcome.company.relinks.length]).toEqual([restores, 1]);
    expect(host.log.filter((line) => line.includes('seat relinked'))).toHaveLength(1);
  },
);

test.skipIf(process.platform !== 'linux')(
  'on a terminal, a deletion names the game and takes only a yes',
  async () => {
    const host = await Host.start();
    const { game } = await host.match();
    await host.stop();
    const answering = (input: string) => {
      const line = `'${process.execPath}' '${main}' games delete ${game} --data '${host.folder}'`;
      const { status, stdout } = spawnSync('script', ['-qec', line, '/dev/null'], {
        input,
        env: environment(),
      });
      expect(String(stdout)).toMatch(/Ney +Wellington.*for good\?/s);
      return [status, rowsIn(join(host.folder, DATABASE_FILE), 'games')];
    };
    expect([answering('\n'), answering('y\n')]).toEqual([
      [2, 1],
      [0, 0],
    ]);
  },
);

test('a folder with no database is refused, and left empty', async () => {
  const folder = scratchFolder();
  const { code, error } = await run(`games delete ${'0'.repeat(32)} --yes --data ${folder}`);
  expect([code, error, readdirSync(folder)]).toEqual([2, expect.stringContaining('no database here'), []]);
});

test('a name cannot drive the terminal, start a line or turn one around', () => {
  expect(asSafeLine('a\u001b[2J\nb\u2028c\u202ed\u200fe\u009b')).toBe('a [2J b c d e');
});

test('a server makes its backups, and keeps the number asked for', async () => {
  mkdirSync(join(built, 'web'));
  writeFileSync(join(built, 'web/index.html'), 'app');
  const [data, backups] = [scratchFolder(), scratchFolder()];
  copyFileSync(FIRST_RELEASE_BACKUP, join(data, DATABASE_FILE));
  const flags = `--log silent --backup-every 1s --backup-keep 1 --backup-dir ${backups}`;
  const server = await serve(main, data, flags.split(' '));
  onTestFinished(() => server.stop('SIGKILL'));
  const whole = () => readdirSync(backups).filter((name) => name.endsWith('.sqlite'));
  await expect.poll(whole, { timeout: 60_000 }).not.toEqual([]);
  const [first] = whole();
  await expect.poll(whole, { timeout: 60_000 }).not.toContain(first);
  const health = await (await fetch(`${server.url}api/health`)).json();
  expect(health.backups).toEqual({ lastAt: expect.any(Number), isFailing: false });
  await server.stop('SIGTERM');
  expect([server.child.exitCode, readdirSync(backups)]).toEqual([0, whole()]);
  expect(rowsIn(join(backups, whole()[0]), 'games')).toBe(4);
});

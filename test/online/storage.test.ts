import { copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { deciders, Random } from '../../src/rules/index.ts';
import { backUp, DATABASE_FILE, openDatabase } from '../../src/server/index.ts';
import { MIGRATIONS } from '../../src/server/migrations.ts';
import { battle } from './support/client.ts';
import { Host, scratchFolder } from './support/host.ts';
import { acting, playFor, playOn, RESIGNING } from './support/play.ts';

const some = (count: number) => (_: unknown, played: number) => played === count;

test.each([
  ['its state is cut short', 'UPDATE states SET state = substr(state, 1, 99) WHERE game = 1'],
  [
    'its state is altered',
    `UPDATE states SET state = CAST(substr(state, 1, 199) || x'0000' || substr(state, 202) AS BLOB) WHERE game = 1`,
  ],
  ['its state is gone', 'DELETE FROM states WHERE game = 1'],
  ['an entry is gone', 'DELETE FROM entries WHERE game = 1 AND place = 2'],
  ['an entry is no entry', `UPDATE entries SET entry = '7' WHERE game = 1 AND place = 0`],
  ['its ledger is garbage', `UPDATE ledgers SET ledger = '{"revision":"x"}' WHERE game = 1`],
  ['its scenario is unknown', `UPDATE games SET scenario = 'QB9' WHERE id = 1`],
])('a game is refused as damaged when %s, and the others and the list go on', async (_, sql) => {
  const host = await Host.start();
  const [bad, good] = [await host.match(), await host.match()];
  await playOn(bad.clients, some(8));
  host.opened.database.exec(sql);
  await host.restart();
  await expect(host.enter(bad.tokens[0])).rejects.toThrow('damaged');
  const listed = await host.ask('list', { tokens: [bad.tokens[0], good.tokens[0]] });
  expect(listed).toMatchObject([
    sql.includes('ledgers') ? { fault: 'damaged' } : { game: bad.game },
    { game: good.game },
  ]);
  await playOn(await Promise.all(good.tokens.map((token) => host.enter(token))), some(3));
  expect(host.log.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ game: 1, fault: 'damaged' }),
  );
});

test('a full disk refuses the action, tells nobody its dice, and loses nothing', async () => {
  const host = await Host.start();
  const { clients, tokens } = await host.match();
  const { database } = host.opened;
  database.pragma(`max_page_count = ${database.pragma('page_count', { simple: true })}`);
  const player = new Brawler(Random.from('full'));
  for (;;) {
    const [side] = deciders(clients[0].received.view);
    const before = clients[side].received;
    const message = clients[side].messageFor(acting(player.decide(before.view, side)));
    const refused = await clients[side].submit(message);
    await clients[1 - side].sync();
    if (!refused) continue;

    expect(refused).toMatchObject({ fault: 'storage', seq: message.seq });
    expect(clients.map(({ received }) => received.revision)).toEqual([before.revision, before.revision]);
    expect((await host.enter(tokens[side])).received).toEqual(before);
    expect(
      (
        await host.request('create', {
          name: 'Foy',
          side: 'french',
          scenario: 'QB1',
          battle: { ...battle.data, name: 'Mine' },
        })
      ).status,
    ).toBe(507);
    expect(await host.health()).toMatchObject({ status: 'storage' });

    database.pragma('max_page_count = 1000000');
    expect(await host.health()).toMatchObject({ status: 'ok' });
    expect(await clients[side].submit(message)).toBeNull();
    await clients[1 - side].reach(before.revision + 1);
    break;
  }
  await playOn(clients, some(20));
  await playFor(clients, 0, RESIGNING);
  expect(await host.ask('save', { key: tokens[0] })).toMatchObject({ format: 'quatre-bras-save' });
});

test('a game leaves memory when it is idle or deserted, and comes back as it was', async () => {
  const host = await Host.start();
  const [idle, deserted] = [await host.match(), await host.match()];
  await playOn(
    idle.clients,
    (view) => view.position.turn === 4 && idle.clients.some(({ seat }) => seat.mayUndo),
  );
  expect(await host.health()).toMatchObject({ gamesInMemory: 2, connections: 4 });
  await Promise.all(deserted.clients.map((client) => client.close()));
  await expect.poll(() => host.health()).toMatchObject({ gamesInMemory: 1, connections: 2 });
  host.now += 120_000;
  await expect
    .poll(() => host.health(), { timeout: 30_000 })
    .toMatchObject({ gamesInMemory: 0, connections: 2 });
  await playFor(
    idle.clients,
    idle.clients.findIndex(({ seat }) => seat.mayUndo),
    { kind: 'undo' },
  );
});

test('a shutdown tells each socket that the server is going away', async () => {
  const host = await Host.start();
  const { clients } = await host.match();
  await host.stop();
  expect(await Promise.all(clients.map(({ closed }) => closed))).toEqual([1001, 1001]);
  expect(host.log.filter((line) => JSON.parse(line).level >= 40)).toEqual([]);
});

test('a backup taken in play restores the games, and a page that was ahead starts afresh', async () => {
  const host = await Host.start();
  const { clients, tokens } = await host.match();
  await playOn(clients, some(10));
  const { received } = clients[0];
  const copy = join(scratchFolder(), 'copy.sqlite');
  expect(await backUp(host.folder, copy)).toBe(1);
  await expect(backUp(host.folder, copy)).rejects.toMatchObject({ fault: 'exists' });
  expect([copy, join(host.folder, DATABASE_FILE)].map((file) => statSync(file).mode & 0o777)).toEqual([
    0o600, 0o600,
  ]);
  await playOn(clients, (view) => view.play.played.length > 0);
  await host.stop();
  copyFileSync(copy, join(host.folder, DATABASE_FILE));
  await host.start();
  expect((await host.enter(tokens[0], clients[0])).received).toMatchObject({
    view: received.view,
    entries: received.entries,
  });

  // So does one that slept until another history had overtaken its own.
  host.now++;
  const again = await Promise.all(tokens.map((token) => host.enter(token)));
  await playOn(
    again,
    (view) => view.play.played.length > 0 && again[0].received.revision > clients[0].received.revision,
    'otherwise',
  );
  expect((await host.enter(tokens[0], clients[0])).received).toEqual(again[0].received);
});

describe('the database', () => {
  test('is upgraded whole or not at all, and an older release leaves it alone', async () => {
    const host = await Host.start();
    await host.match();
    await host.stop();
    const adding = 'ALTER TABLE seats ADD COLUMN rank INTEGER NOT NULL DEFAULT 7';
    await expect(openDatabase(host.folder, [...MIGRATIONS, adding, 'NONSENSE'])).rejects.toMatchObject({
      fault: 'unusable',
    });
    const { database, close } = await openDatabase(host.folder, [...MIGRATIONS, adding]);
    expect(database.prepare('SELECT name, rank FROM seats').raw().all()).toEqual([
      ['Ney', 7],
      ['Wellington', 7],
    ]);
    close();
    const bytes = readFileSync(join(host.folder, DATABASE_FILE));
    await expect(openDatabase(host.folder)).rejects.toMatchObject({ fault: 'newer' });
    expect(readFileSync(join(host.folder, DATABASE_FILE)).equals(bytes)).toBe(true);
  });

  test('has one server at a time', async () => {
    await expect(openDatabase((await Host.start()).folder)).rejects.toMatchObject({ fault: 'inUse' });
  });

  test('is never written over another file', async () => {
    const folder = scratchFolder();
    await expect(backUp(folder, join(folder, 'copy'))).rejects.toMatchObject({ fault: 'missing' });
    writeFileSync(join(folder, DATABASE_FILE), 'My notes on the battle');
    await expect(openDatabase(folder)).rejects.toMatchObject({ fault: 'foreign' });
    expect(readFileSync(join(folder, DATABASE_FILE), 'utf8')).toBe('My notes on the battle');
  });
});

test('a read that fails as a client connects leaves no client in the room', async () => {
  const host = await Host.start({ limits: { spectatorsPerGame: 1 } });
  const { game } = await host.match();
  host.opened.database.exec('ALTER TABLE seats RENAME TO unreadable');
  await expect(host.enter(game)).rejects.toThrow();
  host.opened.database.exec('ALTER TABLE unreadable RENAME TO seats');
  expect((await host.enter(game)).welcome.game).toBe(game);
});

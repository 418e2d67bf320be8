// The database of release 0.1, read as that release wrote it, against what today's server makes of it.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SIDE_NAMES } from '../../src/battle/index.ts';
import { closing, connectWithoutWal, type Sqlite } from '../../src/server/data/sqlite.ts';
import { hostedGames } from '../../src/server/host/games.ts';
import { DATABASE_FILE } from '../../src/server/index.ts';
import { storeIn } from '../../src/server/store/index.ts';
import { alter, FIRST_RELEASE_BACKUP } from '../online/support/files.ts';
import { Host } from '../online/support/host.ts';

const TABLES = 'battles games seats keys ledgers states entries checkpoints chat'.split(' ');

function rowsOf(database: Sqlite) {
  const read = ({ ledger, ...row }: Record<string, string>) => ({
    ...row,
    ledger: ledger && JSON.parse(ledger),
  });
  return Object.fromEntries(
    TABLES.map((table) => [table, database.prepare(`SELECT * FROM ${table} ORDER BY 1, 2`).all().map(read)]),
  );
}

test('a folder that release 0.1 served migrates with every game and seat whole, and keeps its dice', async () => {
  const host = new Host({});
  onTestFinished(() => host.close());
  const file = join(host.folder, DATABASE_FILE);
  copyFileSync(FIRST_RELEASE_BACKUP, file);
  // The fixture is a backup. A served folder has a lock, keeps a -wal, and has seen play since its file was made.
  const played = `json_set(ledger, '$.summary.changedAt', ${Date.now() + 1000})`;
  alter(file, `UPDATE ledgers SET ledger = ${played} WHERE game = 1`);
  copyFileSync(file, `${file}.before`);
  alter(file, 'PRAGMA journal_mode = WAL');
  writeFileSync(join(host.folder, 'server.lock'), '');
  const old = closing(connectWithoutWal(`${file}.before`), rowsOf);
  for (const game of old.games) delete game.rules_version;
  expect([old.games.length, old.seats.length]).toEqual([4, 6]);

  await host.start();
  const { database } = host.opened;
  expect(rowsOf(database)).toMatchObject(old);
  expect([
    database.pragma('foreign_key_check'),
    database.pragma('integrity_check', { simple: true }),
  ]).toEqual([[], 'ok']);
  const states = hostedGames(storeIn(database)).map(({ state }) => state);
  expect(states.sort()).toEqual(['invitation', 'offer', 'resigned', 'underWay']);

  for (const { id, public_id } of old.games) {
    const { received, welcome } = await host.enter(public_id);
    expect([received.entries.length, received.restores]).toEqual([
      old.entries.filter(({ game }) => game === id).length,
      [],
    ]);
    for (const { side, name } of old.seats.filter(({ game }) => game === id))
      expect(welcome.company.names[SIDE_NAMES[side]]).toBe(name);
  }
  const { underWay, finished } = JSON.parse(readFileSync('test/promises/0.1/keys.json', 'utf8'));
  for (const tokens of [underWay, finished])
    for (const [side, name] of SIDE_NAMES.entries()) {
      const { game, seat } = (await host.enter(tokens[side])).welcome;
      const { id } = old.games.find(({ public_id }) => public_id === game);
      const row = old.seats.find((each) => each.game === id && each.side === side);
      expect(seat).toMatchObject({
        side: name,
        standingOrders: JSON.parse(row.standing_orders),
        looked: { entries: row.looked_entries, chat: row.looked_chat },
        chat: { lines: old.chat.filter((line) => line.game === id).map(({ text }) => ({ text })) },
      });
    }
});

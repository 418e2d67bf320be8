import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { partialIn } from '../../src/server/data/backup.ts';
import { Backups } from '../../src/server/host/backups.ts';
import { scratchFolder } from '../online/support/host.ts';

const HOUR = 3_600_000;

/** A daily schedule that keeps two, on a clock that the test sets. */
function schedule() {
  const [folder, file] = [scratchFolder(), join(scratchFolder(), 'games.sqlite')];
  writeFileSync(file, 'games');
  const log = { info: vi.fn(), error: vi.fn() };
  const write = vi.fn(async (target: string) => writeFileSync(target, 'copy'));
  let now = 0;
  const start = (secret = 'ours') => {
    const context = { log, system: { now: () => now }, store: { folder: { row: () => ({ secret }) } } };
    return new Backups(context as never, file, { folder, everyMs: 24 * HOUR, keep: 2, write });
  };
  /** With no server given, one has just been started. Gives the files then, as day and hour. */
  const at = async (hours: number, server = start()) => {
    now = Date.UTC(2026, 5, 16) + hours * HOUR;
    await server.backUpIfDue();
    return readdirSync(folder).map((name) => /-(\d\dT\d\d)-/.exec(name)?.[1] ?? name);
  };
  return { folder, log, write, start, at };
}

test('a server that is restarted more often than its period makes each backup once, and keeps the newest', async () => {
  const { at } = schedule();
  expect([await at(0), await at(12), await at(24), await at(36), await at(49)]).toEqual([
    ['16T00'],
    ['16T00'],
    ['16T00', '17T00'],
    ['16T00', '17T00'],
    ['17T00', '18T01'],
  ]);
});

test('a failure removes nothing, is logged and shown, and is tried again a little later', async () => {
  const { at, start, write, log } = schedule();
  const server = start();
  await at(0, server);
  await at(24, server);
  write.mockRejectedValueOnce(new Error('The disk is full'));
  expect([await at(48, server), await at(48.1, server)]).toEqual(Array(2).fill(['16T00', '17T00']));
  expect(server.health).toEqual({ lastAt: Date.UTC(2026, 5, 17), isFailing: true });
  expect(log.error.mock.calls).toMatchObject([[{ why: 'The disk is full' }, 'backup failed']]);
  expect([await at(48.25, server), server.health.isFailing]).toEqual([['17T00', '18T00'], false]);
});

test('it leaves a host’s files, another database’s backups, and those of a clock that was ahead', async () => {
  const { at, start, folder } = schedule();
  writeFileSync(join(folder, 'monday.sqlite'), '');
  await at(0, start('another'));
  await at(240);
  await at(1);
  await at(25);
  expect(await at(49)).toEqual(['16T00', '17T01', '18T01', '26T00', 'monday.sqlite']);
});

test('what a killed backup left goes, and what a live one is writing stays', async () => {
  const { at, folder } = schedule();
  for (const pid of [spawnSync(process.execPath, ['-v']).pid, process.pid])
    writeFileSync(partialIn(folder, pid), '');
  expect(await at(0)).toEqual([`.quatre-bras-${process.pid}.partial`, '16T00']);
});

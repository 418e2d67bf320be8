import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, test, vi } from 'vitest';
import { addReplay } from '../../src/cli/replay.ts';
import { printSave, seedHashOf, type Save } from '../../src/record/index.ts';
import { createText } from '../../src/text/index.ts';
import { backupOf, restoreIntoEmptyFolder } from '../online/support/copies.ts';
import { Host, scratchFolder } from '../online/support/host.ts';
import { playFor, playOn, RESIGNING } from '../online/support/play.ts';

async function replay(file: string, ...hashes: string[]) {
  const program = new Command();
  addReplay(program, createText('en'));
  const writing = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await program.parseAsync(['replay', file, ...hashes.flatMap((hash) => ['--seed-hash', hash])], {
      from: 'user',
    });
    return writing.mock.calls.join('');
  } finally {
    writing.mockRestore();
  }
}

test('a restored game is proved by all the hashes that it showed, and by no fewer or others', async () => {
  const host = await Host.start();
  const { tokens } = await host.match();
  await restoreIntoEmptyFolder(host, await backupOf(host));
  const clients = await Promise.all(tokens.map((token) => host.enter(token)));
  await playOn(clients, (view) => view.play.played.length > 1);
  await playFor(clients, 0, RESIGNING);
  const file = join(scratchFolder(), 'game.json');
  writeFileSync(file, printSave((await host.ask('save', { key: tokens[0] })) as Save));

  const [first, second] = [clients[0].welcome.seedHash, clients[0].received.restores[0].seedHash];
  expect(await replay(file, first, second)).toMatch(
    new RegExp(`back to a backup after action 0.*${second}[^]*Verified`),
  );
  await expect(replay(file, first)).rejects.toThrow('another --seed-hash');
  await expect(replay(file, second)).rejects.toThrow('not the one given');
  await expect(replay(file, first, second, seedHashOf('other'))).rejects.toThrow('none of its seeds');
});

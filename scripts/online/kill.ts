// Kills the built server under load, again and again, and checks that nothing acknowledged is lost.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { killRepeatedly } from '../../test/online/support/kills.ts';
import { wholeNumber } from '../flags.ts';

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '50' }, games: { type: 'string', default: '12' } },
});
const [kills, games] = [wholeNumber('kills', values.kills, 1), wholeNumber('games', values.games, 1)];
setTimeout(() => {
  throw new Error('The test has hung');
}, kills * 30_000).unref();

const folder = mkdtempSync(join(tmpdir(), 'quatre-bras-'));
console.log(`The database is in ${folder}, and stays there if the test fails.`);
console.table(await killRepeatedly('bin/quatre-bras.js', folder, kills, games));
console.log('Nothing acknowledged was lost, and every game opened and verified.');
rmSync(folder, { recursive: true });

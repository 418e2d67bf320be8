// Kills the built server under load, again and again, and checks that nothing acknowledged is lost.
//
//   npm run kill-test -- [--kills 50] [--games 12]
//
// The games are played flat out on loopback, and the server gets SIGKILL at a random instant. After each restart every
// game is opened and compared with what was acknowledged, and what was not is sent again. At the end every save is
// verified. One more game is left wholly to deputies, who must go on by themselves.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { killRepeatedly } from '../../test/online/support/kills.ts';
import { readFlags, wholeNumber } from '../flags.ts';

const { values } = readFlags({
  kills: { type: 'string', default: '50' },
  games: { type: 'string', default: '12' },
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

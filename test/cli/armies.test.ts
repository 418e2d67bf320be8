import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeBattleFile } from '../../src/battle/files/write.ts';
import { printSave, writeSave } from '../../src/record/index.ts';
import { Host } from '../online/support/host.ts';
import { resigned } from '../review/support.ts';
import { playUntil } from '../support/games.ts';
import { otherWar, otherWarTable, USUAL_NAMES } from '../support/other-war.ts';
import { compiledCommand } from './compiled.ts';

const { folder, run, json } = compiledCommand();

test('the command gives a battle’s armies their own names, and keeps the ids for programs', async () => {
  const battle = otherWar({ name: { en: '<i>Redcoats', fr: '<i>Tuniques' }, colour: '#ffff00' });
  const table = playUntil(otherWarTable('Gemioncourt', battle), 'cli', ({ play }) => play.played.length > 1);
  writeFileSync(join(folder, 'game.json'), printSave(writeSave(resigned(table))));
  writeFileSync(join(folder, 'war.json'), writeBattleFile(battle.data).bytes);
  const host = await Host.start();
  const { token } = await host.ask('create', {
    name: 'Howe',
    side: 'french',
    scenario: 'QB1',
    battle: battle.data,
  });
  expect(await host.ask('list', { tokens: [token] })).toMatchObject([
    { side: 'french', armies: battle.armies },
  ]);

  const match =
    '--battle war.json --scenario Gemioncourt --french random --allied random --games 2 --workers 1';
  const lines = [
    ['review game.json', 'fr_FR'],
    ['replay game.json', 'en_GB'],
    [`simulate ${match} --report war.html`, 'fr_FR'],
    [`compare ${match} --vs-allied random`, 'en_GB'],
    [`games list --data ${host.folder}`, 'en_GB'],
  ];
  for (const [line, language] of lines) {
    const { code, out, error } = await run(line, language);
    expect(code, error).toBe(0);
    expect(out, line).toMatch(language === 'fr_FR' ? 'Armée continentale' : 'Continental Army');
    expect(out.match(USUAL_NAMES), line).toBeNull();
  }
  const page = readFileSync(join(folder, 'war.html'), 'utf8');
  expect(page).toContain('Victoires des &#60;i&#62;Tuniques');
  expect(page).toContain('.french { --tone: #707000; }');
  expect(page.replace(/<style>[^]*?<\/style>|class="[^"]*"/g, '').match(USUAL_NAMES)).toBeNull();
  expect(Object.keys((await json('replay game.json')).points)).toEqual(['french', 'allied']);
});

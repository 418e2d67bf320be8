import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { standardBattle } from '../../src/battle/index.ts';
import { seriousFaults } from './support/axe.ts';
import { connected, follow, onlineSuite, openMenu } from './support/online.ts';
import { PHONE, type Screen } from './support/screen.ts';

const oldSave = (name: string): string => readFileSync(`test/promises/0.1/saves/${name}.json`, 'utf8');

async function ruleText(screen: Screen, id: string): Promise<string> {
  const text = await screen.find(`[data-rule="${id}"]`).innerText();
  return text.replace(/\s+/g, ' ');
}

onlineSuite('the rulebook of a game', {
  'a game of release 0.1 and its replay have the first edition, and home has the second': async (visit) => {
    const replay = await visit();
    await replay.import(oldSave('finished'));
    await replay.find('[data-open=replay]').click();
    await replay.page.waitForSelector('.replay');
    await openMenu(replay, 'rules');
    expect(await ruleText(replay, '8.3')).toContain('4 to 12');

    const screen = await visit();
    await screen.import(oldSave('mid-charge'));
    await openMenu(screen, 'rules');
    expect(await ruleText(screen, '8.3')).toMatch(/Support.*4 to 12/);
    expect(await screen.has('[data-rule="4.1.3"], dialog [data-standing=edited]')).toBe(false);
    await screen.find('dialog input').fill('forced march');
    await expect.poll(() => screen.text('dialog [role=status]')).toMatch(/^No rule matches/);

    await screen.find('dialog input').clear();
    await screen.goHome();
    await screen.click('[data-open=rules]');
    expect(await ruleText(screen, '8.3')).toMatch(/Open flank.*5 to 9/);
    expect(await screen.text('[data-rule="4.1.3"] .rule-badge')).toMatch(/^parent system/i);
  },

  'online, an edited figure is shown and marked, on a phone in French': async (visit, host) => {
    const battle = structuredClone(standardBattle().data);
    battle.charts.terrain.woods.infantry = 2.5;
    battle.commanders[0].name = '<b>Ney</b> | *8.2*';
    const { token } = await host.ask('create', { name: 'Ney', side: 'french', scenario: 'QB1', battle });
    const screen = await visit({ ...PHONE, locale: 'fr-FR' });
    await connected(await follow(screen, `${host.url}#seat-${token}`));
    await openMenu(screen, 'rules');
    expect(await ruleText(screen, '0.2')).toMatch(/Bois 2,5 M 3/i);
    expect(await ruleText(screen, '2.5')).toContain('<b>Ney</b> | *8.2*');
    expect(await screen.text('.rule-legend')).toContain('modifié');
    expect(await seriousFaults(screen)).toEqual([]);
  },

  'the tutorial has its own scenario and commanders': async (visit) => {
    const screen = await visit();
    await screen.find('a[href="#tutorial"]').click();
    await screen.page.waitForSelector('.coach');
    await openMenu(screen, 'rules');
    expect(await ruleText(screen, '12')).toContain('Scenario T1');
    expect(await screen.text('.rule-pages')).not.toMatch(/QB1|Wellington/);
  },
});

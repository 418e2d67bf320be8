import { expect } from 'vitest';
import { FRENCH } from '../../src/battle/index.ts';
import { PASS } from '../../src/rules/index.ts';
import { HUSSARS, JAGERS, LIGNE, LIGNE_2, MILICE } from '../support/cast.ts';
import { seriousFaults } from './support/axe.ts';
import { tableOn } from './support/fields.ts';
import { saveOf } from './support/mirror.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const at = (hex: string): string => `[data-hex="${hex}"], [data-at="${hex}"]`;
const lit = (screen: Screen, kind: string): Promise<(string | undefined)[]> =>
  screen
    .find(`[data-highlight=${kind}]`)
    .evaluateAll((hexes) => hexes.map(({ dataset }) => dataset.hex).sort());

browserSuite('the second edition', {
  'what an attack takes in follows its attackers, and each hex reacts for itself': async (visit) => {
    const table = tableOn({
      [LIGNE]: '1312 N',
      [LIGNE_2]: '1313 N',
      [JAGERS]: '1212 S',
      [HUSSARS]: '1211 S',
    });
    table.act(FRENCH, PASS);
    const screen = await visit();
    await screen.import(saveOf(table));
    await screen.find('[role=application]').focus();
    const stops = [];
    for (let press = 0; press < 4; press++) {
      await screen.page.keyboard.press('Space');
      stops.push(await screen.find('[data-cursor]').getAttribute('data-cursor'));
    }
    expect(stops.sort()).toEqual(['1211', '1212', '1312', '1313']);

    await screen.click(at('1212'));
    expect(await lit(screen, 'owed')).toEqual(['1211']);
    expect(await screen.find('.qb-arrow.qb-owed').count()).toBe(1);
    expect(await screen.text('.captions')).toMatch(/must also take in 1211 .*in the front of 92e/);
    expect(await screen.text('.odds h3')).toBe('Shock on 1212 and 1211: 10 against 8');
    expect(await seriousFaults(screen)).toEqual([]);

    await screen.click(`[data-counter=${LIGNE}]`);
    expect(await lit(screen, 'owed')).toEqual([]);
    expect(await screen.text('.odds h3')).toBe('Shock on 1212: 5 against 4');
    expect(await screen.text('.odds p')).toContain('+1 open flank');
    await screen.click('.odds [data-cites="8.3"]');
    await screen.page.waitForSelector('dialog[open]');
    await screen.page.keyboard.press('Escape');

    await screen.click(`[data-counter=${LIGNE}]`);
    await screen.click('[data-choice=roll]');
    expect(await screen.text('.prompt .what')).toContain('Your cavalry at 1211');
    expect(await screen.text('.captions')).toContain(
      'now 1211. If it evades, the attack goes on without it.',
    );
    expect(await screen.text('.news')).toContain('at 1212 and 1211');
  },

  'a move faces one hex, and its arrows tell which facing would owe two': async (visit) => {
    const table = tableOn({ [LIGNE]: '1412 N', [LIGNE_2]: '2012 N', [JAGERS]: '1212 S', [MILICE]: '1211 S' });
    const screen = await visit({ ...PHONE, locale: 'fr-FR' });
    await screen.import(saveOf(table));
    await screen.click(`[data-unit=${LIGNE}]`);
    await screen.click(at('1312'));
    expect(await screen.find('[data-suggested]').getAttribute('data-facing')).toBe('NE');
    expect(await screen.find('[data-owing]').getAttribute('data-facing')).toBe('N');
    expect(await screen.text('.captions')).toMatch(/Face au N, .* 121[12] et 121[12]/);
    expect(await lit(screen, 'owed')).toEqual([]);

    await screen.click('[data-facing=N]');
    expect(await lit(screen, 'owed')).toHaveLength(1);
    expect(await screen.text('.odds h3')).toContain('5 contre 6');
  },

  'forced-march hexes have their own mark and name, and one out of bounds says why': async (visit) => {
    const table = tableOn({ [LIGNE]: '2012 N', [LIGNE_2]: '2215 N', [JAGERS]: '1012 S' });
    const screen = await visit();
    await screen.import(saveOf(table));
    await screen.click(`[data-unit=${LIGNE}]`);
    expect(await lit(screen, 'destination')).toContain('1612');
    expect(await lit(screen, 'forced')).toEqual(expect.arrayContaining(['1412', '1512']));
    expect(await screen.text('.captions')).toContain('forced march');

    await screen.click(at('1312'));
    expect(await screen.text('.prompt .alert')).toContain(
      'No forced march comes within 3 hexes of the enemy. Rule 4.1.3',
    );

    await screen.find('[role=application]').focus();
    for (let row = 20; row > 14; row--) await screen.page.keyboard.press('ArrowUp');
    expect(await screen.text('.hex-card')).toContain('Forced march: 6 of 8');
    await screen.page.keyboard.press('Enter');
    await expect.poll(() => screen.text('.news')).toContain('forced march from 2012 to 1412');

    await screen.page.keyboard.press('z');
    await screen.point(at('0912'));
    expect(await screen.has('[data-overlay=flankZone]')).toBe(true);
    expect(await screen.text('.hex-card')).toContain('Flank or rear zone');
  },
});

import { expect } from 'vitest';
import { seriousFaults } from './support/axe.ts';
import { Workshop } from './support/editor.ts';
import { browserSuite } from './support/suite.ts';

browserSuite('a battle made from nothing', {
  'the steps lead from an empty battle to a game, whose files take its name': async (visit) => {
    const screen = await visit();
    const { page } = screen;
    const editor = new Workshop(screen);
    const pasteAtNextStep = async (table: string, ...lines: string[]) => {
      await editor.press('next-step');
      await page.waitForSelector(`[data-table=${table}] [data-control=add-row]:focus`);
      await editor.paste(lines.join('\n').replaceAll('|', '\t'));
      await page.waitForSelector(`[data-table=${table}] [data-row='1']`);
    };
    await screen.find('[data-open=editor]').click();
    await editor.press('start-empty');
    await editor.type(screen.find('[name=battle-name]'), 'Freeman’s Farm');
    await screen.find('[data-step=armies] button').click();
    await editor.type(screen.find('[data-army=french] [name=name-en]'), 'Hessians');
    // A name stays in the field where it was typed, so its translation does not replace it.
    const rebels = (language: string) => screen.find(`[data-army=allied] [name=name-${language}]`);
    await editor.type(rebels('fr'), 'Insurgés');
    await editor.type(rebels('en'), 'Rebels');
    await editor.markScan(0.2, 0.8);
    await pasteAtNextStep('formations', 'Riedesel|Hessians||hessian|4', 'Poor|allied||rebel|4');
    const unit = (name: string, formation: string) => `${name}|${formation}|infantry|5|5|5|4||3|4|4|3`;
    const units = [unit('Rhetz', 'Riedesel'), ...['A', 'B', 'C', 'Cilley'].map((name) => unit(name, 'Poor'))];
    await pasteAtNextStep('units', ...units);

    const tick = (row: number) => screen.find(`[data-row='${row}'] [data-control=select-row]`);
    await tick(1).click();
    await tick(2).click({ modifiers: ['Shift'] });
    await page.keyboard.press('Shift+ArrowDown');
    expect(await seriousFaults(screen)).toEqual([]);
    await editor.press('remove-selected');
    expect(await screen.text('footer .notice')).toContain('3 rows (A, B, C)');
    await editor.press('undo');
    expect(await screen.find('[data-row]').count()).toBe(5);
    await editor.press('redo');
    expect(await screen.has('[data-changed], [data-selected]')).toBe(false);

    await editor.press('next-step');
    for (const [id, hex] of Object.entries({ 'unit-1': '0906', 'unit-5': '0506' })) {
      await screen.find(`[data-counter=${id}]`).click();
      const { x, y } = await editor.centreOf(hex);
      await page.mouse.click(x, y);
    }
    expect((await editor.download('export-file')).name).toBe('freemans-farm.battle.json');
    await editor.press('play');
    await page.waitForSelector('.game');
    const game = page.url();

    // Renamed, it is still one battle, and its game still finds its scan.
    await page.goto(game.replace(/#.*/, '#editor-freemans-farm'));
    await editor.turnTo('files');
    await editor.type(screen.find('[name=battle-name]'), 'Saratoga');
    await page.waitForURL(/#editor-saratoga$/);
    expect(await editor.exported()).toMatchObject({
      id: 'saratoga',
      sides: { french: { name: 'Hessians' }, allied: { name: { en: 'Rebels', fr: 'Insurgés' } } },
    });
    await page.getByRole('link', { name: 'My battles' }).click();
    await page.waitForSelector('[data-battle=saratoga]');
    expect(await screen.find('[data-battle]').count()).toBe(1);
    await page.goto(game);
    await page.waitForSelector('.game [href^="blob:"], .game [src^="blob:"]', { state: 'attached' });
  },
});

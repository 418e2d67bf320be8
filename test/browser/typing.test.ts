import { expect } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { openSave } from '../../src/record/index.ts';
import { NO_ORDERS, PASS } from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { seriousFaults } from './support/axe.ts';
import { battle, saveOf, tableFor } from './support/mirror.ts';
import { moment, type MomentName } from './support/moments.ts';
import { connected, follow, onlineSuite } from './support/online.ts';
import { foyToMove } from './support/openings.ts';
import type { Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

/** Most begin with a shortcut, and some are nothing else. */
const SENTENCES = [
  'are you ready\n',
  'Fine, a fair attack\n',
  'ah, ma faute : à 2 contre 1 ça va\n',
  'faut voir\n',
  'un instant\n',
  '1 2 3 4 5 6\n',
  'a a\n\n',
  'F F f f\n',
  ' \n \n \n',
];

const PROMPTS: MomentName[] = [
  'deployment',
  'orders with reserves',
  'pick of a division',
  'initiative test',
  'fire',
  'move under Ney',
  'shock by some of those able',
  'salvo',
  'evasion',
  'square against a charge',
  'counter-charge',
  'reaction fire',
  'recoil',
  'advance of one party among several',
  'breakthrough',
  'counter-shock',
  'commander’s move',
];

const FOCUSES = [
  'body',
  '[role=application]',
  '.choices button',
  '.steps button:last-child',
  '[data-control=undo]',
];

/** Each sentence starts afresh, as after a click. */
async function typeAt(screen: Screen, focus: string, sentences = SENTENCES): Promise<void> {
  for (const sentence of sentences) {
    await screen.page.evaluate((wanted) => {
      document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
      dispatchEvent(new Event('pointerdown'));
      (document.activeElement as HTMLElement).blur();
      document.querySelector<HTMLElement>(wanted)?.focus();
    }, focus);
    await screen.page.keyboard.type(sentence);
  }
  await screen.page.keyboard.press('Escape');
}

async function entriesOn(screen: Screen): Promise<number> {
  return openSave(await screen.export(), battle).entries.length;
}

async function tabTo(screen: Screen, selector: string): Promise<void> {
  await screen.find(selector).focus();
  await screen.page.keyboard.press('Shift+Tab');
  await screen.page.keyboard.press('Tab');
}

browserSuite('stray typing', {
  ...Object.fromEntries(
    PROMPTS.map((name) => [
      `leaves nothing that Undo cannot take back: ${name}`,
      async (visit) => {
        const screen = await visit();
        const { save } = moment(name);
        const before = openSave(save, battle);
        await screen.import(save);
        for (const focus of FOCUSES) await typeAt(screen, focus);

        const table = Table.resume(openSave(await screen.export(), battle));
        const { entries } = table.record;
        while (entries.length > before.entries.length) expect(table.undo(entries.at(-1)!.side)).toBe(true);
        expect(saveOf(table) === save).toBe(true);
      },
    ]),
  ),

  'a key asks before what is final; Ctrl+Enter, the button or Tab and Enter answer': async (visit) => {
    const screen = await visit();
    const { keyboard } = screen.page;
    const { save } = moment('square against a charge');
    const before = openSave(save, battle).entries.length;
    const ways = [
      () => keyboard.press('Control+Enter'),
      () => screen.click('[data-control=confirm]'),
      () => tabTo(screen, '[data-control=confirm]').then(() => keyboard.press('Enter')),
      () => tabTo(screen, '[data-choice=square]').then(() => keyboard.press('Space')),
    ];
    for (const confirm of ways) {
      await screen.import(save);
      await keyboard.press('a');
      expect(await screen.text('[aria-live] .unconfirmed strong')).toBe('Form square');
      await confirm();
      expect(await entriesOn(screen)).toBeGreaterThan(before);
    }

    await screen.import(save);
    await keyboard.press('a');
    expect(await seriousFaults(screen)).toEqual([]);
    await keyboard.press('Escape');
    await keyboard.press('Control+Enter');
    // Some people send a message with that chord.
    await keyboard.type('on y va');
    await screen.page.waitForSelector('.key-notice .typing');
    await keyboard.press('Control+Enter');
    expect(await entriesOn(screen)).toBe(before);
  },

  'a key that can be undone acts at once, and only Ctrl+Z undoes, once for each press': async (visit) => {
    const screen = await visit();
    const { keyboard } = screen.page;
    const table = foyToMove();
    await screen.import(saveOf(table));
    for (const place of [0, 1]) {
      await screen.find('[data-roster]').nth(place).click();
      await keyboard.press('Digit3');
    }
    await typeAt(screen, '[data-control=undo]', ['un instant\n', '\n']);
    expect(await entriesOn(screen)).toBe(table.record.entries.length + 2);
    await keyboard.down('Control');
    for (let repeat = 0; repeat < 3; repeat++) await keyboard.down('z');
    await keyboard.up('z');
    await keyboard.up('Control');
    expect(await entriesOn(screen)).toBe(table.record.entries.length + 1);
  },

  'leaves the overlays as they were': async (visit) => {
    const screen = await visit();
    await screen.import(saveOf(foyToMove()));
    await typeAt(screen, 'body', ['hello\n', 'chouette\n', 'ah non\n']);
    expect(await screen.has('[data-overlay-switch][aria-pressed=true]')).toBe(false);
  },

  'shows nobody’s orders': async (visit) => {
    const screen = await visit();
    await screen.import(saveOf(foyToMove()));
    await screen.click('.secret-buttons [data-side=french]');
    await screen.page.keyboard.down('Space');
    expect(await screen.has('.secrets')).toBe(false);
    await screen.page.keyboard.up('Space');
    await screen.find('.secret-buttons [data-side=french]').focus();
    await screen.page.keyboard.type('tu');
    await screen.page.keyboard.down('Space');
    expect(await screen.has('.secrets')).toBe(false);
  },

  'deletes no game, and neither a double click nor a held key deletes two': async (visit) => {
    const screen = await visit();
    const { keyboard, mouse } = screen.page;
    for (const seed of ['one', 'two', 'three']) await screen.import(saveOf(tableFor('QB1', seed)));
    await screen.goHome();
    const games = screen.find('.games li');
    const ask = () => games.first().getByRole('button', { name: 'Delete' }).click();
    await typeAt(screen, '.games li button:last-child');
    await ask();
    await screen.find('.danger').focus();
    await keyboard.type('\n oui ou non\n');
    expect(await games.count()).toBe(3);

    const { x, y } = await screen.point('.danger');
    await mouse.dblclick(x, y);
    await expect.poll(() => games.count()).toBe(2);
    await ask();
    await keyboard.press('Tab');
    for (let repeat = 0; repeat < 6; repeat++) await keyboard.down('Enter');
    await keyboard.up('Enter');
    await expect.poll(() => games.count()).toBe(1);
    await screen.page.reload();
    await expect.poll(() => games.count()).toBe(1);
  },

  'a double click does not reach what lay under a dialog': async (visit) => {
    const screen = await visit();
    await screen.import(saveOf(foyToMove()));
    await screen.click('[data-open=charts]');
    await screen.page.evaluate(() =>
      document.addEventListener('click', ({ target }) => {
        if (!(target as Element).closest('dialog')) document.body.dataset.reached = '';
      }),
    );
    const { x, y } = await screen.point('dialog > header button');
    await screen.page.mouse.dblclick(x, y, { delay: 50 });
    expect([await screen.has('dialog[open]'), await screen.has('[data-reached]')]).toEqual([false, false]);
  },

  'a double click on a hex does not make the move that reveals a unit’s orders': async (visit) => {
    const screen = await visit();
    const { save, action } = moment('move under Ney');
    await screen.import(save);
    await screen.click(
      `[data-roster="${battle.units[(action as { units: readonly number[] }).units[0]].id}"]`,
    );
    const { x, y } = await screen.point(`[data-hex="${battle.grid.name((action as { to: number }).to)}"]`);
    await screen.page.mouse.dblclick(x, y, { delay: 50 });
    expect(await screen.has('[data-facing]')).toBe(true);
    expect(await entriesOn(screen)).toBe(openSave(save, battle).entries.length);
  },

  'does not move the tutorial on, or change its chapter': async (visit) => {
    const screen = await visit();
    await screen.click('[href="#tutorial"]');
    await screen.page.waitForSelector('.coach [data-coach=next]');
    for (const focus of ['[data-coach=next]', '.coach select', '[data-coach=leave]'])
      await typeAt(screen, focus, ['tu as 2 minutes ?', 'so 3 of them']);
    expect(await screen.find('.coach').getAttribute('data-step')).toBe('welcome');
  },

  'against the computer, does not hand over the turn': async (visit) => {
    const screen = await visit();
    const table = tableFor('QB1', 'computer');
    table.act(FRENCH, PASS);
    table.act(ALLIED, PASS);
    table.act(ALLIED, { type: 'orders', ...NO_ORDERS });
    const seats = { french: 'person', allied: 'recruit' };
    await screen.import(JSON.stringify({ ...JSON.parse(saveOf(table)), seats }));
    await screen.click('[data-order^=group]');
    await screen.click('[data-control=suggest]');
    await screen.page.waitForSelector('[data-control=follow-advice]');
    for (const focus of [...FOCUSES, '[data-control=follow-advice]']) await typeAt(screen, focus);
    expect(await entriesOn(screen)).toBe(table.record.entries.length);
  },
} satisfies Parameters<typeof browserSuite>[1]);

onlineSuite('stray typing online', {
  'after Send, after the chat closes and after a click on Resign, plays nothing': async (visit) => {
    const french = await visit();
    await french.find('.lobby [name=name]').fill('Ney');
    await french.find('[data-control=create]').click();
    await connected(french);
    const allied = await follow(await visit(), await french.find('[data-link=invitation]').inputValue());
    await allied.find('[name=name]').fill('Wellington');
    await allied.find('[data-control=join]').click();
    await connected(allied);
    await french.click('[data-control=pass]');
    await allied.click('[data-control=pass]');
    await french.page.waitForSelector('[data-choice=seal]');
    const revision = () => french.find('.online').getAttribute('data-revision');
    const before = await revision();

    await french.click('[data-open=chat]');
    await french.page.keyboard.type('hello');
    await french.click('.chat form button');
    await typeAt(french, '.chat form button');
    await typeAt(french, 'body');
    await french.click('[data-open=online]');
    await french.click('[data-control=resign]');
    await french.page.keyboard.type(' well played\n');
    await french.page.reload();
    await connected(french);
    expect([await revision(), await french.has('[data-choice=seal]')]).toEqual([before, true]);
  },
});

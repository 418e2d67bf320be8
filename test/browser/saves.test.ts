import { expect } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { MAX_SAVE_BYTES, type SaveFault } from '../../src/record/index.ts';
import { deployedHexes, PASS } from '../../src/rules/index.ts';
import { describeSaveError } from '../../src/text/index.ts';
import { english, Mirror, saveOf, seeding, tableFor } from './support/mirror.ts';
import { moment } from './support/moments.ts';
import { Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const FRESH = saveOf(tableFor('QB1', 'saves'));

function rowOf(screen: Screen): string {
  return `[data-game="${screen.page.url().split('#game-')[1]}"]`;
}

/** Overwrites what a store holds of a game. */
async function spoil(screen: Screen, row: string, store: string): Promise<void> {
  await screen.page.evaluate(
    ([id, name]) =>
      new Promise((done) => {
        const opening = indexedDB.open('quatre-bras');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(name, 'readwrite');
          transaction.objectStore(name).put('nonsense', id);
          transaction.oncomplete = () => done(null);
        };
      }),
    [row.split('"')[1], store],
  );
}

browserSuite('saves', {
  'a reload reopens the same prompt, in the middle of a reaction too': async (visit) => {
    const screen = await visit();
    const { save, action } = moment('reaction fire');
    const game = await Mirror.importing(screen, save);
    await screen.reload();
    await game.agree();
    await game.play(action);
    await screen.reload();
    await game.agree();
    await game.agreeExactly();
  },

  'a reload does not open undo again once the enemy has decided, even if he took it back': async (visit) => {
    const screen = await visit();
    const game = await Mirror.importing(screen, FRESH);
    await game.play(PASS);
    await game.play({ type: 'face', hex: deployedHexes(game.table.view(null), ALLIED)[0], facing: 2 });
    await screen.click('[data-control=undo]');
    await screen.reload();
    expect(await screen.find('[data-control=undo]').isDisabled()).toBe(true);
  },

  'an import takes an id of its own, even re-saved by an editor, and a game is deleted on confirmation':
    async (visit) => {
      const screen = await visit();
      const game = await Mirror.importing(screen, FRESH);
      const first = rowOf(screen);
      await game.play(PASS);
      await screen.import(`\ufeff${JSON.stringify(JSON.parse(FRESH), null, 2).replaceAll('\n', '\r\n')}`);
      const second = rowOf(screen);
      await screen.goHome();
      expect(await screen.export(first)).toBe(saveOf(game.table));
      expect(await screen.export(second)).toBe(FRESH);

      await screen.find(second).getByRole('button', { name: 'Delete' }).click();
      await screen.page.keyboard.press('Escape');
      await screen.page.waitForSelector('dialog', { state: 'detached' });
      await screen.find(second).getByRole('button', { name: 'Delete' }).click();
      await screen.click('dialog .danger');
      await screen.page.waitForSelector(second, { state: 'detached' });
      await screen.click(`${first} a`);
      await game.agree();
    },

  'each bad file gets its own message, and no other save is touched': async (visit) => {
    const screen = await visit();
    await screen.import(FRESH);
    const row = rowOf(screen);
    const files: [SaveFault, string, string?][] = [
      ['empty', ''],
      ['truncated', FRESH.slice(0, FRESH.length / 2)],
      ['foreign', '{"name":"a shopping list"}'],
      ['damaged', FRESH.replace('"seed":', '"seed"')],
      ['inconsistent', FRESH.replace('"rolls":0', '"rolls":7'), 'state'],
      ['newer', FRESH.replace(/"version":\d+/, '"version":99'), 'version 99'],
      ['tooDeep', '['.repeat(100_000)],
      ['tooLarge', ' '.repeat(MAX_SAVE_BYTES + 1)],
    ];
    for (const [fault, content, where = ''] of files) {
      await screen.offerFile(content, `${fault}.json`);
      expect(await screen.text(`[role=alert]:has-text("${fault}.json")`)).toContain(
        describeSaveError(english, { fault, where }),
      );
    }
    await screen.page.reload();
    expect(await screen.export(row)).toBe(FRESH);
    expect(await screen.find('[data-game]').count()).toBe(1);
  },

  'a corrupt stored game does not spoil the list': async (visit) => {
    const screen = await visit();
    await screen.import(FRESH);
    const bad = rowOf(screen);
    await screen.import(FRESH);
    const good = rowOf(screen);
    await spoil(screen, bad, 'summaries');
    await spoil(screen, bad, 'states');
    await screen.goHome();
    expect(await screen.text(bad)).toContain('damaged');
    await screen.click(`${bad} a`);
    expect(await screen.text('[role=alert]')).toContain('inconsistent');
    expect(await screen.export(good)).toBe(FRESH);
  },

  'with storage blocked, and no secure context, it warns, plays on and exports': async (visit) => {
    const screen = await visit({
      prepare: `${seeding('saves')}
        for (const name of ['indexedDB', 'localStorage'])
          Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });
        delete Crypto.prototype.subtle;
        delete Crypto.prototype.randomUUID;`,
    });
    await screen.start('QB1');
    const game = new Mirror(screen, tableFor('QB1', 'saves'));
    await game.play(PASS);
    expect(await screen.text('.notice')).toContain('full or blocked');
    await screen.goHome();
    await screen.click('[data-game] a');
    await game.agree();
    await game.agreeExactly();
  },

  'with storage full, the last save stays whole, and the next makes up for it': async (visit) => {
    const screen = await visit();
    const game = await Mirror.importing(screen, FRESH);
    await screen.page.evaluate(`{
      const { put } = IDBObjectStore.prototype;
      window.isFull = true;
      IDBObjectStore.prototype.put = function (...values) {
        if (window.isFull && this.name === 'states') throw new DOMException('', 'QuotaExceededError');
        return put.apply(this, values);
      };
    }`);
    await game.play(PASS);
    await screen.page.waitForSelector('[data-storage=failed] .notice');
    const other = await Screen.open(screen.page.context(), screen.page.url());
    expect(await other.export()).toBe(FRESH);
    await other.page.close();

    await screen.page.evaluate('window.isFull = false');
    await game.play(PASS);
    await screen.reload();
    await game.agreeExactly();
  },

  'two tabs on one game do not overwrite each other': async (visit) => {
    const screen = await visit();
    const one = await Mirror.importing(screen, FRESH);
    const other = new Mirror(
      await Screen.open(screen.page.context(), screen.page.url()),
      tableFor('QB1', 'saves'),
    );
    await other.play(PASS);
    await other.screen.saved();
    await screen.page.bringToFront();
    await one.play({ type: 'face', hex: deployedHexes(one.table.view(null), FRENCH)[0], facing: 2 });
    expect(await screen.text('.notice')).toContain('another tab');
    for (const game of [one, other]) {
      await game.screen.page.bringToFront();
      await game.screen.reload();
      await game.agreeExactly();
    }
  },
});

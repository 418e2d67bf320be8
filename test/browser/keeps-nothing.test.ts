import { expect } from 'vitest';
import { openSave } from '../../src/record/index.ts';
import { seriousFaults } from './support/axe.ts';
import { Workshop } from './support/editor.ts';
import { downloaded, fromDisk, home } from './support/on-disk.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite, type Visit } from './support/suite.ts';

const WARNING = '[data-note=keeps-nothing]';

const REFUSING = `for (const name of ['indexedDB', 'localStorage', 'sessionStorage', 'BroadcastChannel'])
  Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });`;

/** It answers once the test calls `wake`. */
const HANGING = `{
  const awake = new Promise((resolve) => (window.wake = resolve));
  const listen = IDBOpenDBRequest.prototype.addEventListener;
  IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
    listen.call(this, type, type === 'success' ? (event) => awake.then(() => listener(event)) : listener);
  };
}`;

const STORAGES = {
  missing: `delete window.indexedDB; delete window.localStorage;`,
  refusing: REFUSING,
  'read-only': `IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };`,
  hanging: HANGING,
};

/** Whether the browser asks before the tab is closed. The tab stays. */
async function asksBeforeClosing({ page }: Screen): Promise<boolean> {
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  await dialog.dismiss();
  return dialog.type() === 'beforeunload';
}

const playsWith = (prepare: string) => async (visit: Visit) => {
  const screen = await visit({ ...PHONE, prepare });
  expect(await screen.text(WARNING)).toMatch(/your games.*You can play all the same/);
  const [warning, start] = [WARNING, '[data-control=quick-start]'].map((each) =>
    screen.find(each).boundingBox(),
  );
  expect((await warning)!.y).toBeLessThan((await start)!.y);
  expect(await screen.text('.home')).not.toContain('is saved in this browser');

  await screen.click('[data-control=quick-start]');
  await screen.click('[data-control=pass]');
  await screen.page.waitForSelector('.prompt[data-decision=orders]');
  expect(await screen.find('.notices .alert').count()).toBe(1);
  expect(await asksBeforeClosing(screen)).toBe(true);
  const save = await screen.export('.notice');
  expect(openSave(save).entries.length).toBeGreaterThan(1);

  await screen.page.evaluate(() => (location.hash = ''));
  await screen.page.waitForSelector('[data-game]');
  screen.page.once('dialog', (dialog) => void dialog.accept());
  await screen.page.reload();
  await screen.import(save);
  await screen.page.waitForSelector('.prompt[data-decision=orders]');
};

browserSuite(
  'the one file, in a browser that keeps nothing',
  {
    ...Object.fromEntries(
      Object.entries(STORAGES).map(([name, prepare]) => [
        `with storage ${name}, it says so before play, plays, and offers the save`,
        playsWith(prepare),
      ]),
    ),

    'an export of everything opens again, for the visit': async (visit) => {
      const screen = await visit({ prepare: REFUSING });
      expect(await seriousFaults(screen)).toEqual([]);
      await screen.start('QB1');
      await home(screen);
      await Workshop.open(screen);
      await home(screen);
      const [everything] = await downloaded(screen, '[data-control=export-all]');

      const next = await visit({ prepare: REFUSING });
      await next.offerFile(everything);
      await next.page.waitForSelector('[data-way=imported]');
      expect(await next.find('[data-outcome=forNow]').count()).toBe(2);
      await next.click('[data-game] a');
      await next.page.waitForSelector('.game');
      await next.page.evaluate(() => (location.hash = '#editor'));
      await next.find('a[href^="#editor-"]').click();
      await next.page.waitForSelector('.editor');
    },

    'storage that was only slow takes the game after all': async (visit) => {
      const screen = await visit({ prepare: HANGING });
      await screen.start('QB1');
      await screen.page.waitForSelector('[data-storage=failed] .notice');
      await screen.page.evaluate('wake()');
      await screen.saved();
      await home(screen);
      expect([await screen.has(WARNING), await screen.find('[data-game]').count()]).toEqual([false, 1]);
    },

    'storage that falls silent in mid-game is told of': async (visit) => {
      const screen = await visit();
      expect(await screen.has(WARNING)).toBe(false);
      await screen.start('QB1');
      await screen.saved();
      // A transaction that stays open holds up all that come after it.
      await screen.page.evaluate(`indexedDB.open('quatre-bras').onsuccess = ({ target }) => {
        const store = target.result.transaction('states', 'readwrite').objectStore('states');
        const hold = () => ((window.isHeld = true), window.isFreed || (store.count().onsuccess = hold));
        hold();
      }; null`);
      await screen.page.waitForFunction(() => 'isHeld' in window);
      await screen.click('[data-control=pass]');
      await screen.page.waitForSelector('[data-storage=failed] .notice');
      await screen.page.evaluate('window.isFreed = true');
      await screen.saved();
    },
  },
  fromDisk,
);

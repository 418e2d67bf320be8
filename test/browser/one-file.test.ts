import { expect, vi } from 'vitest';
import { LEVELS } from '../../src/ai/index.ts';
import { openSave, printSave, verifyRecord, writeSave } from '../../src/record/index.ts';
import { decisionOf, PASS } from '../../src/rules/index.ts';
import { recruitsUntil, resigned } from '../review/support.ts';
import { seriousFaults } from './support/axe.ts';
import { Workshop } from './support/editor.ts';
import { english, Mirror, saveOf, tableFor } from './support/mirror.ts';
import { downloaded, fromDisk, home } from './support/on-disk.ts';
import { DESKTOP, PHONE, Screen } from './support/screen.ts';
import { serveApp } from './support/site.ts';
import { giveMission, nextPrompt, sitAt } from './support/staff.ts';
import { browserSuite } from './support/suite.ts';

const atFirstMove = () => recruitsUntil('one file', (game) => decisionOf(game)!.kind === 'move');

const workersOf = ({ page }: Screen) => page.workers().map((worker) => worker.url().split(':')[0]);

/** In the page: the chief styles of these elements and of those within them, less the drawings. */
function stylesOn(selector: string): string[] {
  return [...document.querySelectorAll(`:is(${selector}), :is(${selector}) :not(svg *)`)].flatMap(
    (element) => {
      const style = getComputedStyle(element);
      const name = `${element.tagName}.${element.getAttribute('class')}`;
      return [
        'display',
        'position',
        'margin',
        'padding',
        'border',
        'gap',
        'font',
        'color',
        'background-color',
        'min-height',
        'text-align',
      ].map((property) => `${name} ${property}: ${style.getPropertyValue(property)}`);
    },
  );
}

/** Does something with the served app too, in the same browser. */
async function withServed(screen: Screen, work: (served: Screen) => Promise<void>): Promise<void> {
  const site = await serveApp();
  const context = await screen.page
    .context()
    .browser()!
    .newContext({ ...DESKTOP, serviceWorkers: 'block' });
  try {
    await work(await Screen.open(context, site.url));
  } finally {
    await context.close();
    await site.close();
  }
}

browserSuite(
  'the one file, from disk',
  {
    'has the tutorial and the rulebook, in both languages': async (visit) => {
      const screen = await visit();
      for (const [words, rule] of [
        [/French/, 'A turn is an hour'],
        [/[Ff]rançais/, 'Un tour dure une heure'],
      ] as const) {
        await screen.click('[data-open=rules]');
        await screen.find('.rule-pages').getByText(rule).first().waitFor({ state: 'attached' });
        await screen.page.keyboard.press('Escape');
        await screen.find('a[href="#tutorial"]').click();
        await screen.page.waitForSelector('.coach[data-step=welcome]');
        expect(await screen.text('.game')).toMatch(words);
        await screen.click('[data-coach=next]');
        await screen.page.waitForSelector('.coach:not([data-step=welcome])');
        await home(screen);
        await screen.switchLanguage();
      }
    },

    'plays every level of the computer in a worker': async (visit) => {
      const screen = await visit();
      for (const level of Object.keys(LEVELS) as (keyof typeof LEVELS)[]) {
        const table = atFirstMove();
        const before = table.record.entries.length;
        await sitAt(screen, table, { french: level, allied: level });
        const moves = await screen.find('.log [data-event=moved]').count();
        await screen.find('.log [data-event=moved]').nth(moves).waitFor({ state: 'attached' });
        await screen.find('.computer-speed select').selectOption('pause');
        // Without its worker, the computer would play on in the page, under a notice.
        expect([workersOf(screen), await screen.has('.notices .alert')], level).toEqual([['blob'], false]);
        const record = openSave(await screen.export());
        expect([record.entries.length > before, verifyRecord(record)], level).toEqual([true, null]);
      }
    },

    'has subordinates': async (visit) => {
      const screen = await visit();
      await sitAt(screen, atFirstMove(), { french: 'person', allied: 'person' });
      await nextPrompt(screen);
      await giveMission(screen, 'march', '1213');
      await screen.page.waitForSelector('.qb-ghost');
      expect(workersOf(screen)).toEqual(['blob']);
    },

    'plays two at one screen, and says where the game is kept': async (visit) => {
      const screen = await visit();
      const game = await Mirror.importing(screen, saveOf(tableFor('QB1', 'one file')));
      await game.play(PASS);
      await screen.reload();
      await game.agreeExactly();
      await game.play(PASS);
      await screen.page.waitForSelector('.hand-over');
      expect(await screen.text('.unkept')).toContain(english.t('app.oneFile.note'));
    },

    'tells a Firefox player to settle the file before the first game': async (visit) => {
      expect(await (await visit()).has('[data-note=tied]')).toBe(false);
      const screen = await visit({
        userAgent: 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0',
      });
      expect(await screen.text('.home-header + [data-note=tied]')).toContain('folder and name');
      await screen.start('QB1');
      await home(screen);
      expect([await screen.has('[data-note=tied]'), await screen.has('[data-note=whereabouts]')]).toEqual([
        false,
        true,
      ]);
    },

    'reviews a game in a worker, and replays it': async (visit) => {
      const screen = await visit();
      const table = recruitsUntil('one file', ({ play }) => play.played.length > 2);
      await screen.import(printSave(writeSave(resigned(table))));
      await Promise.all([screen.page.waitForEvent('worker'), screen.click('dialog [data-open=review]')]);
      await screen.page.waitForSelector('.review[data-progress="1"]', { timeout: 300_000 });
      await screen.page.goto(screen.page.url().replace('#review-', '#replay-'));
      await screen.page.waitForSelector('.replay');
    },

    'edits a battle with a scan, and hands everything to another copy and to a server': async (visit) => {
      const screen = await visit();
      await screen.start('QB1');
      await home(screen);
      const editor = await Workshop.open(screen);
      await editor.markScan(0.2);
      await screen.page.waitForFunction(() => document.querySelector('img')?.naturalWidth === 1000);
      await home(screen);
      const [everything] = await downloaded(screen, '[data-control=export-all]');
      // The path of the file would tell the player's name.
      expect(String(everything)).not.toContain('file:');

      await withServed(screen, async (served) => {
        for (const other of [await visit(), served]) {
          await other.offerFile(everything);
          expect(await other.text('[data-way=imported]')).toContain('1 saved game, 1 battle, and 1 scan');
        }
      });
    },

    'offers nothing that needs a host, and carries its licences': async (visit) => {
      const screen = await visit({ ...PHONE, locale: 'fr-FR', serviceWorkers: 'allow' });
      expect(await screen.text('.one-file')).toMatch(/jeu en ligne demande un serveur.*ne se met pas à jour/);
      expect(await screen.has('a:not([href^="#"]), [data-company=online], .lobby, [rel=manifest]')).toBe(
        false,
      );
      expect(await seriousFaults(screen)).toEqual([]);
      await screen.find('[data-open=licences]').click();
      const licences = await screen.text('dialog.licences');
      for (const words of ['MIT License', 'preact', 'comlink', 'zod', 'marked', 'Apache License'])
        expect(licences).toContain(words);
      expect(await seriousFaults(screen)).toEqual([]);
      await screen.page.keyboard.press('Escape');
      await screen.page.goto(`${screen.page.url().replace(/(?<=html)#.*/, '')}#invitation-abc`);
      expect(await screen.text('.waiting-page [role=alert]')).toContain('demande un serveur');
    },

    // Its style sheets are all there from the start, whereas the served app's come as they are needed.
    'looks as the served app does': async (visit) => {
      const screen = await visit();
      await withServed(screen, async (served) => {
        const both = [screen, served];
        const expectAlike = async (selector: string) => {
          await Promise.all(both.map(({ page }) => page.waitForSelector(selector)));
          await vi.waitFor(async () => {
            const [ofFile, ofServed] = await Promise.all(
              both.map(({ page }) => page.evaluate(stylesOn, selector)),
            );
            expect(ofFile).toEqual(ofServed);
          }, 10_000);
        };
        await expectAlike('.home-header, .quick-start, .scenarios');
        for (const { page } of both) await page.evaluate(() => (location.hash = '#tutorial'));
        await expectAlike('.game');
        for (const each of both) await home(each).then(() => Workshop.open(each));
        await expectAlike('.editor > header, .editor nav');
      });
    },
  },
  fromDisk,
);

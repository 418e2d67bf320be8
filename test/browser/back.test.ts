import { pathToFileURL } from 'node:url';
import { expect, inject } from 'vitest';
import { FRENCH } from '../../src/battle/index.ts';
import { printSave, writeSave } from '../../src/record/index.ts';
import { newTable, playUntil } from '../support/games.ts';
import { backCloses, backLeadsTo, comesToRestAt, go, placeOf, tapInMenu, WAIT } from './support/back.ts';
import { Workshop } from './support/editor.ts';
import { saveOf } from './support/mirror.ts';
import { connected, follow, onlineSuite } from './support/online.ts';
import { foyToMove } from './support/openings.ts';
import { PHONE, Screen } from './support/screen.ts';
import { browserSuite, type Visit } from './support/suite.ts';

const UNDER_WAY = saveOf(foyToMove());
const FINISHED = printSave(writeSave(playUntil(newTable('replayed', 'QB1'), 'replayed').record));
const MENU = '.menu[aria-expanded=true]';
const CLOSE = 'dialog > header button';

/** Time stands still for the timer that gives spare entries back. */
const NEVER_AT_REST = `{
  const real = setTimeout;
  window.setTimeout = (act, delay, ...rest) => real(act, act.toString().includes('history.go') ? 1e9 : delay, ...rest);
}`;

/** A move through history waits for \`release()\`. */
const SLOW_MOVES = `{
  const real = history.go.bind(history);
  history.go = (delta) => (window.release = () => (delete history.go, real(delta)));
}`;

async function atTable(visit: Visit, prepare?: string) {
  const screen = await visit({ ...PHONE, prepare });
  await screen.import(UNDER_WAY);
  return screen;
}

browserSuite('Back', {
  async 'closes each thing that opens over a game, and keeps the selection and the camera'(visit) {
    const screen = await atTable(visit);
    await screen.click('[data-unit=foy-4e-leger]');
    const shown = () => screen.find('[data-unit=foy-4e-leger]').boundingBox();
    const [place, counter, hint] = [await placeOf(screen), await shown(), await screen.text('.prompt')];
    expect(hint).toContain('a lit hex');
    for (const name of ['rules', 'charts', 'armies', 'briefing']) {
      await tapInMenu(screen, `[data-open=${name}]`);
      await backCloses(screen, 'dialog');
    }
    for (const [button, open] of [
      ['.score', 'dialog'],
      ['.menu', MENU],
      ['.overlay-bar .fold', '.fold[aria-expanded=true]'],
    ]) {
      await screen.find(button).tap();
      await backCloses(screen, open);
    }
    expect([await placeOf(screen), await shown(), await screen.text('.prompt')]).toEqual([
      place,
      counter,
      hint.replace('Click', 'Tap'),
    ]);
    await backLeadsTo(screen, '.home');
  },

  async 'closes only the topmost thing, and two when it is pressed twice'(visit) {
    const screen = await visit(PHONE);
    await screen.start('QB1');
    await screen.page.waitForSelector('.briefing-sheet');
    const openContents = async () => {
      await tapInMenu(screen, '[data-open=rules]');
      await screen.find('.unfold').tap();
    };
    await openContents();
    await backCloses(screen, '.unfold[aria-expanded=true]');
    await backCloses(screen, 'dialog');
    await openContents();
    // Android's Back, which Escape stands for.
    await screen.page.keyboard.press('Escape');
    await screen.find('.unfold[aria-expanded=false]').tap();
    await screen.page.evaluate(
      `navigation.addEventListener('currententrychange', () => history.back(), { once: true }); history.back()`,
    );
    await screen.page.waitForSelector('dialog', { state: 'detached' });
    await backCloses(screen, '.briefing-sheet');
    await backLeadsTo(screen, '.home');
  },

  async 'has no entry left by a button or by Escape, and Forward opens nothing'(visit) {
    const screen = await atTable(visit);
    const place = await placeOf(screen);
    for (const close of [() => screen.find(CLOSE).tap(), () => screen.page.keyboard.press('Escape')]) {
      await screen.find('.score').press('Enter');
      await comesToRestAt(screen, place + 1);
      await close();
      await comesToRestAt(screen, place);
      expect(await screen.has('.score:focus')).toBe(true);
    }
    await screen.page.goForward();
    await comesToRestAt(screen, place);
    expect(await screen.has('dialog')).toBe(false);
    await backLeadsTo(screen, '.home');
  },

  async 'steps over an entry that has not yet been given back'(visit) {
    const screen = await atTable(visit, NEVER_AT_REST);
    const place = await placeOf(screen);
    await tapInMenu(screen, '[data-open=rules]');
    await screen.find('.unfold').tap();
    await backCloses(screen, '.unfold[aria-expanded=true]');
    await screen.find('.unfold').tap();
    await screen.find('.unfold').press('Enter');
    await backCloses(screen, 'dialog');
    await tapInMenu(screen, '[data-open=charts]');
    await screen.find(CLOSE).tap();
    expect(await placeOf(screen)).toBe(place + 1);
    await backLeadsTo(screen, '.home');
  },

  async 'and Forward go from screen to screen, after a link in the menu'(visit) {
    const screen = await atTable(visit);
    const place = await placeOf(screen);
    await tapInMenu(screen, 'a[href="#"]');
    await screen.page.waitForSelector('.home');
    await backLeadsTo(screen, '.game');
    await comesToRestAt(screen, place);
    await go(screen, 1);
    await screen.page.waitForSelector('.home');
    await backLeadsTo(screen, '.game');
    await backLeadsTo(screen, '.home');
    expect(await placeOf(screen)).toBe(place - 1);
  },

  async 'is not crossed by a link that is followed while an entry is being given back'(visit) {
    const screen = await atTable(visit, SLOW_MOVES);
    const place = await placeOf(screen);
    await screen.find('.score').tap();
    await screen.find(CLOSE).tap();
    await screen.page.waitForFunction(() => 'release' in window);
    await screen.page.evaluate(`document.querySelector('.banner a[href="#"]').click(); release()`);
    await screen.page.waitForSelector('.home');
    await comesToRestAt(screen, place + 1);
    await backLeadsTo(screen, '.game');
    await backLeadsTo(screen, '.home');
  },

  async 'finds nothing in its way after a reload with something open'(visit) {
    const screen = await atTable(visit);
    await tapInMenu(screen, '[data-open=rules]');
    await screen.find('.unfold').tap();
    await screen.reload();
    await backLeadsTo(screen, '.home');
  },

  async 'hardly touches the history in a flurry, and all still opens once a browser refuses'(visit) {
    const screen = await atTable(
      visit,
      `for (const name of ['pushState', 'replaceState', 'go']) {
        const real = history[name].bind(history);
        history[name] = (...given) => {
          if (window.refusing) throw new DOMException('Too many', 'SecurityError');
          window.calls++;
          real(...given);
        };
      }`,
    );
    const calls = await screen.page.evaluate(`(async () => {
      window.calls = 0;
      for (let taps = 0; taps < 120; taps++) await document.querySelector('.menu').click();
      return calls;
    })()`);
    expect(calls).toBe(2);
    await backLeadsTo(screen, '.home');
    await screen.page.evaluate('window.refusing = true');
    await screen.find('[data-open=rules]').tap();
    await screen.find(CLOSE).tap();
    expect(await screen.has('dialog')).toBe(false);
  },

  async 'closes the final score and a branch’s form, and the replay keeps its moment'(visit) {
    const screen = await visit(PHONE);
    await screen.import(FINISHED);
    await screen.page.waitForSelector('dialog');
    await screen.reload();
    await backCloses(screen, 'dialog');
    await screen.find('.score').tap();
    await screen.find('[data-open=replay]').tap();
    await screen.find('.slider input').fill('2');
    // At once, so that the moment is written while the form is open.
    await screen.find('[data-control=branch]').dispatchEvent('click');
    await screen.page.waitForFunction(() => (history.state as { moment?: number } | null)?.moment === 2);
    await backCloses(screen, 'dialog');
    await screen.page.reload();
    await screen.page.waitForSelector('.replay[data-moment="2"]');
    await screen.find('[data-control=branch]').tap();
    await screen.find('[data-control=begin]').tap();
    await screen.saved();
    await backCloses(screen, '.briefing-sheet');
    await backLeadsTo(screen, '.replay[data-moment="2"]');
    await backLeadsTo(screen, '.score-sheet');
    await backCloses(screen, 'dialog');
    await backLeadsTo(screen, '.home');
  },

  async 'keeps the new address of a game that was forked while something was open'(visit) {
    const screen = await visit(PHONE);
    await screen.start('QB1');
    await screen.saved();
    const first = screen.page.url();
    const other = await Screen.open(screen.page.context(), first);
    const endStep = (tab: Screen) => tab.find('[data-control=pass]').dispatchEvent('click');
    await endStep(other);
    await other.saved();
    await screen.page.bringToFront();
    await screen.find('.score').tap();
    await endStep(screen);
    await expect.poll(() => screen.page.url(), WAIT).not.toBe(first);
    await backCloses(screen, 'dialog');
    await backCloses(screen, '.briefing-sheet');
    await backLeadsTo(screen, '.home');
  },

  async 'works on the home screen, in the tutorial and in the editor, which keep their place'(visit) {
    const screen = await visit(PHONE);
    const { page } = screen;
    const place = await placeOf(screen);
    await screen.find('[data-open=rules]').tap();
    await backCloses(screen, 'dialog');
    await screen.find('[data-open=rules]').tap();
    await screen.find(CLOSE).tap();
    await page.evaluate('scrollTo(0, 300)');
    await comesToRestAt(screen, place);
    expect(await page.evaluate('scrollY')).toBe(300);

    await screen.find('[data-lead=tutorial]').tap();
    await screen.find('.coach select').selectOption({ index: 2 });
    const step = await screen.find('.coach').getAttribute('data-step');
    await tapInMenu(screen, '[data-open=rules]');
    await backCloses(screen, 'dialog');
    expect(await screen.find('.coach').getAttribute('data-step')).toBe(step);
    await backLeadsTo(screen, '.home');

    const editor = await Workshop.open(screen);
    await editor.markScan();
    await page.getByRole('button', { name: /^Remove/ }).tap();
    await backCloses(screen, 'dialog');
    await page.reload();
    await page.waitForSelector('[data-page=scan][aria-current]');
  },

  async 'closes a rulebook that its address opened, or whose code has yet to come'(visit) {
    const screen = await atTable(visit);
    const { page } = screen;
    const { promise: released, resolve: release } = signal();
    await page.route(/Rulebook.*\.js/, (route) => released.then(() => route.continue()));
    const place = await placeOf(screen);
    await tapInMenu(screen, '[data-open=rules]');
    await go(screen, -1);
    await comesToRestAt(screen, place);
    release();
    await screen.find('.score').tap();
    await backCloses(screen, 'dialog');

    await page.evaluate(`location.hash = '#rule-8.2'`);
    await page.waitForSelector('.rulebook');
    await go(screen, -1);
    await page.waitForSelector('dialog', { state: 'detached' });
    expect([await screen.has('.home'), await page.evaluate('location.hash')]).toEqual([true, '']);
    await backLeadsTo(screen, '.game');
  },
});

function signal() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => (resolve = done));
  return { promise, resolve };
}

browserSuite(
  'Back, in the one file',
  {
    async 'closes the rulebook and then the briefing, from disk'(visit) {
      const screen = await visit(PHONE);
      await screen.start('QB1');
      await tapInMenu(screen, '[data-open=rules]');
      await backCloses(screen, 'dialog');
      await backCloses(screen, '.briefing-sheet');
      await backLeadsTo(screen, '.home');
    },
  },
  () => Promise.resolve({ url: pathToFileURL(inject('oneFile')).href, close: () => Promise.resolve() }),
  /^Requested blob:/,
);

onlineSuite('Back, online', {
  async 'closes the briefing, the chat and the game’s dialog, and stays connected'(visit, host) {
    const { tokens } = await host.match();
    const screen = await connected(await follow(await visit(PHONE), `${host.url}#seat-${tokens[FRENCH]}`));
    await backCloses(screen, '.briefing-sheet');
    await screen.find('[data-open=chat]').tap();
    // The keyboard would cover what has been said.
    expect(await screen.has('.chat input:focus')).toBe(false);
    await backCloses(screen, '.chat');
    await tapInMenu(screen, '[data-open=online]');
    await backCloses(screen, 'dialog');
    expect([await screen.has('[data-connection=connected]'), screen.page.url()]).toEqual([
      true,
      expect.stringContaining('#online-'),
    ]);
    await backLeadsTo(screen, '.home');
  },
});

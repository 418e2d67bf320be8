import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { LEVELS } from '../../src/ai/index.ts';
import { PASS, Random } from '../../src/rules/index.ts';
import { playOut, printSeating, TWO_PEOPLE } from '../../src/table/index.ts';
import { seriousFaults } from './support/axe.ts';
import { backCloses } from './support/back.ts';
import { battle, english, Mirror, saveOf, tableFor } from './support/mirror.ts';
import { follow, onlineSuite } from './support/online.ts';
import { PHONE, Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const FRESH = saveOf(tableFor('QB1', 'home'));
const WAIT = { timeout: 30_000 };
/** Markup, and what the catalogues would take for their own. */
const NAME = '<b>Jeudi</b> {{turn}} $t(app.rules) é';

const idOf = (screen: Screen) => screen.page.url().split('#game-')[1];

async function home(screen: Screen) {
  await screen.page.evaluate(() => (location.hash = ''));
  await screen.page.waitForSelector('.home .scenario');
}

async function seatsShown(screen: Screen) {
  return [
    await screen.find('[data-seat=french]').inputValue(),
    await screen.find('[data-seat=allied]').inputValue(),
  ];
}

/** Where each is on the page, from the top down. */
function boxesOf(screen: Screen, ...selectors: string[]) {
  return Promise.all(selectors.map(async (each) => (await screen.find(each).first().boundingBox())!));
}

async function rename(screen: Screen, id: string, name: string) {
  await screen.find(`[data-game="${id}"] [data-control=rename]`).click();
  await screen.page.keyboard.insertText(name);
  await screen.page.keyboard.press('Enter');
  await expect.poll(() => screen.text(`[data-game="${id}"] strong`), WAIT).toBe(name);
}

/** What a save holds beside its record, read from the list of games. */
async function exported(screen: Screen, id: string) {
  await home(screen);
  return JSON.parse(await screen.export(`[data-game="${id}"]`));
}

async function everythingOf(screen: Screen) {
  const [download] = await Promise.all([
    screen.page.waitForEvent('download'),
    screen.click('[data-control=export-all]'),
  ]);
  return readFile(await download.path());
}

browserSuite('the home screen', {
  async 'shows a newcomer’s phone the tutorial and one click to a short game, which a double click begins once'(
    visit,
  ) {
    const screen = await visit({ ...PHONE, locale: 'fr-FR' });
    const [lesson, play] = await boxesOf(screen, '[data-lead=tutorial]', '[data-control=quick-start]');
    expect([lesson.y < play.y, play.y + play.height < 780]).toEqual([true, true]);
    expect(await screen.text('[data-control=quick-start]')).toMatch(
      /contre l’ordinateur.*environ \d\d\smin/s,
    );
    expect(await screen.page.evaluate('document.documentElement.scrollWidth')).toBe(390);
    expect(await seriousFaults(screen)).toEqual([]);
    await screen.page.setViewportSize({ width: 320, height: 640 });
    expect(await screen.page.evaluate('document.documentElement.scrollWidth')).toBe(320);
    await screen.find('[data-control=quick-start]').dblclick();
    await backCloses(screen, '.briefing-sheet');
    await screen.page.goBack();
    await screen.page.waitForSelector('[data-lead=continue] .sketch');
    expect(await screen.find('[data-game]').allInnerTexts()).toEqual([
      expect.stringMatching(/Anglo-alliés — Ordinateur\s: cadet/),
    ]);
  },

  async 'remembers the side, the level and the scenario, but not two people or none'(visit) {
    const screen = await visit();
    await screen.find('[data-seat=allied]').selectOption('captain');
    await screen.click('[data-control=swap]');
    await screen.click('[data-company=watching]');
    expect(await seatsShown(screen)).toEqual(['captain', 'captain']);
    await screen.click('[data-company=two]');
    await screen.click('[data-scenario=QB2]');
    await screen.page.waitForSelector('.game');
    expect((await exported(screen, idOf(screen))).seats).toBeUndefined();
    await screen.page.reload();
    expect(await seatsShown(screen)).toEqual(['captain', 'person']);
    await screen.click('[data-control=quick-start]');
    await screen.page.waitForSelector('.game');
    expect(await exported(screen, idOf(screen))).toMatchObject({
      scenario: 'QB2',
      seats: { french: 'captain', allied: 'person' },
    });
  },

  async 'has a card for each scenario, which tells the printed from ours'(visit) {
    const screen = await visit();
    const cards = await screen.find('.scenario').evaluateAll((all) =>
      all.map((card) => ({
        author: card.querySelector<HTMLElement>('[data-author]')!.dataset.author,
        sides: new Set(
          [...card.querySelectorAll<SVGElement>('.sketch-troops, .sketch-entry')].map(
            ({ dataset }) => dataset.side,
          ),
        ).size,
        flags: card.querySelectorAll('.sketch-objective').length,
      })),
    );
    expect(cards).toEqual(
      battle.scenarios.map(({ id, objectives }) => ({
        author: id.startsWith('QB') ? 'printed' : 'ours',
        sides: 2,
        flags: objectives.length,
      })),
    );
    expect(await screen.text('[data-scenario=QB1]')).toMatch(
      /Ney.*about 2 hours\s+14:00 to 21:00 · 7 turns/s,
    );
  },

  async 'continues the latest unfinished game, and leads a finished one to its review'(visit) {
    const screen = await visit();
    const table = tableFor(battle.scenarios.at(-1)!.id, 'home');
    playOut(table, [LEVELS.recruit(Random.from('french')), LEVELS.recruit(Random.from('allied'))]);
    const ids: string[] = [];
    for (const save of [saveOf(table), FRESH, FRESH, saveOf(table)]) {
      await screen.import(save);
      ids.push(idOf(screen));
      await home(screen);
      const expected = ids.length === 1 ? `#review-${ids[0]}` : `#game-${ids.slice(0, 3).at(-1)}`;
      expect(await screen.find('.top-card').getAttribute('href')).toBe(expected);
    }
    const reviews = screen.find('[data-game] [data-open=review]');
    expect(await reviews.evaluateAll((links) => links.map((link) => link.getAttribute('href')))).toEqual([
      `#review-${ids[3]}`,
      `#review-${ids[0]}`,
    ]);
    expect(await seriousFaults(screen)).toEqual([]);
  },
});

browserSuite('a game’s name', {
  async 'is given at the start, stays text, and goes with a save and with everything'(visit) {
    const screen = await visit();
    await screen.find('[name=game-name]').fill(NAME);
    await screen.start('QB1');
    const save = await exported(screen, idOf(screen));
    expect([save.name, await screen.text('.top-card bdi'), await screen.has('.games b')]).toEqual([
      NAME,
      NAME,
      false,
    ]);

    const other = await visit();
    await other.offerFile(JSON.stringify({ ...save, missions: { kept: [1] } }), 'jeudi.json');
    await other.page.waitForSelector('.game');
    await home(other);
    const third = await visit();
    await third.offerFile(await everythingOf(other), 'everything.json');
    for (const each of [other, third]) {
      expect([await each.text('[data-game] strong'), await each.text('[data-game] .source')]).toEqual([
        NAME,
        'Imported from jeudi.json',
      ]);
      expect(JSON.parse(await each.export('[data-game]')).missions).toEqual({ kept: [1] });
    }
  },

  async 'comes with everything to the same game, if that has none here'(visit) {
    const [here, there] = [await visit(), await visit()];
    await here.import(FRESH);
    await home(here);
    await there.import(JSON.stringify({ ...JSON.parse(FRESH), name: 'Thursday' }));
    await home(there);
    await here.offerFile(await everythingOf(there), 'everything.json');
    await expect.poll(() => here.find('[data-game] strong').allInnerTexts(), WAIT).toEqual(['Thursday']);
  },

  async 'is changed while another tab plays the game, which goes on as the same game'(visit) {
    const screen = await visit();
    const game = await Mirror.importing(screen, FRESH);
    const id = idOf(screen);
    const other = await Screen.open(screen.page.context(), screen.page.url().replace(/#.*/, ''));
    await rename(other, id, 'Thursday');
    await screen.page.bringToFront();
    await expect.poll(async () => JSON.parse(await screen.export()).name, WAIT).toBe('Thursday');
    await game.play(PASS);
    await screen.saved();
    expect(idOf(screen)).toBe(id);
    await home(screen);
    expect(await screen.find('[data-game] strong').allInnerTexts()).toEqual(['Thursday']);

    await screen.click('[data-control=rename]');
    expect(await seriousFaults(screen)).toEqual([]);
    await screen.page.keyboard.insertText('x'.repeat(200));
    expect(await screen.find('dialog input').inputValue()).toBe('x'.repeat(60));
    await screen.find('dialog input').fill('  ');
    await screen.page.keyboard.press('Enter');
    await expect.poll(() => screen.text('[data-game] strong'), WAIT).toContain('Historical');
  },

  async 'is told by the copy that a second tab makes'(visit) {
    const screen = await visit();
    await screen.import(printSeating({ table: tableFor('QB1', 'home'), seats: TWO_PEOPLE, name: NAME }));
    const other = await Screen.open(screen.page.context(), screen.page.url());
    for (const each of [other, screen]) {
      await each.page.bringToFront();
      await new Mirror(each, tableFor('QB1', 'home')).play(PASS);
      await each.saved();
    }
    await home(screen);
    expect(await screen.find('[data-game] .source').allInnerTexts()).toEqual([
      `A copy of “${NAME}”, played on in a second tab from turn 3`,
      'Imported from save.json',
    ]);
  },

  async 'is kept by a game that storage will not take'(visit) {
    const screen = await visit({
      prepare: `Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError'); } });`,
    });
    await screen.start('QB1');
    const id = idOf(screen);
    await home(screen);
    await rename(screen, id, 'Unsaved');
    expect((await exported(screen, id)).name).toBe('Unsaved');
  },
});

browserSuite('coming back', {
  async 'a paused game is still paused, and a new one only keeps the speed'(visit) {
    const screen = await visit();
    const pace = screen.find('.computer-speed select');
    const begin = async (company: string) => {
      await home(screen);
      await screen.click(`[data-company=${company}]`);
      await screen.click('[data-scenario=QB1]');
      return pace.inputValue();
    };
    expect(await begin('watching')).toBe('follow');
    await pace.selectOption('fast');
    await pace.selectOption('pause');
    await screen.reload();
    expect([await pace.inputValue(), await screen.text('.prompt .what')]).toEqual([
      'pause',
      english.t('app.computer.paused'),
    ]);
    const paused = screen.page.url();
    expect([await begin('watching'), await begin('computer')]).toEqual(['fast', 'follow']);
    await home(screen);
    await screen.page.goto(paused);
    expect(await pace.inputValue()).toBe('pause');
    await pace.selectOption('follow');
    await screen.reload();
    expect(await pace.inputValue()).toBe('follow');
  },

  async 'the tutorial opens at the chapter that was reached, and can be started over'(visit) {
    const first = await visit();
    await first.click('[data-lead=tutorial]');
    await first.find('.coach select').selectOption({ index: 2 });
    await first.click('[data-coach=leave]');
    await first.page.waitForSelector('.home');
    const screen = await Screen.open(first.page.context(), first.page.url());
    expect(await screen.text('[data-lead=tutorial]')).toContain('Resume the tutorial');
    await screen.click('[data-lead=tutorial]');
    expect(await screen.find('.coach select').inputValue()).toBe('2');
    await screen.click('[data-coach=start-over]');
    await screen.page.waitForSelector('.coach[data-step=welcome]');
    await screen.click('[data-coach=leave]');
    expect(await screen.text('[data-lead=tutorial]')).toContain('Learn to play');
  },
});

onlineSuite('the home screen, with online games', {
  async 'shows a phone what waits, then Continue, then the computer, and nothing moves as the server answers'(
    visit,
    host,
  ) {
    const screen = await visit(PHONE);
    await screen.import(FRESH);
    for (const name of ['Wellington', 'Picton']) {
      const { seat, client, invitation } = await host.invite();
      await host.ask('join', { invitation, name });
      client.close();
      await follow(screen, `${host.url}#seat-${seat.token}`);
      await screen.page.waitForSelector('[data-connection=connected]');
      await home(screen);
    }

    let answer = () => {};
    const held = new Promise<void>((resolve) => (answer = resolve));
    await screen.page.route('**/host.json', (route) => held.then(() => route.continue()));
    await screen.page.reload();
    const parts = [
      '.your-turn',
      '[data-lead=continue]',
      '[data-control=quick-start]',
      '[data-company=two]',
      '[data-game]',
    ];
    const before = await boxesOf(screen, ...parts);
    answer();
    for (const late of ['.your-turn a', '.online-games', '.top-card .sketch'])
      await screen.page.waitForSelector(late);
    expect(await boxesOf(screen, ...parts)).toEqual(before);
    const feet = before.slice(0, 4).map(({ y, height }) => y + height);
    expect([...feet, 780]).toEqual([...feet, 780].toSorted((a, b) => a - b));
    expect((await screen.find('.your-turn a > span').allInnerTexts()).sort()).toEqual([
      'Your turn against Picton',
      'Your turn against Wellington',
    ]);
    expect(await screen.page.title()).toContain('Your turn');
    expect(await seriousFaults(screen)).toEqual([]);
    await screen.click('.your-turn a');
    await screen.page.waitForSelector('.online .prompt[data-side=french]');
  },
});

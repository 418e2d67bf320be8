import { printSave, writeSave } from '../../../src/record/index.ts';
import { PAGES } from '../../../src/web/editor/common/editing.ts';
import { shortGame } from '../../review/support.ts';
import { Workshop } from './editor.ts';
import type { Screen } from './screen.ts';

/** Called at each screen that a tour reaches. It leaves the screen as it found it. */
type Stop = (name: string) => Promise<void>;
type Tour = (screen: Screen, stop: Stop) => Promise<void>;

async function openFromMenu(screen: Screen, what: string): Promise<void> {
  await screen.find('.menu').click();
  await screen.find(`[data-open=${what}]:visible`).first().click();
}

async function closeDialog(screen: Screen): Promise<void> {
  await screen.find('dialog > header button').click();
  await screen.page.waitForSelector('dialog', { state: 'detached' });
}

function unfoldAll(screen: Screen, selector: string): Promise<void> {
  return screen.find(selector).evaluateAll((all) => all.forEach((each) => each.setAttribute('open', '')));
}

const home: Tour = async (screen, stop) => {
  await screen.page.waitForSelector('.lobby');
  await stop('home');
  await screen.find('[data-open=rules]').click();
  await screen.page.waitForSelector('.rule-pages section');
  await stop('rulebook');
  await screen.find('.rulebook .unfold').click();
  await stop('rulebook contents');
};

const afterwards: Tour = async (screen, stop) => {
  const { page } = screen;
  await screen.import(printSave(writeSave(shortGame('reviewed'))));
  await page.waitForSelector('.dice-report');
  await unfoldAll(screen, '.report details');
  await stop('report');

  await screen.find('dialog [data-open=replay]').click();
  await screen.find('[data-step=turn][data-way=forward]').click();
  for (let step = 0; step < 2; step++) await screen.find('[data-step=marker][data-way=forward]').click();
  await stop('replay');
  await screen.find('[data-control=branch]').click();
  await stop('branch');
  await closeDialog(screen);

  await openFromMenu(screen, 'charts');
  await page.waitForSelector('.reference .tabs');
  for (const [place, tab] of (await screen.find('.reference .tabs button').all()).entries()) {
    await tab.click();
    await stop(`charts ${place + 1}`);
  }
  await closeDialog(screen);

  await openFromMenu(screen, 'review');
  await page.waitForSelector('.review[data-progress="1"]', { timeout: 300_000 });
  await screen.find('.mistakes .finding > button').first().click();
  await stop('review');

  await page.goto(new URL('#', page.url()).href);
  await page.waitForSelector('[data-game]');
  await stop('home with a game');
  await screen.find('[data-control=rename]').click();
  await stop('renaming');
};

const editor: Tour = async (screen, stop) => {
  await screen.find('[data-open=editor]').click();
  await screen.find('[data-control=copy-standard]').click();
  await screen.page.waitForSelector('.editor');
  const workshop = new Workshop(screen);
  for (const page of PAGES) {
    if (page === 'scan') await workshop.markScan(0.3, 0.5);
    else await workshop.turnTo(page);
    // A row that is removed is announced, and gives the last pages a change and a fault to show.
    if (page === 'command')
      await screen.find('[data-table=formations] [data-control=remove-row]').first().click();
    await unfoldAll(screen, '.profile:first-of-type');
    if (page !== 'scenarios') await stop(`editor ${page}`);
    for (const view of await screen.find('[data-view]').all()) {
      await view.click();
      await stop(`editor scenario ${await view.getAttribute('data-view')}`);
    }
  }
  await workshop.turnTo('rules');
  await workshop.press('take-first');
  await workshop.turnTo('map');
  // The second edition is offered again once the refusal is forgotten.
  await screen.page.waitForSelector('[data-storage=saved]');
  await screen.page.evaluate('localStorage.clear()');
  await screen.page.reload();
  await screen.page.waitForSelector('.edition-offer');
  await stop('editor offer');
  await screen.page.goto(new URL('#editor', screen.page.url()).href);
  await screen.page.waitForSelector('.editor-battles');
  await stop('my battles');
};

const online: Tour = async (screen, stop) => {
  const { page } = screen;
  await screen.find('.lobby [name=name]').fill('Maréchal Ney, prince de la Moskowa');
  await screen.find('[data-control=create]').click();
  const invitation = await screen.find('[data-link=invitation]').inputValue();
  await openFromMenu(screen, 'online');
  await stop('online game');
  await page.goto(invitation);
  await page.waitForSelector('[data-control=join]');
  await stop('invitation');
  await screen.find('[data-control=join]').click();
  await page.waitForSelector('[data-connection=connected]');

  await openFromMenu(screen, 'standing-orders');
  await page.waitForSelector('.standing-orders');
  await unfoldAll(screen, '.standing-orders section:nth-of-type(2) details');
  await stop('standing orders');
  await closeDialog(screen);

  await screen.find('[data-open=chat]').click();
  await screen.find('.chat input').fill('Nous tiendrons le carrefour jusqu’à la nuit.');
  await page.keyboard.press('Enter');
  await page.waitForSelector('.chat .said');
  await stop('chat');

  await page.goto(new URL('#', page.url()).href);
  await page.waitForSelector('.online-games');
  await stop('lobby');
};

/** Between them they reach every screen but the game's table. Each starts at home, on a phone, with a host. */
export const TOURS = { home, afterwards, editor, online };

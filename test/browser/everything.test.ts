import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { FRENCH, type BattleData } from '../../src/battle/index.ts';
import { deployedHexes, PASS } from '../../src/rules/index.ts';
import { printSeating, type Table } from '../../src/table/index.ts';
import { MAX_MEGABYTES } from '../../src/web/storage/everything/format.ts';
import { seriousFaults } from './support/axe.ts';
import { Workshop } from './support/editor.ts';
import { english, saveOf, tableFor } from './support/mirror.ts';
import { moment } from './support/moments.ts';
import { connected, onlineSuite } from './support/online.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const PICTURE = 'public/icon-192.png';
const OTHER_PICTURE = 'public/icon-512.png';

interface Everything {
  version: number;
  address: string;
  settings: object;
  seats: { token: string }[];
  battles: { battle: Partial<BattleData>; scan?: { base64: string } }[];
  games: { save: Record<string, unknown> }[];
}

const pictureAt = (path: string) => readFile(new URL(`../../src/web/${path}`, import.meta.url));

async function home(screen: Screen): Promise<void> {
  await screen.page.evaluate(() => (location.hash = ''));
  await screen.page.waitForSelector('.safekeeping');
}

async function exportAll(screen: Screen): Promise<string> {
  await home(screen);
  const [download] = await Promise.all([
    screen.page.waitForEvent('download'),
    screen.find('[data-control=export-all]').click(),
  ]);
  await screen.page.waitForSelector('[data-way=exported]');
  return readFile(await download.path(), 'utf8');
}

async function contentsOf(screen: Screen): Promise<Everything> {
  return { ...JSON.parse(await exportAll(screen)), exportedAt: null };
}

let imports = 0;

/** Returns the report's first line, and each remark as its kind and outcome. */
async function importAll(screen: Screen, file: string | Everything): Promise<string[]> {
  const name = `all-${++imports}.json`;
  await home(screen);
  await screen.offerFile(typeof file === 'string' ? file : JSON.stringify(file), name);
  await screen.find('[data-way=imported]').getByText(name).waitFor();
  const remarks = await screen
    .find('.transfer-report li')
    .evaluateAll((lines) => lines.map(({ dataset }) => `${dataset.kind} ${dataset.outcome}`));
  return [(await screen.text('.transfer-report strong')).replace(/^.*\.json\s?: /, ''), ...remarks.sort()];
}

async function chooseScan(screen: Screen, path: string): Promise<void> {
  const buffer = await pictureAt(path);
  await new Workshop(screen).turnTo('scan');
  await screen.find('[name=scan]').setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer });
  await screen.page.waitForSelector('.scan-picture');
  expect(await screen.text('.editor-panel')).toContain('only “Export everything” copies it');
  await expect
    .poll(async () => (await contentsOf(screen)).battles[0].scan?.base64 === buffer.toString('base64'))
    .toBe(true);
}

async function createGame(screen: Screen): Promise<void> {
  await screen.find('.lobby [name=name]').fill('Ney');
  await screen.find('[data-control=create]').click();
  await connected(screen);
}

/** One game, after each French stack in turn has been given one of these facings. */
function turned(seed: string, ...facings: number[]): Table {
  const table = tableFor('QB1', seed);
  const hexes = deployedHexes(table.view(FRENCH), FRENCH);
  facings.forEach((facing, place) => table.act(FRENCH, { type: 'face', hex: hexes[place], facing }));
  return table;
}

/** Counts the times that persistence is asked for, and gives this answer. */
function answering(granted: boolean): string {
  return `if (isSecureContext) navigator.storage.persist = async () => {
    sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
    return ${granted};
  };`;
}

const timesAsked = (screen: Screen) => screen.page.evaluate(() => Number(sessionStorage.asked ?? 0));

onlineSuite('the export of everything', {
  'carries saves, seats, battles, scans and settings to another browser, once': async (visit) => {
    const old = await visit({ locale: 'fr-FR' });
    await old.switchLanguage();
    await createGame(old);
    await home(old);
    await old.import(moment('reaction fire').save);
    const table = turned('kept', 2);
    table.standingOrders[FRENCH] = { formations: { foy: { recoil: 'automatic' } }, units: {} };
    await old.import(printSeating({ table, seats: { french: 'person', allied: 'veteran' } }));
    await home(old);
    await Workshop.open(old);
    await chooseScan(old, PICTURE);
    expect(await old.text('.safekeeping')).toContain('holds the keys to your online seats');
    const file = await exportAll(old);
    const contents = await contentsOf(old);

    const fresh = await visit({ ...PHONE, locale: 'fr-FR', prepare: answering(true) });
    expect(await fresh.find('input[type=file]').count()).toBe(1);
    const [first] = await importAll(fresh, file);
    expect(first).toMatch(/^2 saved games, 1 online seat, 1 battle, 1 scan,? and \d settings\.$/);
    await fresh.page.waitForSelector('.online-games li');
    expect([await fresh.find('[data-game]').count(), await timesAsked(fresh)]).toEqual([2, 1]);
    expect(await seriousFaults(fresh)).toEqual([]);
    expect(await importAll(fresh, file)).toEqual(['nothing.']);

    await fresh.page.reload();
    const copied = await contentsOf(fresh);
    expect({ ...copied, seats: [] }).toEqual({ ...contents, seats: [] });
    expect(copied.games[0].save.standingOrders).toMatchObject({ french: table.standingOrders[FRENCH] });
    await fresh.find('.online-games a').click();
    await connected(fresh);
    expect(await fresh.has('[data-control=pass]')).toBe(true);
  },

  'the report stays on screen as the lists above it fill': async (visit) => {
    const old = await visit();
    await createGame(old);
    await home(old);
    await old.import(saveOf(turned('kept', 2)));
    const file = await exportAll(old);
    const fresh = await visit();
    await importAll(fresh, file);
    await fresh.page.waitForSelector('.online-games li');
    const bottom = () =>
      fresh
        .find('.transfer-report')
        .evaluate((report) => report.getBoundingClientRect().bottom - innerHeight);
    await expect.poll(bottom, { timeout: 10_000 }).toBeLessThan(1);
  },

  'overwrites no game, whichever is further on, and names what it leaves out': async (visit) => {
    const [there, here] = [await visit(), await visit()];
    for (const [seed, theirs, ours] of [
      ['same', [2], [2]],
      ['ahead there', [2, 2], [2]],
      ['ahead here', [2], [2, 2]],
      ['apart', [2, 3], [2, 4]],
    ] as const) {
      await there.import(saveOf(turned(seed, ...theirs)));
      await here.import(saveOf(turned(seed, ...ours)));
    }
    // Played by hand, it is still the same game as one read from a file.
    const played = turned('by hand');
    await here.import(saveOf(played));
    await here.click('[data-control=pass]');
    await here.saved();
    played.act(FRENCH, PASS);
    await there.import(saveOf(played));

    const file = await contentsOf(there);
    const [game] = file.games;
    file.games.push(
      { ...game, save: { ...game.save, version: 99 } },
      { ...game, save: { ...game.save, seed: 1 } },
    );
    const before = await contentsOf(here);
    const leftOut = ['game damaged', 'game furtherHere', 'game newer'];
    expect(await importAll(here, file)).toEqual([
      '2 saved games.',
      ...[...leftOut, 'game diverged', 'game furtherThere'].sort(),
    ]);
    expect(await importAll(here, file)).toEqual(['nothing.', ...leftOut]);
    const { games } = await contentsOf(here);
    expect(games).toHaveLength(7);
    expect(games).toEqual(expect.arrayContaining(before.games));
  },

  'overwrites no battle, scan, seat or setting': async (visit) => {
    const screen = await visit();
    await createGame(screen);
    await home(screen);
    await Workshop.open(screen);
    await chooseScan(screen, PICTURE);
    const before = await contentsOf(screen);
    const [{ battle, scan }] = before.battles;
    const other = { ...scan!, base64: (await pictureAt(OTHER_PICTURE)).toString('base64') };
    const pending = [{ field: ['name'], label: 'Name', text: 'Half typ' }];
    const file = {
      ...before,
      settings: { name: 'Soult' },
      seats: [{ ...before.seats[0], token: '0'.repeat(32) }],
      battles: [
        { battle, pending, scan: other },
        { battle, scan: { ...other, base64: 'AAAA' } },
        { battle: { name: 'Half a battle' } },
      ],
    };
    const leftOut = ['battle damaged', 'scan damaged', 'seat otherKey', 'setting keptOwn'];
    expect(await importAll(screen, file)).toEqual(['1 battle and 1 scan.', 'battle copied', ...leftOut]);
    expect(await importAll(screen, file)).toEqual(['nothing.', ...leftOut]);
    const after = await contentsOf(screen);
    expect([after.battles[1], after.seats[0].token, after.settings]).toEqual([
      before.battles[0],
      before.seats[0].token,
      before.settings,
    ]);
    expect(after.battles[0]).toMatchObject({ battle: { name: `${battle.name} 2` }, pending, scan: other });
  },

  'a battle that went out as a copy is known when it comes back, and so is its choice': async (visit) => {
    const [here, there] = [await visit(), await visit()];
    await Workshop.open(here);
    await chooseScan(here, PICTURE);
    const file = await contentsOf(here);
    const [{ battle, scan }] = file.battles;
    await importAll(there, { ...file, battles: [{ battle: { ...battle, turnOneHour: 9 }, scan }] });
    expect(await importAll(there, file)).toEqual(['1 battle and 1 scan.', 'battle copied']);
    await there.find('[data-control=battle]').selectOption({ label: `${battle.name} 2` });

    expect(await importAll(here, await contentsOf(there))).toEqual([
      expect.stringMatching(/^1 battle, 1 scan,? and 1 setting/),
      'battle copied',
    ]);
    const back = await contentsOf(here);
    expect([back.battles.length, back.settings]).toMatchObject([2, { battle: battle.id }]);
    expect(await importAll(there, back)).toEqual(['nothing.']);
  },

  'the choice of a battle that has been deleted is no setting': async (visit) => {
    const screen = await visit();
    await Workshop.open(screen);
    await home(screen);
    await screen.find('[data-control=battle]').selectOption({ index: 1 });
    await screen.find('[data-open=editor]').click();
    await screen.find('[data-battle] button:last-child').click();
    await screen.find('dialog .danger').click();
    await screen.page.waitForSelector('[data-control=put-back]');
    expect(await importAll(await visit(), await exportAll(screen))).toEqual(['nothing.']);
  },

  'tells this server no key from another address, until it is said to be the same server': async (visit) => {
    const old = await visit();
    await createGame(old);
    const file = { ...(await contentsOf(old)), address: 'https://example.org/quatre-bras/' };
    const [{ token }] = file.seats;
    const fresh = await visit();
    const sent: string[] = [];
    fresh.page.on('request', (request) => sent.push(request.postData() ?? ''));
    expect(await importAll(fresh, file)).toEqual(['1 setting.', 'seat otherAddress']);
    expect(await fresh.find('.transfer-report a').getAttribute('href')).toBe(`${file.address}#seat-${token}`);
    await fresh.page.waitForSelector('.lobby');
    expect(sent.join()).not.toContain(token);
    await fresh.find('[data-control=adopt-seats]').click();
    await fresh.find('.online-games a').click();
    await connected(fresh);
  },

  'refuses a file that is foreign, cut short, damaged, newer or too large, and takes nothing from it': async (
    visit,
  ) => {
    const old = await visit();
    await old.import(saveOf(turned('refused')));
    const file = await exportAll(old);
    const fresh = await visit();
    const refusals: [string | Buffer, string][] = [
      ['{"format":"another"}', 'not a save'],
      [file.slice(0, -20), 'cut short'],
      [file.replace('"games":[', '"games":'), 'damaged'],
      [file.replace('"version":2', '"version":3'), 'newer version'],
      [Buffer.alloc(MAX_MEGABYTES * 2 ** 20 + 1).fill(file, 0, 200), `over ${MAX_MEGABYTES} MB`],
    ];
    for (const [content, reason] of refusals) {
      await fresh.offerFile(content, 'all.json');
      await fresh.find('[role=alert]').getByText(reason).waitFor();
    }
    expect(await fresh.has('[data-game]')).toBe(false);
  },

  'takes a game whose save is too large to export, and Export says so': async (visit) => {
    // A save file spells each accented letter in six bytes.
    const ids = Array.from({ length: 40_000 }, (_, place) => [`${'é'.repeat(90)}${place}`, {}]);
    const orders = { formations: {}, units: Object.fromEntries(ids) };
    const standingOrders = { french: orders, allied: { formations: {}, units: {} } };
    const screen = await visit();
    await screen.import(JSON.stringify({ ...JSON.parse(saveOf(turned('large'))), standingOrders }));
    let downloads = 0;
    screen.page.on('download', () => downloads++);
    for (const within of ['.banner', '.games']) {
      await screen.find(within).getByRole('button', { name: 'Export' }).click();
      expect(await screen.text('dialog[open] [role=alert]')).toContain('over 20 MB');
      await screen.page.keyboard.press('Escape');
      await screen.goHome();
    }
    expect(downloads).toBe(0);
    expect(await importAll(await visit(), await exportAll(screen))).toEqual(['1 saved game.']);
  },

  'says what full storage would not take, and lists none of it': async (visit) => {
    const old = await visit();
    await old.import(saveOf(turned('full')));
    await home(old);
    await Workshop.open(old);
    const full = await visit({
      prepare: `IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };`,
    });
    const [, ...remarks] = await importAll(full, await exportAll(old));
    expect(remarks).toEqual(expect.arrayContaining(['battle unstored', 'game unstored']));
    expect(await full.has('[data-game]')).toBe(false);
  },
});

browserSuite('persistent storage', {
  'is asked for at the first save, and nothing is said if it is granted': async (visit) => {
    const screen = await visit({ prepare: answering(true) });
    await screen.page.waitForSelector('.home .quiet');
    expect(await timesAsked(screen)).toBe(0);
    await screen.start('QB1');
    await screen.click('[data-control=pass]');
    await screen.goHome();
    expect([await timesAsked(screen), await screen.has('.unkept')]).toEqual([1, false]);
  },

  'if refused, is told of once in a game and always at home, and not asked for again that day': async (
    visit,
  ) => {
    const screen = await visit({ prepare: answering(false) });
    await screen.start('QB1');
    expect(await screen.text('.prompt-panel .unkept')).toContain('Export everything');
    await screen.click('.unkept button');
    await screen.reload();
    await screen.click('[data-control=pass]');
    await screen.saved();
    expect(await screen.has('.unkept')).toBe(false);
    await screen.goHome();
    await screen.page.reload();
    expect(await screen.text('.safekeeping .unkept')).toBe(english.t('app.storage.unkept'));
    expect(await timesAsked(screen)).toBe(1);
  },

  'if the browser has none, is told of too': async (visit) => {
    const screen = await visit({ prepare: 'delete Navigator.prototype.storage;' });
    await screen.start('QB1');
    await screen.page.waitForSelector('.prompt-panel .unkept');
  },
});

import { expect } from 'vitest';
import { openSave, verifyRecord } from '../../src/record/index.ts';
import { isOver } from '../../src/rules/index.ts';
import { seriousFaults } from './support/axe.ts';
import { drawScan, Workshop } from './support/editor.ts';
import { Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const SMALL_BATTLE = 'battles/tutorial';
const LIGNE = 'foy-92e-ligne';

/** The odds of the 92e's attack on 1809, in a game at its combat step. */
async function readOdds(screen: Screen): Promise<string> {
  await screen.click('[data-at="1809"]');
  return (await screen.text('.odds')).replace(/\s+/g, ' ');
}

/** From the editor to the combat step of Foy, by clicks. */
async function playToCombat(editor: Workshop): Promise<void> {
  const { screen } = editor;
  await editor.press('play');
  await screen.page.waitForSelector('.game');
  for (const control of ['pass', 'pass']) await screen.click(`[data-control=${control}]`);
  for (const order of [`group-${LIGNE}`, null]) {
    if (await screen.has('.hand-over')) await screen.click('.hand-over button');
    if (order) await screen.click(`[data-order=${order}]`);
    await screen.click('[data-choice=seal]');
    if (await screen.has('[data-choice=seal-anyway]')) await screen.click('[data-choice=seal-anyway]');
  }
  await screen.click('[data-choice=pick-foy]');
  for (let clicks = 0; clicks < 6 && !(await screen.has('[data-decision=combat]')); clicks++)
    await screen.click('[data-control=pass]');
}

/** A hex’s centre, in shares of the sheet’s side, if it lies turned to the right with its odd rows to the west. */
function onScan(hex: string): { x: number; y: number } {
  const [row, column] = [Number(hex.slice(0, 2)), Number(hex.slice(2))];
  return { x: 0.95 - row * 0.08 * Math.sqrt(0.75), y: 0.95 - (column + (row % 2) / 2) * 0.08 };
}

browserSuite('the editor', {
  'a changed rating and a changed hex change the odds of a new game, and not of one under way': async (
    visit,
  ) => {
    const screen = await visit();
    const { page } = screen;
    const editor = await Workshop.open(screen);
    await editor.turnTo('scenarios');
    await screen.find('[data-view=roll]').click();
    await editor.type(editor.cell(LIGNE, 'hex'), '1909');
    await playToCombat(editor);
    const before = await readOdds(screen);
    expect(before).toMatch(
      /5 against 4 Die \+1: .*\+1 open flank.* 10% defenders lose a step and recoil 50% defenders recoil and test 40% attackers recoil/,
    );
    const underWay = page.url();

    await page.goBack();
    await editor.turnTo('counters');
    await editor.type(editor.cell(LIGNE, 'strength'), '12');
    await editor.turnTo('map');
    await editor.paint('terrain-woods', '1809');
    await editor.turnTo('changes');
    expect(await screen.find('.editor-report li span').allInnerTexts()).toEqual([
      expect.stringMatching(/1809: clear → woods/),
      expect.stringMatching(/92e ligne.*strength: 5 → 12/),
      expect.stringMatching(/92e ligne.*2512 → 1909/),
    ]);
    await playToCombat(editor);
    expect(await readOdds(screen)).toMatch(
      /12 against 4 Die \+2: \+3 ratio.*−1 terrain.* 20% defenders lose a step and recoil 50% defenders recoil and test 30% attackers recoil/,
    );
    await screen.point(`[data-unit=${LIGNE}]`);
    expect(await screen.text('.inspector .value:has([data-standing=edited])')).toMatch(/^12/);

    await screen.saved();
    await page.goto(underWay);
    await expect.poll(() => screen.find(`[data-unit=${LIGNE}] .qb-ratings`).textContent()).toBe('5-5-4');
    expect(await readOdds(screen)).toBe(before);
  },

  'a scan shows the other row offset, lies under a game on that grid, and stays out of its files': async (
    visit,
  ) => {
    const screen = await visit();
    const { page } = screen;
    const editor = await Workshop.open(screen, SMALL_BATTLE);
    await editor.turnTo('scan');
    const choose = (name: string, buffer: Buffer) =>
      screen.find('[name=scan]').setInputFiles({ name, mimeType: 'image/png', buffer });
    await choose('notes.png', Buffer.from('not a picture'));
    expect(await screen.text('.editor-panel [role=alert]')).toContain('notes.png is not a picture');
    await choose('map.png', Buffer.from(await page.evaluate(drawScan)));
    const sheet = (await screen.find('.scan-picture').boundingBox())!;
    for (const verdict of ['tooFew', 'tooFew', 'unchecked', 'otherOffset', 'otherOffset']) {
      await page.waitForSelector(`[data-verdict=${verdict}]`);
      const { x, y } = onScan(await screen.find('[name=anchor]').inputValue());
      await page.mouse.click(sheet.x + x * sheet.width, sheet.y + y * sheet.height);
    }
    await page.waitForSelector('[data-verdict=otherOffset]');
    await screen.find('[name=westernRows]').selectOption('odd');
    await page.waitForSelector('[data-verdict=laid]');
    await editor.type(screen.find('[name=columns]'), '11');
    const data = await editor.exported();
    expect(data.map).toMatchObject({ rows: 10, columns: 11, westernRows: 'odd' });

    for (const side of ['french', 'allied']) await screen.find(`[data-seat=${side}]`).selectOption('recruit');
    await editor.press('play');
    await screen.find('.computer-speed select').selectOption('skip');
    // A hex that was not marked lies on the board where the sheet has it, a quarter turn back.
    const [laid, hex] = [(await screen.find('.qb-scan img').boundingBox())!, await editor.centreOf('0705')];
    expect((hex.x - laid.x) / laid.width).toBeCloseTo(onScan('0705').y, 2);
    expect((hex.y - laid.y) / laid.height).toBeCloseTo(1 - onScan('0705').x, 2);
    await page.waitForSelector('.score-sheet .result');
    expect([page.workers().length, await screen.has('.notices .alert')]).toEqual([1, false]);
    await page.keyboard.press('Escape');
    await editor.press('scan');
    expect(await screen.has('.qb-scan')).toBe(false);
    const save = await screen.export();
    const record = openSave(save);
    expect([isOver(record.game), verifyRecord(record), record.game.battle.data]).toEqual([true, null, data]);
    expect(save).not.toMatch(/anchors|image\/|blob:/);

    await screen.saved();
    await page.goto(page.url().replace('#game-', '#replay-'));
    await page.reload();
    await page.waitForSelector('.replay-map [data-hex="1011"]', { state: 'attached' });
    await page.goto(page.url().replace(/#.*/, '#'));
    await page.waitForSelector('[data-scenario=T1]');
  },

  'on a French tablet, it paints by finger and by key, pastes, makes a scenario and passes axe': async (
    visit,
  ) => {
    const screen = await visit({ viewport: { width: 820, height: 1100 }, hasTouch: true, locale: 'fr-FR' });
    const { page } = screen;
    const editor = await Workshop.open(screen, SMALL_BATTLE);
    const touch = await page.context().newCDPSession(page);
    const swipe = async (...moments: string[][]) => {
      const points = await Promise.all(
        moments.map((hexes) => Promise.all(hexes.map((hex) => editor.centreOf(hex)))),
      );
      for (const [i, touchPoints] of points.entries())
        await touch.send('Input.dispatchTouchEvent', { type: i ? 'touchMove' : 'touchStart', touchPoints });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await screen.find('[data-tool=level-3]').tap();
    await swipe(['0402'], ['0404']);
    // Two fingers zoom, and paint nothing.
    const rim = await editor.centreOf('0101');
    await swipe(['0504', '0506'], ['0503', '0507']);
    expect(await editor.centreOf('0101')).not.toEqual(rim);
    await screen.find('[data-tool=hexside-ravine]').press('Enter');
    for (const key of ['Enter', 'Enter', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
    expect(await seriousFaults(screen)).toEqual([]);

    await editor.turnTo('counters');
    await editor.type(editor.cell('linie', 'strength'), 'abc');
    expect(await screen.text('.refusal')).toContain('abc');
    await page.keyboard.press('Escape');
    await editor.paste('7,0\t6\r\n8\tsix\r\n');
    expect(await screen.text('.remarks')).toMatch(/Rien n’a été collé.*Ligne 2, colonne «\sCohésion/s);
    await editor.paste('Cohésion\tid\tForce\r\n6\tLINIE\t7,0\r\n');
    await expect.poll(() => editor.cell('linie', 'strength').inputValue()).toBe('7');
    expect(await seriousFaults(screen)).toEqual([]);

    await editor.turnTo('scenarios');
    await editor.press('new-scenario');
    await screen.find('[data-counter=grenadiers]').click();
    await screen.click('[data-hex="0605"]');
    await screen.find('[data-formation=golding]').click();
    await screen.find('[name=when]').selectOption('2');
    await screen.click('[data-hex="0505"]');
    expect(await screen.text('.in-hand [role=alert]')).toContain('0505');
    await screen.click('[data-hex="0501"]');
    expect(await seriousFaults(screen)).toEqual([]);

    const archive = await editor.download('export-folder');
    const data = await editor.exported();
    expect(data.map.elevation[3]).toEqual(['0402', '0403', '0404']);
    expect(data.map.streams.at(-1)).toMatchObject({ kind: 'ravine', hexsides: [['0101', '0102']] });
    expect(data.units.find(({ id }) => id === 'linie')!.goodOrder).toMatchObject({
      strength: 7,
      cohesion: 6,
    });
    expect(data.scenarios[1]).toMatchObject({
      setup: { grenadiers: '0605' },
      arrivals: [{ turn: 2, hex: '0501', counters: ['dragoons'] }],
      markersFromTurn: { leblanc: [1, 1], golding: [2, 3] },
    });
    await page.keyboard.press('Control+Z');
    expect((await editor.exported()).scenarios[1].arrivals).toEqual([]);
    await screen.find('[name=battle-files]').setInputFiles({ ...archive, mimeType: 'application/zip' });
    await page.waitForSelector('.remarks strong');
    expect(await editor.exported()).toEqual(data);
  },

  'a draft with faults is kept, a second tab forks, and a failure to store is said': async (visit) => {
    const screen = await visit();
    const { page } = screen;
    const editor = await Workshop.open(screen, SMALL_BATTLE);
    const other = new Workshop(await Screen.open(page.context(), page.url()));
    await editor.paint('terrain-pond', '0906');
    await screen.saved();
    await other.paint('road-track', '0402', '0404');
    expect(await other.screen.text('.notice')).toContain('another tab');
    expect(other.screen.page.url()).not.toBe(page.url());
    expect((await other.exported()).map.terrain.pond).toBeUndefined();

    await page.reload();
    await editor.press('play');
    expect(await screen.text('.editor-report li')).toContain('0906');
    await screen.find('.editor-report li button').first().click();
    await page.waitForSelector('[data-key=fusiliers] [aria-invalid=true]:focus');

    await page.evaluate(`{
      const { put } = IDBObjectStore.prototype;
      window.isFull = true;
      IDBObjectStore.prototype.put = function (...values) {
        if (window.isFull) throw new DOMException('', 'QuotaExceededError');
        return put.apply(this, values);
      };
    }`);
    await editor.type(editor.cell('fusiliers', 'hex'), '805');
    expect(await screen.text('[data-storage=failed] .notice')).toContain('not being saved');
    await page.evaluate('window.isFull = false');
    await page.getByRole('button', { name: 'Try again' }).click();
    await screen.saved();
    await page.reload();
    const { map, scenarios } = await editor.exported();
    expect([map.terrain.pond, scenarios[0].setup.fusiliers]).toEqual([['0906'], '0805']);
    expect(map.roads.flatMap(({ hexes }) => hexes)).not.toContain('0403');
  },
});

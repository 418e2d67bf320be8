import { expect } from 'vitest';
import { openSave, printSave, verifyRecord, writeSave } from '../../src/record/index.ts';
import { pointsOf, type SeededChance } from '../../src/rules/index.ts';
import { momentsOf } from '../../src/web/debrief/replay/moments.ts';
import { stopsOf } from '../../src/web/debrief/replay/stops.ts';
import { newTable, playUntil } from '../support/games.ts';
import { seriousFaults } from './support/axe.ts';
import { english } from './support/mirror.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

const { record } = playUntil(newTable('replayed', 'QB2'), 'replayed');
const { battle } = record.game;
const SAVE = printSave(writeSave(record));
const moments = momentsOf(record);
const stops = stopsOf(moments);
/** In the third turn, just after a move that could be undone. */
const AFTER_MOVE = moments.findIndex(
  ({ after, events }, at) =>
    at > stops.turn[2] &&
    events.every(({ type }) => type === 'moved') &&
    record.entries[after].action.type === 'move',
);

async function watch(screen: Screen, save: string) {
  await screen.import(save);
  await screen.find('[data-open=replay]').click();
  await screen.page.waitForSelector('.replay');
}

const momentOn = async (screen: Screen) => Number(await screen.find('.replay').getAttribute('data-moment'));
const scrub = (screen: Screen, at: number) => screen.find('.slider input').fill(String(at));

async function expectCounters(screen: Screen, at: number) {
  const standing = moments[at].view.position.hex.flatMap((hex, unit) =>
    hex < 0 ? [] : `${battle.units[unit].id} ${battle.grid.name(hex)}`,
  );
  const drawn = await screen
    .find('.qb-counter')
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.unit} ${dataset.at}`));
  expect(drawn.sort()).toEqual(standing.sort());
}

browserSuite('after the battle', {
  'the report leads to a replay, worked by slider, buttons and keys': async (visit) => {
    const screen = await visit();
    await screen.import(SAVE);
    await screen.page.waitForSelector('.dice-report');
    expect(await screen.text('[data-objective="0912"] th')).toBe('Quatre Bras (0912)');
    expect(await screen.find('.points tbody tr:last-child td').allTextContents()).toEqual(
      pointsOf(record.game).map(String),
    );
    const dice = (await screen.find('.faces .count').allTextContents()).reduce(
      (sum, count) => sum + Number(count),
      0,
    );
    expect(dice).toBe((record.game.chance as SeededChance).rolls);
    expect(await seriousFaults(screen)).toEqual([]);

    await screen.find('[data-open=replay]').click();
    await screen.page.waitForSelector('.replay');
    const marker = stops.marker.find((stop) => stop > stops.turn[1])!;
    for (const [key, at] of [
      ['End', moments.length - 1],
      ['Home', 0],
      ['PageDown', stops.turn[0]],
      ['PageDown', stops.turn[1]],
      ['Shift+ArrowRight', marker],
      ['ArrowRight', marker + 1],
      ['ArrowLeft', marker],
      ['PageUp', stops.turn[1]],
    ] as const) {
      await screen.page.keyboard.press(key);
      expect([key, await momentOn(screen)]).toEqual([key, at]);
    }
    await screen.find('.turn-markers button').first().click();
    expect(await momentOn(screen)).toBe(marker);

    await scrub(screen, AFTER_MOVE);
    await expectCounters(screen, AFTER_MOVE);
    expect(await screen.find('.moment-events .line').count()).toBe(moments[AFTER_MOVE].events.length);
    expect(await screen.find('.qb-counter .qb-status').count()).toBe(
      await screen.find('.qb-counter').count(),
    );
    expect(await screen.find('.sealed [data-list=groups] dd').count()).toBe(
      moments[AFTER_MOVE].view.secrets.flatMap((orders) => orders!.groups).length,
    );
    expect(await seriousFaults(screen)).toEqual([]);

    await screen.find('.qb-window').click();
    await screen.page.keyboard.press('ArrowRight');
    expect([await screen.has('section.inspector'), await momentOn(screen)]).toEqual([true, AFTER_MOVE + 1]);
    await screen.find('.qb-window').focus();
    await screen.page.keyboard.press('ArrowRight');
    expect(await momentOn(screen)).toBe(AFTER_MOVE + 1);
    await screen.find('.banner .clock').click();
    await screen.page.waitForSelector('dialog.reference');
    await screen.page.keyboard.press('Escape');

    await scrub(screen, moments.length - 3);
    await screen.find('.replay-controls select').selectOption('fast');
    await screen.find('[data-control=play]').click();
    await screen.page.waitForSelector('.moment-events [data-event=over]');
    expect(await screen.find('[data-control=play]').getAttribute('aria-label')).toBe('Play');
    expect(await screen.find('[data-control=branch]').isDisabled()).toBe(true);
  },

  'a branch is a new saved game, whose replay stays shut while it lasts': async (visit) => {
    const screen = await visit();
    await watch(screen, SAVE);
    const original = screen.page.url().split('#replay-')[1];
    await scrub(screen, AFTER_MOVE);
    await screen.find('[data-control=branch]').click();
    const { after } = moments[AFTER_MOVE];
    const waiting = record.entries[after].side === 0 ? 'allied' : 'french';
    await screen.find(`[data-seat=${waiting}]`).selectOption('recruit');
    expect(await seriousFaults(screen)).toEqual([]);
    await screen.find('[data-control=begin]').click();
    await screen.page.waitForSelector('.game');
    await screen.reload();
    await expectCounters(screen, AFTER_MOVE);

    const exported = await screen.export();
    const branch = openSave(exported);
    expect([branch.entries.length, verifyRecord(branch), JSON.parse(exported).seats[waiting]]).toEqual([
      after,
      null,
      'recruit',
    ]);
    expect(branch.branches).toEqual([{ after, seed: expect.not.stringContaining(record.seed) }]);

    await screen.page.goto(screen.page.url().replace('#game-', '#replay-'));
    expect(await screen.text('.no-replay [role=alert]')).toBe(english.t('app.debrief.unfinished.why'));
    expect(await screen.has('.qb-board, .sealed')).toBe(false);
    await screen.page.getByRole('link', { name: 'Home' }).click();
    expect(await screen.export(`[data-game="${original}"]`)).toBe(SAVE);
    expect(await screen.find('.games li').count()).toBe(2);
  },

  'a game that the rules no longer allow is still shown, and branches from the start of the turn': async (
    visit,
  ) => {
    const outdated = JSON.parse(SAVE);
    outdated.entries[moments[AFTER_MOVE].after - 1].action = { type: 'counterCharge' };
    const screen = await visit(PHONE);
    await watch(screen, JSON.stringify(outdated));
    await scrub(screen, AFTER_MOVE);
    await expectCounters(screen, AFTER_MOVE);
    await screen.find('[data-control=branch]').tap();
    expect(await screen.text('.branching .alert')).toBe(english.t('app.debrief.branch.diverged'));
    await screen.find('[data-control=begin]').tap();
    await screen.page.waitForSelector('.hand-over');
    await expectCounters(screen, stops.turn[2]);
  },
});

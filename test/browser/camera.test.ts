import { expect } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { decisionOf, isUnrouted, orderOptions, PASS, testOptions, type Game } from '../../src/rules/index.ts';
import { printSeating } from '../../src/table/index.ts';
import { tableWhere } from '../support/games.ts';
import { battle, Mirror, saveOf, tableFor } from './support/mirror.ts';
import { foyToMove } from './support/openings.ts';
import { faultsOfPrompt, SCREENS } from './support/prompt-check.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';
import { Thumb } from './support/thumb.ts';

const SMALL = { ...PHONE, viewport: SCREENS['390×664'] };

const viewOf = (screen: Screen) => screen.find('.qb-sheet').getAttribute('style');

const isInView = (screen: Screen, hex: string) =>
  screen.find(`[data-hex="${hex}"]`).evaluate((shape) => {
    const { x, y, width, height } = shape.getBoundingClientRect();
    return Boolean(document.elementFromPoint(x + width / 2, y + height / 2)?.closest('.qb-window'));
  });

const middleOfMap = async (screen: Screen) => {
  const { x, y, width, height } = (await screen.find('.qb-window').boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
};

/** The units of the activation are too far apart for a phone. */
const isScattered = (game: Game) => {
  const hexes = game.play.activation!.units.flatMap((unit) =>
    isUnrouted(game, unit) ? game.position.hex[unit] : [],
  );
  return hexes.some((hex) => battle.grid.distance(hex, hexes[0]) > 10);
};

const atOrders = () =>
  tableWhere(
    (game) =>
      game.position.turn > 5 &&
      decisionOf(game)?.kind === 'orders' &&
      !game.play.sealed[FRENCH] &&
      orderOptions(game, FRENCH).groups.filter(({ inRange }) => inRange).length > 3,
  );

browserSuite('the camera', {
  'a name shows its unit, in the Status step as in movement, and a pointer leads to the rest': async (
    visit,
  ) => {
    const screen = await visit(SMALL);
    const thumb = new Thumb(screen);
    for (const kind of ['status', 'move']) {
      await screen.import(saveOf(tableWhere((game) => decisionOf(game)?.kind === kind && isScattered(game))));
      const names = await screen
        .find('[data-roster]')
        .evaluateAll((all) => all.map((each) => each.dataset.roster));
      for (const name of names) {
        await thumb.click(`[data-roster="${name}"]`);
        const hex = (await screen.find(`[data-unit="${name}"]`).getAttribute('data-at'))!;
        expect(await isInView(screen, hex), name).toBe(true);
      }
    }
    await screen.reload();
    const [sought] = (await screen.find('[data-leads-to]').first().getAttribute('data-leads-to'))!.split(' ');
    expect(await isInView(screen, sought)).toBe(false);
    await thumb.click('[data-leads-to]');
    expect(await isInView(screen, sought)).toBe(true);
    expect(await faultsOfPrompt(screen.page)).toEqual([]);
  },

  'a ticked group is shown, and the other player cannot tell which from the map': async (visit) => {
    const screen = await visit(SMALL);
    const thumb = new Thumb(screen);
    const table = atOrders();
    const groups = orderOptions(table.record.game, FRENCH).groups.filter(({ inRange }) => inRange);
    const [ticking, handingOver] = [new Set(), new Set()];
    for (const { units } of groups) {
      await screen.import(saveOf(table));
      await thumb.click('.hand-over button');
      await thumb.click(`[data-order="group-${battle.units[units[0]].id}"]`);
      expect(await isInView(screen, battle.grid.name(table.view(null).position.hex[units[0]]))).toBe(true);
      await thumb.drag(await middleOfMap(screen), { x: 20 * ticking.size + 20, y: 0 });
      ticking.add(await viewOf(screen));
      await thumb.click('[data-choice=seal]');
      await thumb.click('[data-choice=seal-anyway]');
      await screen.page.waitForSelector('.hand-over[data-side=allied]');
      await faultsOfPrompt(screen.page);
      handingOver.add(await viewOf(screen));
    }
    expect([ticking.size, handingOver.size]).toEqual([groups.length, 1]);
  },

  'with four groups to test, the Status question is whole, and so is each answer': async (visit) => {
    const table = tableWhere((game) => decisionOf(game)?.kind === 'status' && testOptions(game).length >= 4);
    const screen = await visit({ ...SMALL, locale: 'fr-FR' });
    await screen.import(saveOf(table));
    for (const size of [...Object.values(SCREENS), { width: 390, height: 720 }]) {
      await screen.page.setViewportSize(size);
      await expect.poll(() => faultsOfPrompt(screen.page), { timeout: 15_000 }).toEqual([]);
    }
  },

  'the computer’s moves are followed, but not against a finger on the map': async (visit) => {
    const screen = await visit(SMALL);
    const thumb = new Thumb(screen);
    const table = tableWhere(({ position, play }) => position.turn === 6 && play.activation?.side === ALLIED);
    await screen.import(printSeating({ table, seats: { french: 'recruit', allied: 'recruit' } }));
    const moves = () => screen.find('.log [data-event=moved]').count();
    const afterMoves = async (count: number) => {
      const before = await moves();
      await expect.poll(moves, { timeout: 60_000 }).toBeGreaterThanOrEqual(before + count);
    };
    await screen.find('.computer-speed select').selectOption('fast');
    await afterMoves(2);
    const from = await middleOfMap(screen);
    await thumb.touch('touchStart', from);
    for (const x of [300, 900, 1800]) await thumb.touch('touchMove', { x: from.x + x, y: from.y + x });
    const held = await viewOf(screen);
    await afterMoves(3);
    await thumb.touch('touchEnd');
    await afterMoves(3);
    await screen.find('.computer-speed select').selectOption('pause');
    expect(await viewOf(screen)).toBe(held);
    await thumb.click('[data-leads-to]');
    await expect.poll(() => screen.has('[data-leads-to]')).toBe(false);
  },

  'a stack that was held open is closed before the screen is handed over': async (visit) => {
    const screen = await visit(SMALL);
    const thumb = new Thumb(screen);
    const table = tableFor('QB1', 'held');
    for (const side of [FRENCH, ALLIED] as const) table.act(side, PASS);
    await screen.import(saveOf(table));
    const places = () =>
      screen.find('.qb-grip').evaluateAll((all) => all.map((each) => each.getAttribute('x')));
    const before = await places();
    await thumb.click('.hand-over button');
    await faultsOfPrompt(screen.page);
    const { x, y, width, height } = (await screen.find('[data-hex="2611"]').boundingBox())!;
    await thumb.touch('touchStart', { x: x + width / 2, y: y + height / 2 });
    await screen.page.waitForSelector('.hex-card[data-held]');
    await thumb.touch('touchEnd');
    expect(await places()).not.toEqual(before);
    await thumb.click('[data-choice=seal]');
    await thumb.click('[data-choice=seal-anyway]');
    await screen.page.waitForSelector('.hand-over[data-side=allied]');
    await expect.poll(places).toEqual(before);
  },

  'a touch neither strands a flight, nor holds the map for ever once its arrow is gone': async (visit) => {
    const screen = await visit({ ...SMALL, reducedMotion: 'no-preference' });
    const thumb = new Thumb(screen);
    await screen.import(saveOf(foyToMove()));
    await thumb.click('[data-roster=foy-4e-leger]');
    await screen.find('[data-hex="2312"]').tap();
    await screen.find('[data-facing=S]').tap({ trial: true });
    const arrow = (await screen.find('[data-facing=S] .qb-compass-disc').boundingBox())!;
    const from = { x: arrow.x + arrow.width / 2, y: arrow.y + arrow.height / 2 };
    await thumb.touch('touchStart', from);
    await screen.page.keyboard.press('Control+z');
    await screen.page.waitForSelector('[data-facing]', { state: 'detached' });
    await thumb.touch('touchMove', { x: from.x, y: from.y + 600 });
    await thumb.touch('touchEnd');
    await screen.page.waitForSelector('[data-leads-to]');

    await screen.find('[data-roster=foy-4e-leger]').tap();
    await thumb.touch('touchStart', await middleOfMap(screen));
    await expect.poll(() => isInView(screen, '2611'), { timeout: 15_000 }).toBe(true);
    await thumb.touch('touchEnd');
  },

  'a tap beside an arrow moves to the lit hex; on bare ground it takes the arrow': async (visit) => {
    const screen = await visit(SMALL);
    const thumb = new Thumb(screen);
    await Mirror.importing(screen, saveOf(foyToMove()));
    /** Taps just outside an arrow, on ground of this kind, and tells which arrow and which hex. */
    const tapBeside = async (ground: string) => {
      const [found] = await screen.find('[data-facing]:not([data-suggested])').evaluateAll(
        (arrows, wanted) =>
          arrows.flatMap((arrow) => {
            const { left, right, top, bottom } = arrow
              .querySelector('.qb-compass-disc')!
              .getBoundingClientRect();
            const [across, down] = [(left + right) / 2, (top + bottom) / 2];
            const around = [
              [right + 3, down],
              [left - 3, down],
              [across, top - 3],
              [across, bottom + 3],
            ];
            return around.flatMap(([x, y]) => {
              const hex = document.elementFromPoint(x, y)!.closest<HTMLElement>(wanted)?.dataset.hex;
              return hex ? { x, y, hex, facing: arrow.dataset.facing } : [];
            });
          }),
        ground,
      );
      await screen.page.waitForTimeout(450);
      await screen.page.touchscreen.tap(found.x, found.y);
      return found;
    };
    const hexOfLine = () => screen.find('[data-unit=foy-100e-ligne]').getAttribute('data-at');
    await thumb.click('[data-roster=foy-4e-leger]');
    await thumb.click('[data-hex="2312"]');
    const { facing } = await tapBeside('[data-hex]');
    await screen.page.waitForSelector(`[data-facing=${facing}][data-suggested]`);

    await thumb.click('[data-control=undo]');
    const start = await hexOfLine();
    await thumb.click(`[data-at="${start}"]`);
    const { hex } = await tapBeside('[data-highlight]');
    await expect.poll(hexOfLine).toBe(hex);
  },
});

import { expect } from 'vitest';
import { ALLIED, FRENCH, withEdition } from '../../src/battle/index.ts';
import { decisionOf, groupsOf, NO_ORDERS, PASS, seedFrom } from '../../src/rules/index.ts';
import { Table } from '../../src/table/index.ts';
import { acting, playFor } from '../online/support/play.ts';
import { BIJLEVELD, CUIRASSIERS, JAGERS, LANCERS, MILICE } from '../support/cast.ts';
import { battleFor, STANDARD } from '../support/field.ts';
import { seriousFaults } from './support/axe.ts';
import { saveOf } from './support/mirror.ts';
import { connected, follow, onlineSuite, openMenu } from './support/online.ts';
import { PHONE, type Screen } from './support/screen.ts';
import { giveMission } from './support/staff.ts';
import { browserSuite } from './support/suite.ts';

const DANGER = '.captions [data-mark=danger]';
const OVERSIGHT = '.captions [data-mark=oversight]';
const THREAT = '.map-area .qb-arrow.qb-threat';

/** Bijlandt's jägers hold the crossroads, and French horse is near. */
const battle = battleFor({
  counters: {
    [JAGERS]: '0912',
    [MILICE]: '0616',
    [BIJLEVELD]: '0616',
    [LANCERS]: '1512',
    [CUIRASSIERS]: '2012',
  },
  map: { places: [{ name: 'Quatre Bras', hex: '0912', basis: 'deduced' }] },
  scenario: { firstInitiative: 'allied', orderLimits: [{ side: 'allied', orders: 9, untilTurn: 9 }] },
  edit: (data) => {
    // A server takes no battle with units that enter in no scenario.
    data.scenarios.push(STANDARD.data.scenarios[1]);
    Object.assign(data, withEdition(data, 'second'));
  },
});

/** Bijlandt's movement step. */
function outpost() {
  const table = Table.start(battle, battle.scenarios[0], seedFrom('outpost'));
  for (const side of [FRENCH, ALLIED] as const) table.act(side, PASS);
  table.act(FRENCH, { type: 'orders', ...NO_ORDERS });
  const groups = groupsOf(table.view(ALLIED), ALLIED, null).map(({ units }) => units[0]);
  table.act(ALLIED, { type: 'orders', ...NO_ORDERS, groups });
  table.act(ALLIED, { type: 'pick', marker: battle.markerById.get('bijlandt')! });
  expect(decisionOf(table.view(null))).toEqual({ kind: 'move', side: ALLIED });
  return table;
}

async function open(screen: Screen) {
  await screen.import(saveOf(outpost()));
  await screen.page.waitForLoadState('networkidle');
  await screen.click(`[data-unit="${JAGERS}"]`);
  return screen;
}

const hex = (name: string) => `[data-hex="${name}"]`;
/** Undo closes as the next marker is drawn. */
const hasEnded = (screen: Screen) => screen.has('[data-control=undo]:disabled');

browserSuite('warnings', {
  'an oversight stops a proposal that was accepted to the end, while Undo can still mend it': async (
    visit,
  ) => {
    const screen = await open(await visit());
    await giveMission(screen, 'march', '0616');
    await screen.page.waitForSelector('[data-choice=go-ahead][data-final]');
    await screen.click('[data-choice=go-ahead]');
    await screen.page.waitForSelector(OVERSIGHT);
    expect(await screen.text('.prompt .alert')).toContain('Quatre Bras');
    await screen.click('[data-control=undo]');
    await screen.page.waitForSelector(`[data-unit="${JAGERS}"][data-at="0912"]`);
  },

  'a danger shows under the pointer and after the move, with a safer facing, and costs no click': async (
    visit,
  ) => {
    const screen = await open(await visit());
    await screen.point(hex('1112'));
    await expect
      .poll(() => screen.find(DANGER).allInnerTexts())
      .toEqual([expect.stringContaining('5e lanciers could charge')]);
    expect(await screen.find(THREAT).count()).toBe(1);
    await screen.point(hex('0812'));
    expect([await screen.has(DANGER), await screen.has(THREAT)]).toEqual([false, false]);

    await screen.click(hex('1112'));
    expect(await screen.has(`[data-unit="${JAGERS}"][data-at="1112"]`)).toBe(true);
    await screen.click('[data-facing=N]');
    expect(await screen.text(DANGER)).toMatch(
      /Danger at 1112, facing N\..*charge your rear: \d+% to beat you.*Piré may still be drawn.*Facing S would cut that to \d+%/s,
    );
    expect(await seriousFaults(screen)).toEqual([]);
    await screen.click('[data-safer]');
    expect(await screen.text(DANGER)).not.toContain('rear');
  },

  'an oversight stops the end of the activation once, and stays on screen until it is mended': async (
    visit,
  ) => {
    const screen = await open(await visit());
    await screen.click(hex('0712'));
    await screen.find('[data-control=end]').dblclick();
    expect(await screen.text('.prompt .alert')).toContain('Quatre Bras (0912) is left open');
    expect(await screen.text(OVERSIGHT)).toMatch(
      /lanciers could take .* 8 points.*You could still move .* to 0912/s,
    );
    expect([await hasEnded(screen), await screen.has(THREAT)]).toEqual([false, true]);
    expect(await seriousFaults(screen)).toEqual([]);

    await screen.click(`[data-unit="${BIJLEVELD}"]`);
    expect([await screen.has('.prompt .alert'), await screen.has(OVERSIGHT)]).toEqual([false, true]);
    await screen.click('[data-control=undo]');
    expect(await screen.has(OVERSIGHT)).toBe(false);
    await screen.click(`[data-unit="${JAGERS}"]`);
    await screen.click(hex('0712'));
    await screen.click('[data-control=end]');
    expect(await hasEnded(screen)).toBe(true);
  },

  'by the keyboard, the end of the step is stopped too, and one more press goes on': async (visit) => {
    const screen = await open(await visit());
    await screen.click(hex('0712'));
    await screen.page.keyboard.press('f');
    await screen.page.waitForSelector(OVERSIGHT);
    expect(await hasEnded(screen)).toBe(false);
    await screen.page.keyboard.press('f');
    await screen.page.keyboard.press('Control+Enter');
    await expect.poll(() => hasEnded(screen)).toBe(true);
  },

  'on a phone, in French, they are turned off beside one, and stay off': async (visit) => {
    const screen = await open(await visit({ ...PHONE, locale: 'fr-FR' }));
    await screen.click(hex('1112'));
    expect(await screen.text(DANGER)).toContain('Charge possible');
    await screen.click('[data-control=warnings]');
    await screen.page.waitForSelector('.warnings-switch [role=status]');
    expect([await screen.has(DANGER), await screen.has(THREAT)]).toEqual([false, false]);
    await screen.reload();
    await screen.page.waitForLoadState('networkidle');
    await screen.click('[data-control=end]');
    expect(await hasEnded(screen)).toBe(true);
  },
});

const agreed = (screen: Screen) =>
  screen
    .find('[data-aid]')
    .evaluateAll((items) => items.map(({ dataset }) => `${dataset.aid} ${dataset.allowed}`));

onlineSuite('help online', {
  'it is chosen in the lobby and shown to the guest; the finished game offers its review': async (visit) => {
    const host = await visit();
    await host.find('.lobby [name=name]').fill('Ney');
    await host.find('.lobby [name=subordinates]').uncheck();
    await host.find('[data-control=create]').click();
    await connected(host);
    const guest = await follow(await visit(), await host.find('[data-link=invitation]').inputValue());
    await guest.page.waitForSelector('[data-aid]');
    expect(await agreed(guest)).toEqual(['warnings true', 'subordinates false']);
    expect(await seriousFaults(guest)).toEqual([]);
    await guest.find('[name=name]').fill('Wellington');
    await guest.find('[data-control=join]').click();
    await openMenu(await connected(guest), 'online');
    expect(await agreed(guest)).toEqual(['warnings true', 'subordinates false']);

    await guest.find('[data-control=resign]').click();
    await guest.find('[data-control=resign].danger').click();
    await guest.find('dialog [data-open=review]').click();
    await guest.page.waitForURL(/#review-/);
  },

  'warnings are given only where they were agreed': async (visit, host) => {
    for (const warnings of [true, false]) {
      const { tokens, clients } = await host.match({ battle: battle.data, aids: { warnings } });
      for (const { side, action } of outpost().record.entries.filter(({ follows }) => !follows))
        await playFor(clients, side, acting(action));
      const screen = await connected(await follow(await visit(), `${host.url}#seat-${tokens[ALLIED]}`));
      await screen.page.waitForLoadState('networkidle');
      await screen.click(`[data-unit="${JAGERS}"]`);
      await screen.click(hex('1112'));
      expect(await screen.has(DANGER)).toBe(warnings);
      await screen.click('[data-control=end]');
      expect(await screen.has(OVERSIGHT)).toBe(warnings);
    }
  },
});

import { expect } from 'vitest';
import { FRENCH } from '../../src/battle/index.ts';
import { shockOptions, type ActionOf } from '../../src/rules/index.ts';
import { columnTo } from '../../src/web/play/decisions/column.ts';
import { Mirror, nextView, saveOf } from './support/mirror.ts';
import { moment, type MomentName } from './support/moments.ts';
import { bacheluToEnter, foyToMove, hex, LIGHT } from './support/openings.ts';
import type { Screen } from './support/screen.ts';
import { browserSuite } from './support/suite.ts';

/** The clicks that something takes. */
async function clicks(screen: Screen, gesture: () => Promise<unknown>): Promise<number> {
  const before = screen.clicks;
  await gesture();
  return screen.clicks - before;
}

async function lastActions(screen: Screen, game: Mirror): Promise<{ type: string }[]> {
  const { entries } = JSON.parse(await screen.export());
  return entries.slice(game.table.record.entries.length).map(({ action }) => action);
}

browserSuite('pace', {
  'a formation marches, or comes on, in two clicks, and one undo takes it all back': async (visit) => {
    const screen = await visit();
    for (const table of [foyToMove(), bacheluToEnter()]) {
      const game = await Mirror.importing(screen, saveOf(table));
      const actions = columnTo(table.view(FRENCH), FRENCH, hex('2112')).map(({ action }) => action);
      const march = async () => {
        await game.hands.choose('march');
        await game.hands.hex(hex('2112'));
      };
      expect(await clicks(screen, march)).toBe(2);
      game.table.actAll(FRENCH, actions);
      await game.agreeExactly();
      await screen.reload();
      expect(await clicks(screen, () => screen.click('[data-control=undo]'))).toBe(1);
      game.table.undo(FRENCH);
      await game.agreeExactly();
    }
  },

  'fire takes three clicks at most, and a shock two with all who can join': async (visit) => {
    const screen = await visit();
    const shot = moment('fire');
    const guns = await Mirror.importing(screen, shot.save);
    expect(await clicks(screen, () => guns.play(shot.action))).toBeLessThanOrEqual(3);

    const { save, action } = moment('shock by some of those able');
    const { target } = action as ActionOf<'shock'>;
    const game = await Mirror.importing(screen, save);
    const { able } = shockOptions(nextView(game.table)).find((option) => option.target === target)!;
    expect(await clicks(screen, () => game.play({ type: 'shock', units: able, target }))).toBe(2);
  },

  'each reaction and a recoil take one click, and what follows takes none': async (visit) => {
    const screen = await visit();
    const names: MomentName[] = ['square against a charge', 'counter-charge', 'reaction fire', 'recoil'];
    for (const { save, action } of names.map(moment)) {
      const game = await Mirror.importing(screen, save);
      expect(await clicks(screen, () => game.play(action)), action.type).toBe(1);
    }
    const { save, action } = moment('evasion');
    const game = await Mirror.importing(screen, save);
    expect(await screen.text('.prompt .hint')).not.toContain('cannot be undone');
    await game.hands.hex((action as ActionOf<'evade'>).to);
    expect((await lastActions(screen, game))[0].type).toBe('evade');
  },

  'an activation ends in one click, and the next marker is drawn; with nothing done, it warns first': async (
    visit,
  ) => {
    const screen = await visit();
    const game = await Mirror.importing(screen, saveOf(foyToMove()));
    for (const control of ['end', 'pass']) {
      await screen.find(`[data-control=${control}]`).dblclick();
      expect(await screen.text('.prompt [role=alert]')).toContain('Nothing has been done');
      expect(await lastActions(screen, game)).toEqual([]);
      await screen.page.keyboard.press('Escape');
    }
    await game.play({ type: 'move', units: [LIGHT], to: hex('2312'), facing: 0 });
    expect(await screen.has('[data-control=end][data-final]')).toBe(true);
    expect(await clicks(screen, () => game.play('endActivation'))).toBe(1);
    expect(await screen.find('.markers:not(.to-come) [data-side]').count()).toBeGreaterThan(1);
  },
});

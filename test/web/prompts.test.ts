import { expect, test } from 'vitest';
import { ALLIED, FRENCH } from '../../src/battle/index.ts';
import { deciders, decisionOf, legalActions, NO_ORDERS, PASS } from '../../src/rules/index.ts';
import { describePrompt } from '../../src/text/index.ts';
import { NOTHING } from '../../src/web/play/decisions/offer.ts';
import { offerOf } from '../../src/web/play/decisions/offer-of.ts';
import { english } from '../browser/support/mirror.ts';
import { newTable, playUntil } from '../support/games.ts';

test('a side with no group on the map is not told to choose one, and seals at one click', () => {
  const table = newTable('no group', 'QB2');
  table.act(ALLIED, PASS);
  const shown = table.view(null);
  const [french, allied] = [FRENCH, ALLIED].map((side) => ({
    ...describePrompt(english, shown, side),
    ...offerOf({ side, view: table.view(side), shown, selection: NOTHING, text: english }),
  }));
  expect(french.what).toBe('You have no group to order this turn.');
  expect(french.hint).not.toMatch(/group/);
  expect(french.choices![0].response).toMatchObject({
    kind: 'act',
    action: { type: 'orders', ...NO_ORDERS },
  });
  expect(allied.what).toBe('Give your orders in secret.');
  expect(allied.hint).toContain('Choose groups');
});

test('no prompt says to choose where there is one answer, and none depends on a secret', () => {
  const lone = new Set<string>();
  for (const scenario of ['QB1', 'QB2']) {
    const table = newTable('lone answers', scenario);
    playUntil(table, 'lone answers', (game) => {
      const side = deciders(game).at(0);
      if (side === undefined) return true;
      const { what } = describePrompt(english, table.view(null), side);
      expect(describePrompt(english, game, side).what).toBe(what);
      if (decisionOf(game)!.kind === 'orders') return false;
      const [, second] = legalActions(game, side);
      if (!second) lone.add(what);
      return false;
    });
  }
  expect(lone).toContain('Movement: no unit is left to move.');
  expect(lone).toContain('Combat: one attack is left, and it must be made.');
  expect([...lone].filter((what) => /choose|pick|name|may/i.test(what))).toEqual([]);
});

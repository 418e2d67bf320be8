import { expect } from 'vitest';
import { ALLIED } from '../../src/battle/index.ts';
import { copyGame, decisionOf, PASS } from '../../src/rules/index.ts';
import { printSeating, Table } from '../../src/table/index.ts';
import { tableWhere } from '../support/games.ts';
import { openMenu } from './support/online.ts';
import { browserSuite } from './support/suite.ts';

/** The Allies are asked about a reaction, and will have a recoil to choose if they decline it. */
function beforeRecoil() {
  return tableWhere((game) => {
    const step = decisionOf(game);
    if (step?.kind !== 'reactionFire' || step.side !== ALLIED) return false;
    const record = {
      seed: '',
      branches: [],
      opening: [],
      entries: [],
      checkpoints: [],
      game: copyGame(game),
    };
    Table.resume(record, game).act(ALLIED, PASS);
    const next = decisionOf(record.game);
    return next?.kind === 'recoil' && next.side === ALLIED;
  });
}

browserSuite('on a host without online games', {
  'none is offered, and standing orders outlive a reload and answer the computer': async (visit) => {
    const screen = await visit();
    await screen.page.waitForLoadState('networkidle');
    expect(await screen.has('.lobby')).toBe(false);

    await screen.import(
      printSeating({ table: beforeRecoil(), seats: { french: 'recruit', allied: 'person' } }),
    );
    await openMenu(screen, 'standing-orders');
    await screen.find('.all [data-reaction=square]').pressSequentially('no');
    expect(await screen.has('[data-given=true]')).toBe(false);
    await screen.find('.all [data-reaction=recoil]').selectOption('automatic');
    await screen.page.keyboard.press('Escape');
    await screen.reload();
    await screen.click('[data-control=pass]');
    expect(await screen.text('.log [data-event=standingOrder]')).toMatch(
      /^Standing order for .+\. Recoil: automatic/,
    );
  },
});

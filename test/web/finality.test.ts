import { expect, test } from 'vitest';
import { Brawler } from '../../src/ai/index.ts';
import { deciders, isDeciding, Random } from '../../src/rules/index.ts';
import { finalityOf, type Finality } from '../../src/web/decisions/finality.ts';
import { act, NOTHING } from '../../src/web/decisions/offer.ts';
import { english, tableFor } from '../browser/support/mirror.ts';

test.each(['QB1', 'QB2'])('what is foreseen of Undo is what the table then allows, in %s', (scenario) => {
  const met = new Set<Finality>();
  for (const seed of ['one', 'two', 'three']) {
    const table = tableFor(scenario, seed);
    const player = new Brawler(Random.from(seed));
    for (let side; (side = deciders(table.record.game).at(0)) !== undefined;) {
      const view = table.view(side);
      const action = player.decide(view, side);
      const desk = { side, view, shown: table.view(null), selection: NOTHING, text: english };
      const foreseen = finalityOf(desk, act(action));
      table.act(side, action);
      const goesOn = isDeciding(table.record.game, side);
      const found = table.undoer !== side ? 'final' : goesOn ? 'open' : 'untilEnemy';
      expect({ action, finality: foreseen }).toEqual({ action, finality: found });
      met.add(found);
    }
  }
  expect(met.size).toBe(3);
});

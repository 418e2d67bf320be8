import { expect, test } from 'vitest';
import { crowdedGame } from '../../scripts/budget/crowded-game.ts';
import { NOTHING } from '../../src/web/play/decisions/offer.ts';
import { offerOf } from '../../src/web/play/decisions/offer-of.ts';
import { english, nextView } from '../browser/support/mirror.ts';

test('in the game that the budget times, a click on any ready counter lights hexes', () => {
  const view = nextView(crowdedGame());
  const context = { side: view.side!, view, shown: view, selection: NOTHING, text: english };
  const { ready, pick } = offerOf(context);
  expect(ready!.length).toBeGreaterThan(3);
  for (const unit of ready!) {
    const { selection } = pick!(view.position.hex[unit], unit);
    const { highlights } = offerOf({ ...context, selection });
    expect(highlights!.map(({ kind }) => kind)).toContain('destination');
  }
});

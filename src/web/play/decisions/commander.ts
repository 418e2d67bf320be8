import { commanderDestinations, WAITING } from '../../../rules/index.ts';
import { act, highlight, type DecisionContext, type Offer } from './offer.ts';

export function commander({ view, side, text }: DecisionContext): Offer {
  const { name, range } = view.battle.commanders[side]!;
  const from = view.position.commander[side];
  const hexes = commanderDestinations(view, side);
  const enters = from === WAITING;
  return {
    hint: text.t(enters ? 'app.commander.enter' : 'app.commander.move', { name, range }),
    highlights: highlight('destination', hexes),
    pass: enters ? undefined : text.t('app.commander.stay'),
    pick: (to) => (to === from ? null : act({ type: 'commander', to })),
  };
}

import type { Marker } from '../../../battle/index.ts';
import { hexesOnMap, orderOptions, pickOptions, unitsActivatedBy } from '../../../rules/index.ts';
import { act, type DecisionContext, type Offer, type Response } from './offer.ts';

/** Lists formations whatever the side has sealed: a list that named a division would give its pair away. */
export function pick({ view, shown, side, text }: DecisionContext): Offer {
  const { battle } = view;
  const formations = pickOptions(shown, side);
  const markers = pickOptions(view, side);
  const play = (formation: Marker): Response =>
    act({
      type: 'pick',
      marker: markers.includes(formation) ? formation : battle.formations[formation].division!,
    });
  return {
    hint: text.t(orderOptions(shown, side).pairs.length > 0 ? 'app.pick.hintWithPairs' : 'app.pick.hint'),
    choices: formations.map((formation) => ({
      id: `pick-${battle.markers[formation].id}`,
      label: battle.markers[formation].name,
      response: play(formation),
      hexes: hexesOnMap(shown, unitsActivatedBy(shown, formation)),
    })),
  };
}

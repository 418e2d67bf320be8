import { isSpecial, WAITING } from '../../../rules/index.ts';
import { columnTo, marchers } from './column.ts';
import { highlight, NOTHING, select, type Choice, type DecisionContext, type Offer } from './offer.ts';

/** Offered under a formation's or a division's marker, while several units could go. */
export function marchChoices({ view, side, text }: DecisionContext): Choice[] {
  const units = isSpecial(view) ? [] : marchers(view, side);
  if (units.length < 2) return [];
  const entering = units.some((unit) => view.position.hex[unit] === WAITING);
  const label = text.t(entering ? 'app.march.bringOn' : 'app.march.start');
  return [{ id: 'march', label, response: select({ mode: 'march' }), minor: !entering, key: 'm' }];
}

/** The whole activation sets off toward the hex that is chosen next, as one gesture. */
export function march({ view, side, text }: DecisionContext): Offer {
  const { t } = text;
  const units = marchers(view, side);
  return {
    hint: t('app.march.hint'),
    selected: units,
    counters: [],
    choices: [{ id: 'halt', label: t('app.march.cancel'), response: select({}), minor: true, key: 'm' }],
    pick: (hex) => {
      const actions = columnTo(view, side, hex).map(({ action }) => action);
      return actions.length > 0 ? { kind: 'march', actions, selection: NOTHING } : null;
    },
    preview: (hex) => {
      const legs = columnTo(view, side, hex);
      const count = legs.flatMap(({ action }) => action.units).length;
      const forced = legs.flatMap((leg) => leg.forced).length;
      const moves = t('app.march.moves', { count });
      return {
        arrows: legs.map((leg) => ({ kind: leg.forced.length > 0 ? 'forced' : 'move', hexes: leg.way })),
        highlights: highlight(
          'chosen',
          legs.map(({ action }) => action.to),
        ),
        note:
          count === 0
            ? t('app.march.noNearer')
            : forced > 0
              ? t('app.forced.among', { moves, forced })
              : moves,
      };
    },
  };
}

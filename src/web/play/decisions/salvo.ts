import type { Unit } from '../../../battle/index.ts';
import { ascending, hexesOf, salvoOptions, type Action } from '../../../rules/index.ts';
import { toggled } from '../../kit/toggled.ts';
import { forTheEnemy, oddsOfTest, type Odds } from './odds.ts';
import {
  act,
  highlight,
  unitNamesOf,
  refused,
  select,
  unitAt,
  type DecisionContext,
  type Offer,
  type Response,
} from './offer.ts';
import { tryAction } from './what-if.ts';

function salvoOn(units: readonly Unit[]): Action {
  return { type: 'salvo', units: ascending(units) };
}

/** The odds of a unit's test, read from a salvo tried on a copy of the game. A routed unit takes no test. */
function oddsAgainst(context: DecisionContext, unit: Unit): Odds[] {
  const { view, side, text } = context;
  const what = text.t('app.salvo.test', { units: unitNamesOf(context, [unit]) });
  return tryAction(view, side, salvoOn([unit])).events!.flatMap((event) =>
    event.type === 'test' && event.kind === 'salvo' ? [forTheEnemy(oddsOfTest(text, event, what))] : [],
  );
}

export function salvo(context: DecisionContext): Offer {
  const { view, selection, text } = context;
  const { units: exposed, most } = salvoOptions(view);
  const named = selection.units;
  const toggle = (unit: Unit): Response => {
    const units = toggled(named, unit);
    return (units.length > 0 ? refused(context, salvoOn(units)) : null) ?? select({ units });
  };
  return {
    hint: text.t('app.salvo.hint', { most }),
    selected: named,
    highlights: highlight('target', hexesOf(view, exposed)),
    counters: exposed.map((unit) => ({ unit, pressed: named.includes(unit), response: toggle(unit) })),
    odds: ascending(named).flatMap((unit) => oddsAgainst(context, unit)),
    choices:
      named.length > 0
        ? [{ id: 'roll', label: text.t('app.salvo.fire'), response: act(salvoOn(named)) }]
        : [],
    pass: text.t('app.reaction.holdFire'),
    pick: (hex, hit) => {
      const unit = unitAt(context, exposed, hex, hit) ?? hit;
      return unit === null ? null : toggle(unit);
    },
  };
}

import type { Unit } from '../../battle/index.ts';
import { ascending, hexesOf, salvoOptions, type Action } from '../../rules/index.ts';
import { trial } from './foresight.ts';
import { forTheEnemy, oddsOfTest, type Odds } from './odds.ts';
import {
  act,
  highlight,
  namesOf,
  refused,
  select,
  toggled,
  unitAt,
  type Desk,
  type Offer,
  type Response,
} from './offer.ts';

function salvoOn(units: readonly Unit[]): Action {
  return { type: 'salvo', units: ascending(units) };
}

/** The terms of a unit's test, read from a trial salvo. A routed unit takes none. */
function oddsAgainst(desk: Desk, unit: Unit): Odds[] {
  const { view, side, text } = desk;
  const what = text.t('app.salvo.test', { units: namesOf(desk, [unit]) });
  return trial(view, side, salvoOn([unit])).events!.flatMap((event) =>
    event.type === 'test' && event.kind === 'salvo' ? [forTheEnemy(oddsOfTest(text, event, what))] : [],
  );
}

export function salvo(desk: Desk): Offer {
  const { view, selection, text } = desk;
  const { units: exposed, most } = salvoOptions(view);
  const named = selection.units;
  const toggle = (unit: Unit): Response => {
    const units = toggled(named, unit);
    return (units.length > 0 ? refused(desk, salvoOn(units)) : null) ?? select({ units });
  };
  return {
    hint: text.t('app.salvo.hint', { most }),
    selected: named,
    highlights: highlight('target', hexesOf(view, exposed)),
    counters: exposed.map((unit) => ({ unit, pressed: named.includes(unit), response: toggle(unit) })),
    odds: ascending(named).flatMap((unit) => oddsAgainst(desk, unit)),
    choices:
      named.length > 0
        ? [{ id: 'roll', label: text.t('app.salvo.fire'), response: act(salvoOn(named)) }]
        : [],
    pass: text.t('app.reaction.holdFire'),
    pick: (hex, hit) => {
      const unit = unitAt(desk, exposed, hex, hit) ?? hit;
      return unit === null ? null : toggle(unit);
    },
  };
}

import type { Hex, Unit } from '../../../battle/index.ts';
import { firers, fireTargets, type Action } from '../../../rules/index.ts';
import { oddsOfFire } from './odds.ts';
import {
  act,
  highlight,
  refused,
  select,
  unitAt,
  type DecisionContext,
  type Offer,
  type Preview,
  type Response,
} from './offer.ts';
import { mayTest, openTests } from './status.ts';

export function fire(context: DecisionContext): Offer {
  const { view, selection, text } = context;
  const batteries = firers(view);
  const ready = [...new Set([...batteries, ...mayTest(context)])];
  const chosen = selection.units.at(0) ?? (ready.length === 1 ? ready[0] : undefined);
  const hasBattery = chosen !== undefined && batteries.includes(chosen);
  const aiming = hasBattery ? [chosen] : batteries;
  const targets = aiming.flatMap((unit) => fireTargets(view, unit));
  const gunner = (hex: Hex): Unit =>
    aiming.find((unit) => fireTargets(view, unit).includes(hex)) ?? aiming[0];
  const shot = (hex: Hex): Action => ({ type: 'fire', unit: gunner(hex), target: hex });
  const aim = (hex: Hex): Preview => ({
    arrows: [{ kind: 'fire', hexes: [view.position.hex[gunner(hex)], hex] }],
    odds: [oddsOfFire(text, view, gunner(hex), hex)],
  });
  const { target } = selection;
  const choose = (unit: Unit): Response =>
    select({
      units: [unit],
      target: target !== null && fireTargets(view, unit).includes(target) ? target : null,
    });

  return {
    hint: text.t(
      target !== null ? 'app.fire.roll' : hasBattery ? 'app.fire.chooseTarget' : 'app.fire.chooseBattery',
    ),
    ready,
    selected: chosen === undefined ? [] : [chosen],
    highlights: highlight('target', targets),
    counters: batteries.map((unit) => ({ unit, pressed: unit === chosen, response: choose(unit) })),
    ...(target !== null && aim(target)),
    choices: [
      ...(target === null
        ? []
        : [{ id: 'roll', label: text.t('app.fire.fire'), response: act(shot(target)) }]),
      ...openTests(context, chosen === undefined ? [] : [chosen]),
    ],
    pass: text.t('app.controls.endStep'),
    pick: (hex, hit) => {
      const unit = unitAt(context, ready, hex, hit);
      if (unit !== undefined) return unit === chosen ? select({}) : choose(unit);
      return refused(context, shot(hex)) ?? select({ units: [gunner(hex)], target: hex });
    },
    preview: (hex) => (target === null && targets.includes(hex) ? aim(hex) : null),
  };
}

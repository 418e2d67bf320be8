import { costField, POINT, type Hex, type Unit } from '../../../battle/index.ts';
import {
  countOf,
  entryHexes,
  forcedMarchBar,
  hasEnemyWithin,
  isHeld,
  boundsOf,
  ratingsOf,
  routeTo,
  WAITING,
  type Situation,
} from '../../../rules/index.ts';
import type { Caption, DecisionContext, DetailedRefusal, Response } from './offer.ts';

type Bar = NonNullable<DetailedRefusal['forcedMarch']>['bar'];

/** In movement points. */
export function forcedAllowance(s: Situation, unit: Unit): number {
  return ratingsOf(s, unit).movement * s.battle.rules.forcedMarchRate;
}

export function forcedCaption({ view, text }: DecisionContext): Caption {
  const count = view.battle.rules.forcedMarchDistance;
  return { mark: 'forced', text: text.t('app.forced.caption', { count }), rule: '4.1.3' };
}

/** Whether a forced march has the movement points to reach a hex, ignoring all other units. */
function isWithinMarch(s: Situation, unit: Unit, to: Hex): boolean {
  const { grid, ground, units } = s.battle;
  const { side, arm } = units[unit];
  const from = s.position.hex[unit];
  const field = costField(grid, ground.stepCost[arm], boundsOf(s, side).banned, [{ hex: to, cost: 0 }]);
  const entering = (hex: Hex): number =>
    ground.entryCost[arm][hex] * (1 + countOf(s.play.activation!.entries, hex)) + field[hex];
  const costs =
    from === WAITING ? entryHexes(s, side, arm, s.scenario.arrivals[unit].hex).map(entering) : [field[from]];
  return Math.min(...costs) <= forcedAllowance(s, unit) * POINT;
}

function barTo({ view, side }: DecisionContext, unit: Unit, to: Hex): Bar {
  const bar = forcedMarchBar(view, unit);
  if (bar) return bar;
  if (hasEnemyWithin(view, to, side, view.battle.rules.forcedMarchDistance)) return 'endsNear';
  return isHeld(view.position, to) ? 'held' : 'noWay';
}

/** A move refused as too far also says what bars a forced march, if one would get there. */
export function withForcedMarchBar(context: DecisionContext, to: Hex, response: Response): Response {
  const { view, selection } = context;
  const { forcedMarch, forcedMarchDistance: distance } = view.battle.rules;
  if (!forcedMarch || response.kind !== 'refuse' || response.refusal.reason !== 'tooFar') return response;
  const laggards = selection.units.filter((unit) => !routeTo(view, unit, to));
  if (!laggards.every((unit) => isWithinMarch(view, unit, to))) return response;
  const bar = barTo(context, laggards[0], to);
  return { kind: 'refuse', refusal: { ...response.refusal, forcedMarch: { bar, distance } } };
}

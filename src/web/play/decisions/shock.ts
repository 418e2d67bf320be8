import type { Hex, Unit } from '../../../battle/index.ts';
import {
  ascending,
  declaredAttack,
  engagementTests,
  followUpAttack,
  followUpOptions,
  hexesAttacked,
  PASS,
  shockOptions,
  statusOf,
  UNSHOWN,
  type Decision,
  type ShockOption,
} from '../../../rules/index.ts';
import { toggled } from '../../kit/toggled.ts';
import { attackArrows, dutyCaptions, chooseAttackers, shockOn } from './attack.ts';
import { oddsOfAttack, oddsOfTest, type Odds } from './odds.ts';
import {
  act,
  highlight,
  unitNamesOf,
  hexNumbersOf,
  refused,
  select,
  unitAt,
  type DecisionContext,
  type Offer,
  type Preview,
  type Response,
} from './offer.ts';
import { openTests } from './status.ts';

type FollowUp = Extract<Decision, { kind: 'breakthrough' | 'counterShock' }>;

/** The odds of the engagement tests, from the public view: a unit whose orders are secret is shown as if unordered. */
export function engagementOdds(context: DecisionContext, units: readonly Unit[]): Odds[] {
  const { shown, text } = context;
  return engagementTests(shown, ascending(units)).map((test) => {
    const secret = statusOf(shown, test.units[0]) === UNSHOWN;
    const what = text.t(secret ? 'app.shock.secretEngagement' : 'app.shock.engagement', {
      units: unitNamesOf(context, test.units),
    });
    return oddsOfTest(text, test, what);
  });
}

/** An attack of the combat step or, given its step, a breakthrough, pursuit or counter-shock. */
export function shock(context: DecisionContext, followUp?: FollowUp): Offer {
  const { view, side, selection, text } = context;
  const options = followUp ? followUpOptions(view, followUp) : shockOptions(view);
  const optionAt = (hex: Hex | null): ShockOption | undefined => options.find(({ target }) => target === hex);
  const ready = [...new Set(options.flatMap(({ able }) => able))];
  const option = optionAt(selection.target) ?? (options.length === 1 ? options[0] : undefined);
  const units =
    option && selection.target === null
      ? chooseAttackers(view, side, option, selection.units)
      : selection.units;

  const weigh = (target: Hex, attackers: readonly Unit[]): Preview => {
    const attack = followUp
      ? followUpAttack(view, followUp, attackers, target)
      : declaredAttack(view, attackers, target);
    const title = text.t('app.shock.on', { hex: hexNumbersOf(context, hexesAttacked(attack)) });
    return {
      arrows: attackArrows(view, attack),
      captions: dutyCaptions(context, attack),
      odds: [
        ...oddsOfAttack(text, view, attack, title),
        ...(followUp ? [] : engagementOdds(context, attackers)),
      ],
    };
  };
  const toggle = (unit: Unit): Response => {
    const next = toggled(units, unit);
    if (!option) return select({ units: next });
    if (!option.able.includes(unit)) return select({ units: [unit] });
    const { target } = option;
    return (
      (next.length > 0 ? refused(context, shockOn(target, next)) : null) ?? select({ units: next, target })
    );
  };
  const declared = option && units.length > 0 ? option.target : null;
  const reachable = options.filter(({ able }) => option || units.every((unit) => able.includes(unit)));

  return {
    hint: text.t(option ? 'app.shock.chooseAttackers' : 'app.shock.chooseTarget'),
    ready,
    selected: units,
    highlights: highlight(
      'target',
      reachable.map(({ target }) => target),
    ),
    counters: option?.able.map((unit) => ({ unit, pressed: units.includes(unit), response: toggle(unit) })),
    ...(declared !== null && weigh(declared, units)),
    choices: [
      ...(declared === null
        ? []
        : [{ id: 'roll', label: text.t('app.shock.attack'), response: act(shockOn(declared, units)) }]),
      ...openTests(context, units),
    ],
    pass:
      followUp && refused(context, PASS)
        ? undefined
        : text.t(followUp || options.length > 0 ? 'app.shock.decline' : 'app.controls.endStep'),
    pick: (hex, hit) => {
      const aimed = optionAt(hex);
      if (aimed)
        return select({
          target: hex,
          units: chooseAttackers(view, side, aimed, option && aimed !== option ? [] : units),
        });
      const unit = unitAt(context, ready, hex, hit);
      if (unit !== undefined) return toggle(unit);
      if (hit !== null && view.battle.units[hit].side === side)
        return refused(context, shockOn((option ?? options[0]).target, [hit]));
      return refused(context, shockOn(hex, units.length > 0 ? units : [ready[0]]));
    },
    preview: (hex) => {
      const aimed = option ? undefined : optionAt(hex);
      return aimed ? weigh(hex, chooseAttackers(view, side, aimed, units)) : null;
    },
  };
}

import type { Hex } from '../../../battle/index.ts';
import { chargeOptions, chargersOn, declaredAttack, type ChargeOption } from '../../../rules/index.ts';
import { compassFor, withSuggestedFacing, moveOrAskFacing, type UnfacedMove } from './facing.ts';
import { oddsOfAttack } from './odds.ts';
import {
  highlight,
  unitNamesOf,
  refused,
  select,
  type DecisionContext,
  type Offer,
  type Preview,
} from './offer.ts';
import { engagementOdds } from './shock.ts';
import { tryAction } from './what-if.ts';

/** A charge whose target is named: the hex to strike from is still to choose. */
export function charge(context: DecisionContext, target: Hex): Offer {
  const { view, side, selection, text } = context;
  const { grid } = view.battle;
  const { units } = selection;
  const options = chargeOptions(view, units);
  const approaches = options.filter((option) => option.target === target);
  const approachBy = (hex: Hex | null): ChargeOption | undefined => approaches.find(({ to }) => to === hex);
  const unfacedCharge = ({ to, facings }: ChargeOption): UnfacedMove => ({
    to,
    facings,
    facing: (facing) => ({ type: 'charge', units, target, to, facing }),
  });
  const preview = (option: ChargeOption): Preview => {
    const after = tryAction(view, side, withSuggestedFacing(context, unfacedCharge(option)));
    // 9.2: all of a hex's chargers strike it together.
    const attack = declaredAttack(after, chargersOn(after, target), target);
    const others = unitNamesOf(context, chargersOn(view, target));
    const hex = grid.name(option.to);
    const title = others
      ? text.t('app.charge.fromWith', { hex, others })
      : text.t('app.charge.from', { hex });
    return {
      arrows: [{ kind: 'attack', hexes: [view.position.hex[units[0]], ...option.path, target] }],
      odds: [...oddsOfAttack(text, after, attack, title), ...engagementOdds(context, attack.attackers)],
    };
  };
  const chosen = approachBy(selection.to);

  return {
    hint: text.t(chosen ? 'app.move.faceFirst' : 'app.charge.chooseApproach'),
    selected: units,
    counters: [],
    highlights: [
      ...highlight(
        'destination',
        approaches.map(({ to }) => to),
      ),
      ...highlight('target', [target]),
    ],
    ...preview(chosen ?? approaches[0]),
    compass: chosen && compassFor(context, unfacedCharge(chosen)),
    choices: approaches.map((option) => ({
      id: `charge-${grid.name(option.to)}`,
      label: text.t('app.charge.from', { hex: grid.name(option.to) }),
      response: moveOrAskFacing(context, unfacedCharge(option)),
      hexes: [option.to],
    })),
    pick: (hex) => {
      const option = approachBy(hex);
      if (option) return moveOrAskFacing(context, unfacedCharge(option));
      if (hex === target || hex === view.position.hex[units[0]]) return select({ units });
      if (options.some((other) => other.target === hex)) return select({ units, target: hex });
      return refused(context, { type: 'charge', units, target, to: hex, facing: 0 });
    },
    preview: (hex) => {
      const option = approachBy(hex);
      return option ? preview(option) : null;
    },
  };
}

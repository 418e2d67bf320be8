import type { Hex, Side, Unit } from '../../../battle/index.ts';
import {
  ascending,
  attackersOn,
  hexesAttacked,
  hexesOf,
  refusalOf,
  unitsIn,
  type Action,
  type Attack,
  type ShockOption,
  type Situation,
} from '../../../rules/index.ts';
import type { ArrowScene } from '../../board/scene.ts';
import { unitNamesOf, hexNumbersOf, type Caption, type DecisionContext } from './offer.ts';

export function shockOn(target: Hex, units: readonly Unit[]): Action {
  return { type: 'shock', units: ascending(units), target };
}

/** The units that must attack, and as many of `wanted` as may join them. If none of those can, all who can join. */
export function chooseAttackers(
  s: Situation,
  side: Side,
  { target, able, required }: ShockOption,
  wanted: readonly Unit[],
): Unit[] {
  const willing = able.filter((unit) => wanted.includes(unit));
  const units = [...required];
  for (const unit of willing.length > 0 ? willing : able) {
    if (!units.includes(unit) && !refusalOf(s, side, shockOn(target, [...units, unit]))) units.push(unit);
  }
  return units;
}

/** An arrow to each hex of an attack, from each hex that strikes it. */
export function attackArrows(s: Situation, attack: Attack): ArrowScene[] {
  return hexesAttacked(attack).flatMap((hex) =>
    hexesOf(s, attackersOn(s, attack, hex)).map((from): ArrowScene => ({
      kind: hex === attack.target ? 'attack' : 'owed',
      hexes: [from, hex],
    })),
  );
}

/** Explains the duty to attack (8.1): each further hex that an attack must take in, and whose front obliges it. */
export function dutyCaptions(context: DecisionContext, attack: Attack): Caption[] {
  const { view, text } = context;
  if (attack.others.length === 0) return [];
  const owed = attack.others.map((hex) =>
    text.t('app.duty.takesIn', {
      hex: hexNumbersOf(context, [hex]),
      defenders: unitNamesOf(context, unitsIn(view.position, hex)),
      attackers: unitNamesOf(context, attackersOn(view, attack, hex)),
    }),
  );
  const outcome = text.t('app.duty.oneRoll', { hex: hexNumbersOf(context, [attack.target]) });
  return [{ mark: 'owed', text: [...owed, outcome].join(' '), rule: '8.1' }];
}

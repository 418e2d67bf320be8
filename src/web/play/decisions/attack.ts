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
import { unitNamesOf, numbersOf, type Caption, type DecisionContext } from './offer.ts';

export function shockOn(target: Hex, units: readonly Unit[]): Action {
  return { type: 'shock', units: ascending(units), target };
}

/** Those who must attack, and as many of the wanted as may join them: with none wanted, of all who can. */
export function muster(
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

/** To each hex of an attack, from each hex that strikes it. */
export function attackArrows(s: Situation, attack: Attack): ArrowScene[] {
  return hexesAttacked(attack).flatMap((hex) =>
    hexesOf(s, attackersOn(s, attack, hex)).map((from): ArrowScene => ({
      kind: hex === attack.target ? 'attack' : 'owed',
      hexes: [from, hex],
    })),
  );
}

/** What an attack must take in beside the hex that it names, and whose front brings each hex in. */
export function dutyCaptions(context: DecisionContext, attack: Attack): Caption[] {
  const { view, text } = context;
  if (attack.others.length === 0) return [];
  const owed = attack.others.map((hex) =>
    text.t('app.duty.takesIn', {
      hex: numbersOf(context, [hex]),
      defenders: unitNamesOf(context, unitsIn(view.position, hex)),
      attackers: unitNamesOf(context, attackersOn(view, attack, hex)),
    }),
  );
  const outcome = text.t('app.duty.oneRoll', { hex: numbersOf(context, [attack.target]) });
  return [{ mark: 'owed', text: [...owed, outcome].join(' '), rule: '8.1' }];
}

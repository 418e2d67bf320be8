import type { Hex, Unit } from '../../../battle/index.ts';
import { ascending, chargeOptions, destinations, isLegalStack, WAITING } from '../../../rules/index.ts';
import { toggled } from '../../kit/toggled.ts';
import { select, unitAt, type CounterChoice, type DecisionContext, type Response } from './offer.ts';

function canMoveTogether({ view }: DecisionContext, units: readonly Unit[]): boolean {
  return (
    isLegalStack(view, units) &&
    (destinations(view, units).length > 0 || chargeOptions(view, units).length > 0)
  );
}

/**
 * Selects a party (units that move together). A first click takes the whole stack, a second one counter, a
 * third nothing.
 */
export function pickParty(
  context: DecisionContext,
  ready: readonly Unit[],
  hex: Hex,
  hit: Unit | null,
): Response | null {
  const { view, selection } = context;
  const unit = unitAt(context, ready, hex, hit);
  if (unit === undefined) return null;
  const stack = ready.filter((other) => view.position.hex[other] === hex);
  const isChosen = selection.units.some((other) => stack.includes(other));
  if (!isChosen) return select({ units: canMoveTogether(context, stack) ? stack : [unit] });
  return select({ units: selection.units.length === 1 && selection.units[0] === unit ? [] : [unit] });
}

/** The chosen stack, or else the tray of reinforcements. A counter joins the party if it can, or replaces it. */
export function partyChoices(context: DecisionContext, ready: readonly Unit[]): CounterChoice[] {
  const { hex } = context.view.position;
  const party = context.selection.units;
  const place = party.length > 0 ? hex[party[0]] : WAITING;
  return ready
    .filter((unit) => hex[unit] === place)
    .map((unit) => {
      const units = ascending(toggled(party, unit));
      const pressed = party.includes(unit);
      return {
        unit,
        pressed,
        response: select({ units: pressed || canMoveTogether(context, units) ? units : [unit] }),
      };
    });
}

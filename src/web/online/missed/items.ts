import { SIDES, type Hex, type Side, type Unit } from '../../../battle/index.ts';
import type { EventOf, GameEvent, Situation } from '../../../rules/index.ts';
import { describeEvent, describeSide, describeUnits, type Text } from '../../../text/index.ts';
import { describeFormations } from '../../play/subordinates/wording.ts';

/** One row of the summary, with the hexes that it highlights. */
export interface SummaryItem {
  readonly kind: string;
  readonly side: Side | null;
  readonly words: string;
  readonly detail?: string;
  readonly hexes: readonly Hex[];
  /** The row may be folded away if its part is long. */
  readonly isMinor?: boolean;
}

/** The stretch of the game that the player missed, with the situation at each end. */
export interface MissedSpan {
  readonly text: Text;
  readonly then: Situation;
  readonly now: Situation;
  /** The whole history, and the part of it that was missed. */
  readonly events: readonly GameEvent[];
  readonly missed: readonly GameEvent[];
}

export function eventsOfType<T extends GameEvent['type']>(
  events: readonly GameEvent[],
  type: T,
): EventOf<T>[] {
  return events.filter((event): event is EventOf<T> => event.type === type);
}

/** Groups items by key, in the order in which the keys first appear. */
export function grouped<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  return [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));
}

/** An event, worded as in the log. */
export function itemOfEvent({ text, now }: MissedSpan, event: GameEvent): SummaryItem {
  const { text: words, side, hexes } = describeEvent(text, now.battle, event);
  return { kind: event.type, side, words, hexes };
}

export function formationsOf({ text, now: { battle } }: MissedSpan, units: readonly Unit[]): string {
  const formations = new Set(units.map((unit) => battle.units[unit].formation));
  return describeFormations(text, battle, [...formations]);
}

export type Fate = 'eliminated' | 'routed' | 'disordered';

/** A row for each side that has some of `units`, with the hexes where they stand or were eliminated. */
export function unitItemsBySide(
  span: MissedSpan,
  kind: Fate | 'rallied',
  units: readonly Unit[],
): SummaryItem[] {
  const { text, now, missed } = span;
  const fallen = eventsOfType(missed, 'eliminated');
  return SIDES.flatMap((side) => {
    const own = units.filter((unit) => now.battle.units[unit].side === side);
    if (own.length === 0) return [];
    return {
      kind,
      side,
      words: text.t(`app.missed.units.${kind}`, { side: describeSide(text, side), count: own.length }),
      detail: describeUnits(text, now.battle, own),
      hexes: own.map((unit) => fallen.find((each) => each.unit === unit)?.hex ?? now.position.hex[unit]),
    };
  });
}

/** The formations that were not demoralised and now are, or the reverse. */
export function moraleItems(span: MissedSpan, demoralised: boolean): SummaryItem[] {
  const { then, now } = span;
  return now.position.demoralised.flatMap((is, formation) =>
    is === demoralised && then.position.demoralised[formation] !== is
      ? {
          ...itemOfEvent(span, { type: 'demoralised', formation, demoralised }),
          hexes: now.position.hex.filter((_, unit) => now.battle.units[unit].formation === formation),
        }
      : [],
  );
}

import { SIDES, type Hex, type Side, type Unit } from '../../../battle/index.ts';
import type { EventOf, GameEvent, Situation } from '../../../rules/index.ts';
import { describeEvent, describeSide, describeUnits, type Text } from '../../../text/index.ts';
import { describeFormations } from '../../play/subordinates/wording.ts';

/** One thing to tell, and where to see it. */
export interface Item {
  readonly kind: string;
  readonly side: Side | null;
  readonly words: string;
  readonly detail?: string;
  readonly hexes: readonly Hex[];
  /** It can wait behind a fold, if its part is long. */
  readonly isMinor?: boolean;
}

export interface Span {
  readonly text: Text;
  readonly then: Situation;
  readonly now: Situation;
  /** The whole history, and the part of it that was missed. */
  readonly events: readonly GameEvent[];
  readonly missed: readonly GameEvent[];
}

export function only<T extends GameEvent['type']>(events: readonly GameEvent[], type: T): EventOf<T>[] {
  return events.filter((event): event is EventOf<T> => event.type === type);
}

/** In the order in which each key first comes. */
export function grouped<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  return [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));
}

/** An event as the log has it. */
export function logged({ text, now }: Span, event: GameEvent): Item {
  const { text: words, side, hexes } = describeEvent(text, now.battle, event);
  return { kind: event.type, side, words, hexes };
}

export function formationsOf({ text, now: { battle } }: Span, units: readonly Unit[]): string {
  const formations = new Set(units.map((unit) => battle.units[unit].formation));
  return describeFormations(text, battle, [...formations]);
}

export type Fate = 'eliminated' | 'routed' | 'disordered';

/** A row for each side that has such units, tied to where they stand or fell. */
export function bySide(span: Span, kind: Fate | 'rallied', units: readonly Unit[]): Item[] {
  const { text, now, missed } = span;
  const fallen = only(missed, 'eliminated');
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
export function morale(span: Span, demoralised: boolean): Item[] {
  const { then, now } = span;
  return now.position.demoralised.flatMap((is, formation) =>
    is === demoralised && then.position.demoralised[formation] !== is
      ? {
          ...logged(span, { type: 'demoralised', formation, demoralised }),
          hexes: now.position.hex.filter((_, unit) => now.battle.units[unit].formation === formation),
        }
      : [],
  );
}

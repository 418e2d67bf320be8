import isEqual from 'fast-deep-equal';
import { NEEDED_BY, READY_MADE, spelledOut } from '../../../battle/profile.ts';
import type { SpecialKind, SpecialMarkerData as MarkerData } from '../../../battle/schema/armies.ts';

export const MARKER_KINDS = Object.keys(READY_MADE) as SpecialKind[];

/** What a ready-made profile leaves to each marker. */
function particularsOf(marker: MarkerData): MarkerData {
  const { id, name, side, initiative, units, nationalities, formations, distance, modifier } = marker;
  return { id, name, side, initiative, units, nationalities, formations, distance, modifier };
}

/**
 * Drops the fields that have their default value. Sets `kind` only if the marker matches that kind exactly and has
 * the fields that it needs.
 */
function tidied(marker: MarkerData): MarkerData {
  const blank = spelledOut({ id: '', name: '', side: marker.side });
  const whole = spelledOut({ ...marker, kind: undefined });
  const isSaid = ([field, value]: [string, unknown]): boolean =>
    field === 'side' || !isEqual(value, Reflect.get(blank, field));
  const plain = Object.fromEntries(Object.entries(whole).filter(isSaid)) as MarkerData;
  const kind = MARKER_KINDS.find(
    (each) =>
      isEqual(whole, spelledOut({ ...particularsOf(whole), ...READY_MADE[each] })) &&
      NEEDED_BY[each].every((field) => plain[field] !== undefined),
  );
  return kind ? { ...plain, kind } : plain;
}

/** A marker with these values, where `undefined` lifts a limit. */
export function withProfile(marker: MarkerData, change: Partial<MarkerData>): MarkerData {
  return tidied({ ...spelledOut(marker), ...change });
}

/** Without the values that have no effect: a salvo and an activation each read their own. */
export function withoutUnused(marker: MarkerData): MarkerData {
  const whole = spelledOut(marker);
  const { arms, salvo } = whole;
  return tidied(
    salvo
      ? { ...particularsOf(whole), initiative: undefined, arms, salvo }
      : { ...whole, modifier: undefined },
  );
}

/** Resets a marker's arms, and what they may and must do, to a ready-made profile. */
export function startingFrom(marker: MarkerData, kind: SpecialKind): MarkerData {
  return withoutUnused({ ...particularsOf(marker), ...READY_MADE[kind] });
}

/**
 * Without a formation that is gone. If it was the only one, it stays, and is a fault for the owner to settle:
 * with none named, the marker would activate the whole army.
 */
export function withoutFormation(marker: MarkerData, id: string): MarkerData {
  const formations = marker.formations?.filter((other) => other !== id) ?? [];
  return formations.length > 0 ? { ...marker, formations } : marker;
}

import * as z from 'zod';
import { FACING_NAMES, SIDE_NAMES, type Battle, type Side } from '../../battle/index.ts';
import { GONE } from '../../rules/index.ts';

/** A codec: a name in the named form, its index in `names` (counted from `first`) in memory. */
export function named<const Name extends string, Index extends number = number>(
  what: string,
  names: readonly Name[],
  first = 0,
) {
  const indices = new Map(names.map((name, index) => [name, (index + first) as Index]));
  return z.codec(z.enum(names, `unknown ${what}`), z.custom<Index>(), {
    decode: (name) => indices.get(name)!,
    encode: (index) => names[index - first] as never,
  });
}

function byName(names: readonly string[], values: readonly unknown[], omitted?: unknown) {
  const object: Record<string, unknown> = {};
  for (const [index, name] of names.entries()) if (values[index] !== omitted) object[name] = values[index];
  return object;
}

/** A codec: an object keyed by name in the named form, a list in memory. */
export function keyedList<const Name extends string, Value extends z.ZodType>(
  names: readonly Name[],
  value: Value,
) {
  const shape = Object.fromEntries(names.map((name) => [name, value])) as Record<string, Value>;
  return z.codec(z.strictObject(shape), z.custom<z.output<Value>[]>(), {
    decode: (values) => names.map((name) => (values as Record<string, z.output<Value>>)[name]),
    encode: (values) => byName(names, values) as never,
  });
}

/** As `keyedList`, but the names whose value is `usual` are left out. */
export function sparse<Value extends z.ZodType>(
  names: readonly string[],
  value: Value,
  usual: z.output<Value>,
) {
  return z.codec(z.partialRecord(z.enum(names), value), z.custom<z.output<Value>[]>(), {
    decode: (values) => {
      const listed = new Map(Object.entries(values) as [string, z.output<Value>][]);
      return names.map((name) => listed.get(name) ?? usual);
    },
    encode: (values) => byName(names, values, usual) as never,
  });
}

export function perSide<Value extends z.ZodType>(value: Value) {
  type Pair = [z.output<Value>, z.output<Value>];
  return keyedList(SIDE_NAMES, value) as unknown as z.ZodType<
    Pair,
    Record<'french' | 'allied', z.input<Value>>
  >;
}

export const side = named<'french' | 'allied', Side>('side', SIDE_NAMES);
export const facing = named('facing', FACING_NAMES);
export const step = named('step', ['goodOrder', 'disordered', 'routed', 'eliminated']);
export const amount = z.int().min(0).max(1e9);

/** The codecs for a battle's hexes, units, markers and formations. */
export function codecsOf(battle: Battle) {
  const hexNames = Array.from({ length: battle.grid.size }, (_, hex) => battle.grid.name(hex));
  const unitIds = battle.units.map(({ id }) => id);
  const formationIds = battle.formations.map(({ id }) => id);
  const hex = named('hex', hexNames);
  const unit = named('unit', unitIds);
  const marker = named(
    'marker',
    battle.markers.map(({ id }) => id),
  );
  const formation = named('formation', formationIds);
  const units = z.array(unit);
  return {
    unitIds,
    formationIds,
    hex,
    hexes: z.array(hex),
    whereabouts: named('hex', ['gone', 'waiting', ...hexNames], GONE),
    unit,
    units,
    marker,
    markers: z.array(marker),
    formation,
    orders: {
      reserves: z.array(formation),
      specials: z.array(marker),
      pair: marker.nullable(),
      groups: units,
    },
  };
}
export type Codecs = ReturnType<typeof codecsOf>;

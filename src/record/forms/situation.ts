import * as z from 'zod';
import type { Unit } from '../../battle/index.ts';
import { NO_GROUP, PLAIN_DECISIONS, PLAIN_ROUTINES, UNSHOWN } from '../../rules/index.ts';
import { amount, perSide, facing, keyedList, named, side, sparse, step, type Codecs } from './names.ts';

const flag = z.boolean();

/** In the order of their bits. */
const MARKS = [
  'active',
  'passedTest',
  'failedTest',
  'fired',
  'moved',
  'attacked',
  'wasAttacked',
  'wasFiredOn',
  'firedBack',
] as const;

const marks = z.codec(z.array(z.enum(MARKS)), z.number(), {
  decode: (names) => names.reduce((bits, name) => bits | (1 << MARKS.indexOf(name)), 0),
  encode: (bits) => MARKS.filter((_, bit) => bits & (1 << bit)),
});

function stepSchema({ hex, unit, units }: Codecs) {
  return z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('orders') }),
    z.strictObject({ kind: z.enum(PLAIN_DECISIONS), side }),
    z.strictObject({ kind: z.enum(['evade', 'square']), side, hex: hex.optional() }),
    z.strictObject({ kind: z.literal('reactionFire'), side, unit }),
    z.strictObject({ kind: z.enum(['recoil', 'breakthrough', 'counterShock']), side, units }),
    z.strictObject({
      kind: z.literal('advance'),
      side,
      after: z.enum(['evasion', 'success', 'breakthrough']),
    }),
    z.strictObject({ kind: z.enum(PLAIN_ROUTINES) }),
    z.strictObject({ kind: z.literal('turn'), turn: amount }),
    z.strictObject({ kind: z.literal('cohesion'), units }),
  ]);
}

/** A list that is left out when it is empty. */
function orNone(list: z.ZodType<number[], string[]>): z.ZodType<number[], string[] | undefined> {
  return z.codec(list.optional(), z.custom<number[]>(), {
    decode: (items) => items ?? [],
    encode: (items) => (items.length > 0 ? items : undefined),
  });
}

function activationSchema({ hex, hexes, whereabouts, unit, units, marker, unitIds }: Codecs) {
  const stored = z.strictObject({
    marker,
    side,
    // Version 1 repeats the marker's kind.
    kind: z.string().optional(),
    units,
    origins: orNone(z.array(whereabouts)),
    marks: sparse(unitIds, marks, 0),
    charges: z.array(z.strictObject({ unit, target: hex, close: flag })),
    charged: units,
    entries: hexes,
  });
  return z.codec(stored, z.custom<Omit<z.output<typeof stored>, 'kind'>>(), {
    decode: (activation) => {
      delete activation.kind;
      return activation;
    },
    encode: (activation) => activation,
  });
}

function playSchema(names: Codecs) {
  const { hex, hexes, units, markers, unitIds } = names;
  // Named, it is a list of groups, each a list of units. In memory, each unit has its group's first unit.
  const groups = z.codec(z.array(units.min(1)), z.custom<Unit[]>(), {
    decode: (lists) => {
      const groupOf = unitIds.map(() => NO_GROUP);
      for (const list of lists) for (const member of list) groupOf[member] = list[0];
      return groupOf;
    },
    encode: (groupOf) => {
      const all = [...groupOf.keys()];
      return all
        .filter((first) => groupOf[first] === first)
        .map((first) => all.filter((member) => groupOf[member] === first));
    },
  });
  return z.strictObject({
    stack: z.array(stepSchema(names)),
    groups: z.strictObject({
      inFormation: groups,
      inDivision: groups,
      inRange: sparse(unitIds, flag, false),
      orders: perSide(amount),
    }),
    status: sparse(unitIds, named('status', ['unshown', 'ordered', 'unordered']), UNSHOWN),
    sealed: perSide(flag),
    due: keyedList(names.formationIds, amount.max(2)),
    played: markers,
    spent: markers,
    activation: activationSchema(names).nullable(),
    attack: z
      .strictObject({
        kind: z.enum(['shock', 'breakthrough', 'counterShock']),
        side,
        target: hex,
        others: orNone(hexes),
        attackers: units,
        chargers: units,
        close: flag,
        counterCharged: flag,
        from: hexes,
        ran: units,
      })
      .nullable(),
  });
}

/** A game's or a view's own data, without what is derived from it. */
export function situationSchema(names: Codecs) {
  const { whereabouts } = names;
  return z.strictObject({
    position: z.strictObject({
      turn: amount,
      units: keyedList(names.unitIds, z.strictObject({ hex: whereabouts, step, facing, square: flag })),
      commanders: perSide(whereabouts),
      control: z.array(z.strictObject({ hex: names.hex, side })),
      formations: keyedList(
        names.formationIds,
        z.strictObject({ demoralised: flag, committed: amount.max(2) }),
      ),
      reservePoints: perSide(amount),
      resigned: side.optional(),
    }),
    play: playSchema(names),
    secrets: perSide(z.strictObject(names.orders).nullable()),
  });
}

export type NamedSituation = z.input<ReturnType<typeof situationSchema>>;
export type SituationData = z.output<ReturnType<typeof situationSchema>>;

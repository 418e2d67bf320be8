import * as z from 'zod';
import { NO_GROUP, PLAIN_DECISIONS, PLAIN_ROUTINES } from '../../rules/index.ts';
import { amount, bySide, facing, keyed, named, side, step, type Names } from './names.ts';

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

export function stepSchema({ unit, units }: Names) {
  return z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('orders') }),
    z.strictObject({ kind: z.enum(PLAIN_DECISIONS), side }),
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

function playSchema(names: Names) {
  const { hex, hexes, unit, units, marker, markers, unitIds } = names;
  const groups = keyed(unitIds, named('group', ['', ...unitIds], NO_GROUP));
  return z.strictObject({
    stack: z.array(stepSchema(names)),
    groups: z.strictObject({
      inFormation: groups,
      inDivision: groups,
      inRange: keyed(unitIds, flag),
      orders: bySide(amount),
    }),
    status: keyed(unitIds, named('status', ['unshown', 'ordered', 'unordered'])),
    sealed: bySide(flag),
    due: keyed(names.formationIds, amount.max(2)),
    played: markers,
    spent: markers,
    activation: z
      .strictObject({
        marker,
        side,
        kind: z.enum(['formation', 'division', 'assault', 'charge', 'sortie', 'salvo']),
        units,
        marks: keyed(unitIds, marks),
        charges: z.array(z.strictObject({ unit, target: hex, close: flag })),
        charged: units,
        entries: hexes,
      })
      .nullable(),
    attack: z
      .strictObject({
        kind: z.enum(['shock', 'breakthrough', 'counterShock']),
        side,
        target: hex,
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
export function situationSchema(names: Names) {
  const { whereabouts } = names;
  return z.strictObject({
    position: z.strictObject({
      turn: amount,
      units: keyed(names.unitIds, z.strictObject({ hex: whereabouts, step, facing, square: flag })),
      commanders: bySide(whereabouts),
      control: z.array(z.strictObject({ hex: names.hex, side })),
      formations: keyed(names.formationIds, z.strictObject({ demoralised: flag, committed: amount.max(2) })),
      reservePoints: bySide(amount),
    }),
    play: playSchema(names),
    secrets: bySide(z.strictObject(names.orders).nullable()),
  });
}

export type NamedSituation = z.input<ReturnType<typeof situationSchema>>;
export type SituationData = z.output<ReturnType<typeof situationSchema>>;

import * as z from 'zod';
import {
  ATTACK_NAMES,
  COMMANDER_MOVES,
  DIE_FACES,
  ELIMINATIONS,
  FIRE_KINDS,
  FIRE_RESULTS,
  MODIFIER_REASONS,
  MOVE_KINDS,
  PLAN_REASONS,
  REACTIONS,
  ROLES,
  SHOCK_RESULTS,
  STANDS,
  TEST_KINDS,
  WINGS,
} from '../../rules/index.ts';
import { typed } from './action.ts';
import { amount, perSide, facing, side, step, type Codecs } from './names.ts';

const flag = z.boolean();
const roll = {
  roll: amount.lt(DIE_FACES),
  modifiers: z.array(z.strictObject({ reason: z.enum(MODIFIER_REASONS), value: z.int() })),
  total: z.int(),
};

export function eventSchema(names: Codecs) {
  const { hex, hexes, unit, units, marker, formation } = names;
  const orders = z.strictObject(names.orders);
  const others = hexes.min(1).optional();
  return z.discriminatedUnion('type', [
    typed('turn', { turn: amount }),
    typed('moved', {
      how: z.enum(MOVE_KINDS),
      units: units.min(1),
      from: hex.nullable(),
      path: hexes.min(1),
      facing,
      forced: z.literal(true).optional(),
    }),
    typed('faced', { hex, units, facing }),
    typed('square', { hex, units, formed: flag }),
    typed('step', { unit, hex, step, rallied: flag }),
    typed('eliminated', { unit, hex, cause: z.enum(ELIMINATIONS) }),
    typed('commander', { side, how: z.enum(COMMANDER_MOVES), path: hexes }),
    typed('control', { hex, side }),
    typed('demoralised', { formation, demoralised: flag }),
    typed('reserve', { formation, points: amount }),
    typed('resigned', { side }),
    typed('sealed', { side }),
    typed('planned', { side, orders }),
    typed('standingOrder', {
      side,
      reaction: z.enum(REACTIONS),
      units,
      formation: formation.nullable(),
      answer: z.union([z.enum(['always', 'never', 'automatic']), amount]),
      odds: amount.nullable(),
    }),
    typed('inAbsence', {
      side,
      by: z.enum(['ordersAhead', 'staff', 'subordinates']),
      formations: z.array(formation),
    }),
    typed('armyPlan', {
      side,
      since: amount,
      reason: z.enum(PLAN_REASONS),
      course: z.enum([...WINGS, ...STANDS]),
      hex,
      roles: z.array(z.strictObject({ formation, role: z.enum(ROLES) })),
    }),
    typed('revealed', { side, orders }),
    typed('initiative', { rolls: perSide(z.strictObject(roll)).nullable(), winner: side.nullable() }),
    typed('marker', { how: z.enum(['picked', 'drawn', 'last']), marker, activates: marker.nullable() }),
    typed('status', { units, ordered: flag }),
    typed('test', { kind: z.enum(TEST_KINDS), units, rating: amount, ...roll, passed: flag }),
    typed('fire', {
      kind: z.enum(FIRE_KINDS),
      unit,
      from: hex,
      target: hex,
      ...roll,
      result: z.enum(FIRE_RESULTS),
    }),
    typed('salvo', { units }),
    typed('charge', { units, target: hex }),
    typed('chargeLapsed', { unit, target: hex }),
    typed('attack', { kind: z.enum(ATTACK_NAMES), units, target: hex, others, defenders: units }),
    typed('droppedOut', { unit }),
    typed('shock', {
      units,
      target: hex,
      others,
      attack: amount,
      defence: amount,
      support: units,
      ...roll,
      result: z.enum(SHOCK_RESULTS),
    }),
    typed('over', { points: perSide(amount), winner: side.nullable() }),
  ]);
}

/** An event with ids, hex numbers and compass facings. */
export type NamedEvent = z.input<ReturnType<typeof eventSchema>>;

import * as z from 'zod';
import { HEXSIDES, ROADS, TERRAINS } from '../vocabulary.ts';
import { count, id, listOf, modifier, MOST, positive, share } from './values.ts';

export const MOST_FORCED_MARCH_RATE = 4;

const extraCost = z.number().min(0).max(20).multipleOf(0.5);
const cost = extraCost.min(0.5);

type Movers<T> = { infantry: T; cavalry: T; guns: T; commander: T };

function movers<T>(value: T): Movers<T> {
  return { infantry: value, cavalry: value, guns: value, commander: value };
}

/**
 * In the terrain and hexside charts, a cost of `null` means barred. A band holds its lowest total. `rulesOf` says
 * what an optional value is when left out.
 */
export const chartsSchema = z.strictObject({
  terrain: z.record(
    z.enum(TERRAINS),
    z.strictObject({
      ...movers(cost.nullable()),
      fire: modifier,
      shock: modifier,
      blocksSight: z.boolean(),
      charge: z.boolean(),
      /** Gives an all-round front (3) and keeps zones of control out (6). */
      allRound: z.boolean(),
      square: z.boolean(),
    }),
  ),
  hexsides: z.record(
    z.enum(HEXSIDES),
    z.strictObject({ ...movers(extraCost.nullable()), shock: modifier, charge: z.boolean() }),
  ),
  slope: z.strictObject({ ...movers(extraCost), shock: modifier }),
  roads: z.record(z.enum(ROADS), cost),
  command: z.strictObject({ groupDistance: count, ordersWithoutCommander: count }),
  movement: z.strictObject({
    reducedShare: share,
    throughFriends: extraCost,
    leaveZone: extraCost,
    commanderRoad: cost.optional(),
    forcedMarchRate: positive.min(2).max(MOST_FORCED_MARCH_RATE).optional(),
    forcedMarchDistance: positive.max(8).optional(),
  }),
  stacking: z.strictObject({
    troops: positive.max(4),
    strength: positive,
    batteries: positive.max(4),
    batteriesWithTroops: count.max(4),
    routed: positive.max(4),
    mixedNationalities: listOf(id),
  }),
  fire: z.strictObject({
    arc: z.int().min(30).max(180),
    square: modifier,
    counterBattery: modifier,
    ranges: listOf(z.strictObject({ from: positive, modifier }), MOST.bands),
    bands: z.strictObject({ test: modifier, loss: modifier }),
  }),
  shock: z.strictObject({
    /** From the best ratio down. */
    ratios: listOf(z.strictObject({ attack: positive, defence: positive, modifier }), MOST.bands),
    worstRatio: modifier,
    gunsStrength: positive,
    rear: modifier,
    frontAndRear: modifier,
    openFlank: modifier.optional(),
    cavalryOnSquare: modifier,
    othersOnSquare: modifier,
    fromVillage: modifier,
    evadeDistance: positive.max(4),
    bands: z.strictObject({ repulse: modifier, success: modifier, breakthrough: modifier }),
  }),
  charge: z.strictObject({
    heavy: modifier,
    light: modifier,
    minDistance: positive.min(2),
    maxDistance: positive.max(8),
    closeDistance: count,
    closeSquare: modifier,
  }),
  results: z.strictObject({ recoilDistance: positive.max(5), runStepMinimum: cost, runOffMap: cost }),
  rally: z.strictObject({
    routed: modifier,
    commander: modifier,
    commanderDistance: count,
    demoralisedShare: share,
  }),
  /** The series rules that a battle may switch on. */
  rules: z
    .strictObject({
      forcedMarch: z.boolean(),
      sixHexZones: z.boolean(),
      goodOrderZones: z.boolean(),
      goodOrderAttacks: z.boolean(),
      cavalryMustCharge: z.boolean(),
      dutyToAttack: z.boolean(),
      recoilThroughZones: z.boolean(),
      recoilKeepsGuns: z.boolean(),
      runThroughZones: z.boolean(),
      rallyOccupies: z.boolean(),
    })
    .partial()
    .optional(),
});
export type Charts = z.infer<typeof chartsSchema>;

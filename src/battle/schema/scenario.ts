import * as z from 'zod';
import { count, hexNumber, id, listOf, positive, sideName, wording } from './values.ts';

const turn = positive;

export const scenarioSchema = z.strictObject({
  id,
  name: wording,
  firstTurn: turn,
  lastTurn: turn,
  firstInitiative: sideName,
  /** The hex of each unit and commander that starts on the map. */
  setup: z.record(id, hexNumber),
  /** Units set up on the map that are ordered free on the first turn (2.4). */
  orderedAtStart: listOf(id).default([]),
  arrivals: listOf(z.strictObject({ turn, hex: hexNumber, counters: listOf(id).min(1) })).default([]),
  /** Pairs of formations of which the first enters before the second (5.2). */
  entryOrder: listOf(z.tuple([id, id])).default([]),
  /** The first turn of each of a formation's two markers. */
  markersFromTurn: z.record(id, z.tuple([turn, turn])),
  specialMarkers: listOf(z.strictObject({ marker: id, fromTurn: turn, uses: positive })).default([]),
  /** The reserve formations, with what the enemy scores for each marker committed (2.2.1, 12). */
  reserves: z.record(id, listOf(z.strictObject({ fromTurn: turn, points: count })).min(1)).default({}),
  orderLimits: listOf(z.strictObject({ side: sideName, orders: count, untilTurn: turn })).default([]),
  bans: listOf(z.strictObject({ side: sideName, column: positive, untilTurn: turn })).default([]),
  victory: z.strictObject({
    margin: positive,
    eliminated: count,
    routed: count,
    objectives: listOf(z.strictObject({ hex: hexNumber, french: count, allied: count, holder: sideName })),
  }),
});
export type ScenarioData = z.infer<typeof scenarioSchema>;

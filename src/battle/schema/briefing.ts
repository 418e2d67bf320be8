import * as z from 'zod';
import { id, listOf, MOST, positive, wording, wordingOf } from './values.ts';

/** In characters, in each language. */
const LONGEST = { situation: 600, advice: 300, dispatch: 400 };

const sideBriefing = z.strictObject({
  situation: wordingOf(LONGEST.situation).optional(),
  advice: listOf(wordingOf(LONGEST.advice), MOST.advice).optional(),
});
export type SideBriefing = z.infer<typeof sideBriefing>;

const briefing = z.strictObject({
  /** The scenario in one line. */
  story: wording.optional(),
  french: sideBriefing.optional(),
  allied: sideBriefing.optional(),
});
export type BriefingData = z.infer<typeof briefing>;

/** By a scenario's id. */
export const briefingsSchema = z.record(id, briefing);

/** What happened in history during a turn's hour. */
export const dispatchesSchema = listOf(
  z.strictObject({ turn: positive, text: wordingOf(LONGEST.dispatch) }),
  MOST.dispatches,
);

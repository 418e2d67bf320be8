// The review of a finished game: the curve of each side's chances, the turning points, the costliest decisions, and
// the split of the result into luck and play. The same game always gets the same review.
//
// A decision is judged from its side's view, before any die, so a lucky blunder costs what an unlucky one does. A
// first look (`first-look.ts`) compares every decision with others by the evaluation, and yields suspects. A second
// look (`second-look.ts`) runs rollouts for the worst of them, and `why.ts` finds a reason for each mistake.
//
// The judge sees a marker or two ahead, does not know the player's plan, and changes one move at a time, so it misses
// a better manoeuvre by several units. Costs are in points, so a mistake in a game already lost still counts.
export type { CurvePoint } from './curve.ts';
export type { Split } from './lead-account.ts';
export type { DrawnDecision, Mistake } from './mistake.ts';
export { reviewInStages, reviewOf, type Review } from './review.ts';
export type { TurningPoint } from './turning-points.ts';

export type { CurvePoint } from './curve.ts';
export type { Cause, Split } from './lead-account.ts';
export type { DrawnDecision, Mistake } from './mistake.ts';
export { reviewInStages, reviewOf, type Review } from './review.ts';
export type { TurningPoint } from './turning-points.ts';

// The terms of the `armyPlan` event, which records the computer's plan. No rule reads them.

/** Where a main effort goes, as the attacker sees it. */
export const WINGS = ['left', 'centre', 'right'] as const;
export type Wing = (typeof WINGS)[number];

/** How far in front of its objective a defence forms its line. */
export const STANDS = ['close', 'middle', 'forward'] as const;
export type Stand = (typeof STANDS)[number];

export const PLAN_REASONS = [
  'opening',
  'keyPointTaken',
  'keyPointLost',
  'upperHand',
  'outmatched',
  'lineTurned',
  'effortSpent',
  // The plan is unchanged, and the event lists only the new roles.
  'newRoles',
] as const;
export type PlanReason = (typeof PLAN_REASONS)[number];

export const ROLES = ['mainEffort', 'pin', 'hold', 'reserve'] as const;
export type Role = (typeof ROLES)[number];

// The words in which a history keeps the computer's plans. No rule reads them.

/** Where a main effort goes, as the attacker sees it. */
export const WINGS = ['left', 'centre', 'right'] as const;
export type Wing = (typeof WINGS)[number];

/** Where a defence stands, from what it defends outward. */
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
  // The plan stands, and only the roles that are new are told.
  'newRoles',
] as const;
export type PlanReason = (typeof PLAN_REASONS)[number];

export const ROLES = ['mainEffort', 'pin', 'hold', 'reserve'] as const;
export type Role = (typeof ROLES)[number];

import type { EventOf, GameEvent } from '../rules/index.ts';

/** The part of the computer's plan that is not yet in the history: all of it, its new roles, or nothing. */
export function newsOf(
  plan: EventOf<'armyPlan'>,
  history: readonly GameEvent[],
): EventOf<'armyPlan'> | undefined {
  const told = history.filter(
    (event): event is EventOf<'armyPlan'> =>
      event.type === 'armyPlan' && event.side === plan.side && event.since === plan.since,
  );
  if (told.length === 0) return plan;
  const known = new Map(told.flatMap(({ roles }) => roles).map(({ formation, role }) => [formation, role]));
  const roles = plan.roles.filter(({ formation, role }) => known.get(formation) !== role);
  return roles.length > 0 ? { ...plan, reason: 'newRoles', roles } : undefined;
}

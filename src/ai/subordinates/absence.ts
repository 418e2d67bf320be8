// What a player leaves to be done while he is away.
import type { Marker, Side } from '../../battle/index.ts';
import { activationKey, decisionOf, type Situation } from '../../rules/index.ts';
import { formationsDeciding, type Delegations } from './delegation.ts';
import { isGivenFor, type OrdersAhead } from './orders-ahead.ts';

/** When a subordinate must call the player back. */
export interface RecallLimits {
  /** Before any shock, charge, counter-charge or special marker. Guns fire without asking. */
  readonly attack: boolean;
  /** If an enemy is, or would be, within so many hexes; 0 for never. */
  readonly within: number;
  /** When he has something to report of his mission (see `reports.ts`). */
  readonly reports: boolean;
}

/** Who takes the decisions that belong to no formation. */
interface ArmyAnswers {
  /** On a turn with no orders ahead. The staff spends no reserve and no special marker. */
  readonly orders: 'ask' | 'staff';
  readonly pick: 'ask' | 'staff';
  readonly commander: 'ask' | 'stay' | 'staff';
}

export interface Absence {
  readonly missions: Delegations;
  /** The formations that are left to their subordinates. */
  readonly formations: ReadonlyMap<Marker, RecallLimits>;
  readonly ahead: OrdersAhead | null;
  readonly army: ArmyAnswers;
}

/** Who stands in for the player at one decision. */
export type Deputy = 'ordersAhead' | 'staff' | 'subordinates';

/** Why the player is called back to a decision that he had left. */
export interface Recall {
  readonly reason: 'attack' | 'within' | 'reports' | 'unfit' | 'failed';
  readonly formations: readonly Marker[];
}

/** Who stands in for the player at the pending decision; null for nobody. It runs no search. */
export function deputyAt(s: Situation, { formations, ahead, army }: Absence): Deputy | null {
  const { kind } = decisionOf(s)!;
  const given = isGivenFor(ahead, s.position.turn) ? ahead : null;
  if (kind === 'orders' && given) return 'ordersAhead';
  if (kind === 'pick' && given && given.first !== null) return 'ordersAhead';
  if (kind === 'orders' || kind === 'pick' || kind === 'commander')
    return ({ ask: null, stay: 'ordersAhead', staff: 'staff' } as const)[army[kind]];
  const deciding = formationsDeciding(s);
  return deciding.length > 0 && deciding.every((each) => formations.has(each)) ? 'subordinates' : null;
}

/** The key of the activation under way; null unless it is the side's own. */
export function ownActivation(s: Situation, side: Side): string | null {
  return s.play.activation?.side === side ? activationKey(s) : null;
}

/** When a deputy may take a decision. */
export type Permission = 'never' | 'whenAway' | 'always';

/**
 * `begun` is the key of the last activation in which the player acted himself. No deputy takes over the rest of that
 * one.
 */
export function permissionAt(s: Situation, side: Side, absence: Absence, begun: string | null): Permission {
  const deputy = begun !== null && begun === ownActivation(s, side) ? null : deputyAt(s, absence);
  if (deputy === null) return 'never';
  // Orders that the player wrote for this very turn are played even while he is at the table.
  const isForTurn = absence.ahead?.turn === s.position.turn && decisionOf(s)!.kind !== 'commander';
  return deputy === 'ordersAhead' && isForTurn ? 'always' : 'whenAway';
}

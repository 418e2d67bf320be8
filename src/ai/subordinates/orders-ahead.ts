import type { Marker, Side } from '../../battle/index.ts';
import {
  decisionOf,
  markersDue,
  orderOptions,
  PASS,
  refusalOf,
  type Action,
  type Group,
  type Situation,
} from '../../rules/index.ts';

/** A phase A, written in advance. It names formations, since their groups will have changed by then. */
export interface OrdersAhead<Name = Marker> {
  readonly turn: number;
  /** The orders apply on later turns too, except for the reserves and special markers. */
  readonly repeat: boolean;
  /** The formations to give orders to, by priority. */
  readonly formations: readonly Name[];
  readonly pair: Name | null;
  readonly specials: readonly Name[];
  readonly reserves: readonly Name[];
  /** The marker to play if the side wins the initiative. */
  readonly first: Name | null;
}

export function isGivenFor<Name>(ahead: OrdersAhead<Name> | null, turn: number): ahead is OrdersAhead<Name> {
  return ahead !== null && (ahead.turn === turn || (ahead.repeat && ahead.turn < turn));
}

/** The next phase A as far as it can be foreseen: its markers are known, and its groups are not. Null in the last turn. */
export function atNextTurn(s: Situation, side: Side): Situation | null {
  const { firstTurn, lastTurn } = s.scenario.data;
  const turn = decisionOf(s)?.kind === 'deploy' ? firstTurn : s.position.turn + 1;
  if (turn > lastTurn) return null;
  const spent = [...s.play.spent, ...(s.secrets[side]?.specials ?? [])];
  const next = { ...s, position: { ...s.position, turn } };
  return { ...next, play: { ...s.play, spent, due: markersDue(next) } };
}

/**
 * The groups to order: each formation's largest in range, by priority, then their others. Null, so that the player is
 * asked, if a formation has none in range and its order could go to a group that he did not name.
 */
function groupsFor(s: Situation, side: Side, { formations, pair }: OrdersAhead): Group[] | null {
  const { groups, orders } = orderOptions(s, side, pair);
  const shares = formations.map((formation) => {
    const shareIn = ({ units }: Group): number =>
      units.filter((unit) => s.battle.units[unit].formation === formation).length;
    return groups.filter((group) => shareIn(group) > 0).sort((a, b) => shareIn(b) - shareIn(a));
  });
  const inRange = shares.map((own) => own.filter((group) => group.inRange));
  const served = [...new Set([...inRange.flatMap((own) => own.slice(0, 1)), ...inRange.flat()])];
  const isUnserved = inRange.some((own) => own.length === 0);
  const mayServeAnother = groups.some((group) => group.inRange && !served.includes(group));
  return served.length < orders && isUnserved && mayServeAnother ? null : served.slice(0, orders);
}

function actionFrom(s: Situation, side: Side, ahead: OrdersAhead | null): Action | null {
  const { kind } = decisionOf(s)!;
  if (kind === 'commander') return PASS;
  const { turn, reserves, specials, pair, first } = ahead!;
  if (kind === 'pick') return { type: 'pick', marker: first! };
  const groups = groupsFor(s, side, ahead!);
  const once = turn === s.position.turn ? { reserves, specials } : { reserves: [], specials: [] };
  return groups && { type: 'orders', ...once, pair, groups: groups.map(({ units }) => units[0]) };
}

/** What the player has written for this decision; null if it no longer fits. */
export function answerAhead(s: Situation, side: Side, ahead: OrdersAhead | null): Action | null {
  const action = actionFrom(s, side, ahead);
  return action && !refusalOf(s, side, action) ? action : null;
}

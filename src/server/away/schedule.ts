// Decides whether a decision goes to the player or to his deputy. A seat's `asked` is null while its deputy has it.
import { permissionAt, type Permission } from '../../ai/subordinates/absence.ts';
import { SIDES, type BySide, type Side } from '../../battle/index.ts';
import { isDeciding, type Situation } from '../../rules/index.ts';
import { readAbsence } from '../../table/absence.ts';
import { PAUSE_MS } from '../attention.ts';
import type { Context } from '../context.ts';
import type { Ledger } from '../ledger.ts';
import type { Commit } from '../referee.ts';
import type { AwayRow } from '../store/away.ts';
import type { SeatId } from '../store/index.ts';

/** When the deputy may take the side's pending decision: always, only while the player is away, or never. */
export function permissionOf(s: Situation, side: Side, { absence, begun }: AwayRow): Permission {
  return isDeciding(s, side) ? permissionAt(s, side, readAbsence(s.battle, absence), begun) : 'never';
}

/** Schedules the seat's deputy, if it has one: after a pause if the player is there. Returns whether it is at once. */
export function scheduleDeputy(
  context: Context,
  seat: SeatId,
  s: Situation,
  hasJustPlayed: boolean,
): boolean {
  const { store, attention, system } = context;
  // This runs at every gesture, so skip the query for a side that is not deciding.
  const row = isDeciding(s, seat.side) && store.away.row(seat);
  const permission = row ? permissionOf(s, seat.side, row) : 'never';
  const isThere = hasJustPlayed || attention.isLooking(seat) || attention.isCutOff(seat);
  const isNow = permission === 'always' || (permission === 'whenAway' && !isThere);
  if (permission === 'never') store.away.clearDue(seat);
  else store.away.setDue(seat, system.now(), isNow ? 0 : PAUSE_MS);
  return isNow;
}

export function withAsked(ledger: Ledger, side: Side, asked: number | null): Ledger {
  const seats = ledger.seats.map((seat, each) => (each === side ? { ...seat, asked } : seat));
  return { ...ledger, seats: seats as BySide<Ledger['seats'][Side]> };
}

/** Schedules both seats' deputies after a gesture. Returns the ledger to commit, with each `asked` to match. */
export function scheduleDeputies(context: Context, game: number, commit: Commit): Ledger {
  const { before, situation, by, inAbsence, activation } = commit;
  if (activation !== null) context.store.away.setBegun({ game, side: by }, activation);
  return SIDES.reduce((ledger, side) => {
    const isNow = scheduleDeputy(context, { game, side }, situation, side === by && !inAbsence);
    // A player who has already been asked stays asked until his deputy has actually played.
    const isTold = side !== by && before.seats[side].asked !== null;
    if (isNow && !isTold) return withAsked(ledger, side, null);
    const isNew = side === by && inAbsence && ledger.seats[side].asked !== null;
    return isNew ? withAsked(ledger, side, ledger.revision) : ledger;
  }, commit.after);
}

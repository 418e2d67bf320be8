// Who is called to a decision: the player, or a deputy. A seat is not `asked` while its deputy is at work.
import { leaveAt, type Leave } from '../../ai/subordinates/absence.ts';
import { SIDES, type BySide, type Side } from '../../battle/index.ts';
import { isDeciding, type Situation } from '../../rules/index.ts';
import { readAbsence } from '../../table/absence.ts';
import { PAUSE_MS } from '../attention.ts';
import type { Context } from '../context.ts';
import type { Ledger } from '../ledger.ts';
import type { Commit } from '../referee.ts';
import type { AwayRow } from '../store/away.ts';
import type { SeatId } from '../store/index.ts';

export function leaveIn(s: Situation, side: Side, { absence, begun }: AwayRow): Leave {
  return isDeciding(s, side) ? leaveAt(s, side, readAbsence(s.battle, absence), begun) : 'never';
}

/** Sets when the seat's deputy is due, if it has one: after a pause, if the player is there. Returns whether at once. */
export function summon(context: Context, place: SeatId, s: Situation, hasJustPlayed: boolean): boolean {
  const { store, attention, sources } = context;
  // This comes with every gesture, so the row of a side that is not deciding is not read.
  const row = isDeciding(s, place.side) && store.away.row(place);
  const leave = row ? leaveIn(s, place.side, row) : 'never';
  const isThere = hasJustPlayed || attention.isLooking(place) || attention.isCutOff(place);
  const isNow = leave === 'always' || (leave === 'whenAway' && !isThere);
  if (leave === 'never') store.away.clearDue(place);
  else store.away.setDue(place, sources.now(), isNow ? 0 : PAUSE_MS);
  return isNow;
}

export function withAsked(ledger: Ledger, side: Side, asked: number | null): Ledger {
  const seats = ledger.seats.map((seat, each) => (each === side ? { ...seat, asked } : seat));
  return { ...ledger, seats: seats as BySide<Ledger['seats'][Side]> };
}

/** The ledger to commit, once each seat's deputy has been summoned. */
export function withSummons(context: Context, game: number, commit: Commit): Ledger {
  const { before, situation, by, inAbsence, activation } = commit;
  if (activation !== null) context.store.away.setBegun({ game, side: by }, activation);
  return SIDES.reduce((ledger, side) => {
    const isNow = summon(context, { game, side }, situation, side === by && !inAbsence);
    // A wait that he has been told of goes on until his deputy has really played.
    const isTold = side !== by && before.seats[side].asked !== null;
    if (isNow && !isTold) return withAsked(ledger, side, null);
    const isNew = side === by && inAbsence && ledger.seats[side].asked !== null;
    return isNew ? withAsked(ledger, side, ledger.revision) : ledger;
  }, commit.after);
}

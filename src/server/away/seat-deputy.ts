// A deputy's work on the main thread: build the request for the worker thread, then play its reply or hand back.
import { isEqual } from '../../record/index.ts';
import { misfitIn, needsSubordinates } from '../../table/absence.ts';
import {
  MAX_MARCH_LENGTH,
  NO_ABSENCE,
  withAbsenceChange,
  type AbsenceChange,
  type AwayState,
  type NamedQuestion,
} from '../../table/index.ts';
import { PAUSE_MS } from '../attention.ts';
import type { Context } from '../context.ts';
import type { HistoryTail, Referee } from '../referee.ts';
import { malformed, Rejection } from '../rejection.ts';
import type { SeatId } from '../store/index.ts';
import type { DeputyGesture, DeputyRequest, DeputyReply } from './deputy-worker.ts';
import { permissionOf, scheduleDeputy, withAsked } from './schedule.ts';

export interface DeputyJob {
  readonly request: DeputyRequest;
  /** Identifies the game's state when the request was made, so that a late reply can be dropped. */
  readonly version: string;
}

export const FAILED: NamedQuestion = { reason: 'failed', formations: [] };

export function awayStateOf({ store }: Context, seat: SeatId): AwayState {
  const { absence = NO_ABSENCE, question = null } = store.away.row(seat) ?? {};
  return { absence, question };
}

function versionOf({ row, ledger }: Referee): string {
  return `${row.publicId} ${ledger.checkedAt} ${ledger.revision}`;
}

/** One seat's deputy in a loaded game. To "hand back" is to leave the decision to the player, and ask him. */
export class SeatDeputy {
  private readonly context: Context;
  private readonly referee: Referee;
  private readonly seat: SeatId;

  constructor(context: Context, referee: Referee, seat: SeatId) {
    this.context = context;
    this.referee = referee;
    this.seat = seat;
  }

  change(change: AbsenceChange): void {
    const { context, referee, seat } = this;
    const { store } = context;
    const absence = withAbsenceChange(awayStateOf(context, seat).absence, change);
    const misfit = misfitIn(referee.battle, seat.side, absence);
    if (misfit) throw malformed(['change', ...misfit]);
    if (needsSubordinates(absence) && !store.games.aids(seat.game).subordinates)
      throw new Rejection('notAgreed');
    store.atomically(() => {
      store.away.setAbsence(seat, absence);
      scheduleDeputy(context, seat, referee.game, false);
      // The change may leave a deputy who was at work with nothing to do. Run him again, so that he hands back.
      if (referee.awaitsDeputy(seat.side)) store.away.setDue(seat, context.system.now(), 0);
    });
  }

  /** The job for the worker thread; null if the decision is the player's after all. */
  prepareJob(): DeputyJob | null {
    const { context, referee, seat } = this;
    const { store } = context;
    if (!this.mayAct()) return this.handBack(null);
    const { row, ledger } = referee;
    const request = {
      turn: `${row.publicId} ${ledger.checkedAt} ${seat.side} ${ledger.summary.turn}`,
      battle: { hash: row.battle, json: store.games.battle(row.battle) },
      scenario: row.scenario,
      side: seat.side,
      view: referee.viewFor(seat.side),
      absence: store.away.row(seat)!.absence,
      history: store.history.pastTurnsAsJson(seat.game),
    };
    return { request, version: versionOf(referee) };
  }

  /** False if the game or the player's instructions have changed since the job was prepared. */
  isCurrent({ version, request }: DeputyJob): boolean {
    const absence = this.context.store.away.row(this.seat)?.absence;
    return version === versionOf(this.referee) && isEqual(absence, request.absence);
  }

  /** Plays a reply. Returns null if it hands back instead, as when the player has returned meanwhile. */
  play(reply: DeputyReply): HistoryTail | null {
    if (!this.mayAct()) return this.handBack(null);
    if ('reason' in reply) return this.handBack(reply);
    return this.act(reply) ?? this.handBack(FAILED);
  }

  /** Asks the player. With no `question`, a deputy who may play is scheduled again, in case the player leaves. */
  handBack(question: NamedQuestion | null): null {
    const { context, referee, seat } = this;
    const { store } = context;
    const { ledger } = referee;
    const { prompt } = ledger.seats[seat.side];
    const isDelegated = !question && permissionOf(referee.game, seat.side, store.away.row(seat)!) !== 'never';
    store.atomically(() => {
      if (isDelegated && !this.isFull()) store.away.setDue(seat, context.system.now(), PAUSE_MS);
      else store.away.clearDue(seat);
      store.away.setQuestion(seat, question && { ...question, prompt });
      if (!referee.awaitsDeputy(seat.side)) return;
      const asking = withAsked(ledger, seat.side, ledger.revision);
      context.alerts.noteLedger(seat.game, ledger, asking, seat.side);
      referee.setLedger(asking);
    });
    return null;
  }

  private isFull(): boolean {
    return this.referee.ledger.entries >= this.context.limits.actionsPerGame;
  }

  private mayAct(): boolean {
    const { context, referee, seat } = this;
    const permission = permissionOf(referee.game, seat.side, context.store.away.row(seat)!);
    const isThere = context.attention.isLooking(seat);
    return !this.isFull() && (permission === 'always' || (permission === 'whenAway' && !isThere));
  }

  private act({ by, formations, actions, missions }: DeputyGesture): HistoryTail | null {
    const { context, referee, seat } = this;
    const { store } = context;
    return store.atomically(() => {
      const changed = referee.playFor(actions.slice(0, MAX_MARCH_LENGTH), {
        type: 'inAbsence',
        side: seat.side,
        by,
        formations,
      });
      if (changed && missions)
        store.away.setAbsence(seat, withAbsenceChange(store.away.row(seat)!.absence, { missions }));
      return changed;
    });
  }
}

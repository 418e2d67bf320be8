// The referee's part in a deputy's work: it sets the problem, and plays the answer if the game has not moved on.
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
import type { DeputyAnswer, DeputyRequest, DeputyReply } from './deputy-worker.ts';
import { leaveIn, summon, withAsked } from './summons.ts';

export interface Consultation {
  readonly problem: DeputyRequest;
  /** Where the game stood. */
  readonly moment: string;
}

export const FAILED: NamedQuestion = { reason: 'failed', formations: [] };

export function awayStateOf({ store }: Context, place: SeatId): AwayState {
  const { absence = NO_ABSENCE, question = null } = store.away.row(place) ?? {};
  return { absence, question };
}

function momentOf({ row, ledger }: Referee): string {
  return `${row.publicId} ${ledger.checkedAt} ${ledger.revision}`;
}

/** One seat's deputy, at its game's referee. */
export class Deputation {
  private readonly context: Context;
  private readonly referee: Referee;
  private readonly place: SeatId;

  constructor(context: Context, referee: Referee, place: SeatId) {
    this.context = context;
    this.referee = referee;
    this.place = place;
  }

  change(change: AbsenceChange): void {
    const { context, referee, place } = this;
    const { store } = context;
    const absence = withAbsenceChange(awayStateOf(context, place).absence, change);
    const misfit = misfitIn(referee.battle, place.side, absence);
    if (misfit) throw malformed(['change', ...misfit]);
    if (needsSubordinates(absence) && !store.games.aids(place.game).subordinates)
      throw new Rejection('notAgreed');
    store.atomically(() => {
      store.away.setAbsence(place, absence);
      summon(context, place, referee.game, false);
      // A deputy who was at work may have nothing left to do, and must then hand back.
      if (referee.awaitsDeputy(place.side)) store.away.setDue(place, context.sources.now(), 0);
    });
  }

  /** What the deputy must think about; null if the decision is the player's after all. */
  open(): Consultation | null {
    const { context, referee, place } = this;
    const { store } = context;
    if (!this.mayAct()) return this.handBack(null);
    const { row, ledger } = referee;
    const problem = {
      turn: `${row.publicId} ${ledger.checkedAt} ${place.side} ${ledger.summary.turn}`,
      battle: { hash: row.battle, json: store.games.battle(row.battle) },
      scenario: row.scenario,
      side: place.side,
      view: referee.viewFor(place.side),
      absence: store.away.row(place)!.absence,
      history: store.history.pastTurnsAsJson(place.game),
    };
    return { problem, moment: momentOf(referee) };
  }

  /** False if the game or the player's instructions have changed since: then another consultation is due, or none. */
  stands({ moment, problem }: Consultation): boolean {
    const absence = this.context.store.away.row(this.place)?.absence;
    return moment === momentOf(this.referee) && isEqual(absence, problem.absence);
  }

  /** Null if the player must decide, as he does if he has come back meanwhile. */
  play(thought: DeputyReply): HistoryTail | null {
    if (!this.mayAct()) return this.handBack(null);
    if ('reason' in thought) return this.handBack(thought);
    return this.act(thought) ?? this.handBack(FAILED);
  }

  handBack(question: NamedQuestion | null): null {
    const { context, referee, place } = this;
    const { store } = context;
    const { ledger } = referee;
    const { prompt } = ledger.seats[place.side];
    const isLeft = !question && leaveIn(referee.game, place.side, store.away.row(place)!) !== 'never';
    store.atomically(() => {
      if (isLeft && !this.isFull()) store.away.setDue(place, context.sources.now(), PAUSE_MS);
      else store.away.clearDue(place);
      store.away.setQuestion(place, question && { ...question, prompt });
      if (!referee.awaitsDeputy(place.side)) return;
      const asking = withAsked(ledger, place.side, ledger.revision);
      context.alerts.noteLedger(place.game, ledger, asking, place.side);
      referee.setLedger(asking);
    });
    return null;
  }

  private isFull(): boolean {
    return this.referee.ledger.entries >= this.context.limits.actionsPerGame;
  }

  private mayAct(): boolean {
    const { context, referee, place } = this;
    const leave = leaveIn(referee.game, place.side, context.store.away.row(place)!);
    const isThere = context.attention.isLooking(place);
    return !this.isFull() && (leave === 'always' || (leave === 'whenAway' && !isThere));
  }

  private act({ by, formations, actions, missions }: DeputyAnswer): HistoryTail | null {
    const { context, referee, place } = this;
    const { store } = context;
    return store.atomically(() => {
      const changed = referee.playFor(actions.slice(0, MAX_MARCH_LENGTH), {
        type: 'inAbsence',
        side: place.side,
        by,
        formations,
      });
      if (changed && missions)
        store.away.setAbsence(place, withAbsenceChange(store.away.row(place)!.absence, { missions }));
      return changed;
    });
  }
}

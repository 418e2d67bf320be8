// What goes to the thread that thinks, and what comes back. The cup, the dice and the enemy's orders never do.
import type { Deputy } from '../../ai/subordinates/absence.ts';
import { deputise } from '../../ai/subordinates/deputy.ts';
import { Subordinate } from '../../ai/subordinates/subordinate.ts';
import { readBattle, scenarioOf, type Battle, type Marker, type Side } from '../../battle/index.ts';
import { formsOf, readSituation, type NamedEvent, type NamedSituation } from '../../record/index.ts';
import type { Action, GameEvent } from '../../rules/index.ts';
import { readAbsence } from '../../table/absence.ts';
import { writeDelegations } from '../../table/delegations.ts';
import type { AbsenceChange, NamedAbsence, NamedQuestion } from '../../table/index.ts';
import { eventsSeenBy } from '../seen-by.ts';

const BATTLES_KEPT = 2;
const SUBORDINATES_KEPT = 4;

export interface DeputyRequest {
  /** Names the side's part in one turn of one game, through which its army's plan stays the same. */
  readonly turn: string;
  readonly battle: { readonly hash: string; readonly json: string };
  readonly scenario: string;
  readonly side: Side;
  readonly view: NamedSituation;
  readonly absence: NamedAbsence;
  /** What led to this turn, as a JSON list of `{ events }`. It is as stored, since to sift it would cost the referee's thread too much. */
  readonly history: string;
}

export interface DeputyAnswer {
  readonly by: Deputy;
  readonly formations: readonly Marker[];
  readonly actions: readonly Action[];
  readonly missions: AbsenceChange['missions'];
}

export type DeputyReply = DeputyAnswer | NamedQuestion;

/** Keeps the last few that were used. */
function recalled<T>(kept: Map<string, T>, most: number, key: string, make: () => T): T {
  const value = kept.get(key) ?? make();
  kept.delete(key);
  kept.set(key, value);
  if (kept.size > most) kept.delete(kept.keys().next().value!);
  return value;
}

function eventsIn(battle: Battle, { history, side }: DeputyRequest): GameEvent[] {
  const all = (JSON.parse(history) as { events: NamedEvent[] }[]).flatMap(({ events }) => events);
  return eventsSeenBy(all, side).map((event) => formsOf(battle).event.read(event));
}

export class DeputyWorker {
  private readonly battles = new Map<string, Battle>();
  private readonly subordinates = new Map<string, { battle: Battle; subordinate: Subordinate }>();

  think(problem: DeputyRequest): DeputyReply {
    const { hash, json } = problem.battle;
    const { battle, subordinate } = recalled(this.subordinates, SUBORDINATES_KEPT, problem.turn, () => ({
      battle: recalled(this.battles, BATTLES_KEPT, hash, () => readBattle(JSON.parse(json))),
      subordinate: new Subordinate(),
    }));
    const view = readSituation(battle, scenarioOf(battle, problem.scenario)!, problem.view);
    const absence = readAbsence(battle, problem.absence);
    const outcome = deputise(view, problem.side, absence, subordinate, () => eventsIn(battle, problem));
    return 'reason' in outcome
      ? { ...outcome, formations: outcome.formations.map((formation) => battle.formations[formation].id) }
      : { ...outcome, missions: writeDelegations(battle, outcome.missions) };
  }
}

// The worker thread's part of a deputy. It decides from the side's view and events alone: it is never sent the cup or
// the seed, and drops the enemy's secret events from the history before it reads it.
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
  /** A cache key for one side in one turn of one game. The army's plan is made once for each. */
  readonly turn: string;
  readonly battle: { readonly hash: string; readonly json: string };
  readonly scenario: string;
  readonly side: Side;
  readonly view: NamedSituation;
  readonly absence: NamedAbsence;
  /** The earlier turns, as a JSON list of `{ events }`. It is unfiltered, to spare the main thread that work. */
  readonly history: string;
}

export interface DeputyGesture {
  readonly by: Deputy;
  readonly formations: readonly Marker[];
  readonly actions: readonly Action[];
  readonly missions: AbsenceChange['missions'];
}

export type DeputyReply = DeputyGesture | NamedQuestion;

/** A least-recently-used cache of `most` entries. */
function cached<T>(kept: Map<string, T>, most: number, key: string, make: () => T): T {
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

  think(request: DeputyRequest): DeputyReply {
    const { hash, json } = request.battle;
    const { battle, subordinate } = cached(this.subordinates, SUBORDINATES_KEPT, request.turn, () => ({
      battle: cached(this.battles, BATTLES_KEPT, hash, () => readBattle(JSON.parse(json))),
      subordinate: new Subordinate(),
    }));
    const view = readSituation(battle, scenarioOf(battle, request.scenario)!, request.view);
    const absence = readAbsence(battle, request.absence);
    const outcome = deputise(view, request.side, absence, subordinate, () => eventsIn(battle, request));
    return 'reason' in outcome
      ? { ...outcome, formations: outcome.formations.map((formation) => battle.formations[formation].id) }
      : { ...outcome, missions: writeDelegations(battle, outcome.missions) };
  }
}

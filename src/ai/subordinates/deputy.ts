// Takes one decision for a player who is away, or says why he must come back to it.
import { enemyOf, type Hex, type Marker, type Side, type Unit } from '../../battle/index.ts';
import { isSpecial, isUnrouted, unroutedUnits, type Action, type Situation } from '../../rules/index.ts';
import { distanceToNearest } from '../judgement/forces.ts';
import type { SeenEvents } from '../player.ts';
import { deputyAt, type Absence, type Deputy, type RecallLimits, type Recall } from './absence.ts';
import { formationsDeciding, unitsDeciding, type Delegations } from './delegation.ts';
import { handoverAt } from './handover.ts';
import { answerAhead } from './orders-ahead.ts';
import { staffAnswer } from './staff.ts';
import type { Subordinate } from './subordinate.ts';

export interface DeputyAnswer {
  readonly by: Deputy;
  readonly formations: readonly Marker[];
  /** One gesture. */
  readonly actions: readonly Action[];
  /** The missions that a report has changed, as when a march is over. */
  readonly missions: Delegations;
}

function isAttack({ type }: Action): boolean {
  return type === 'shock' || type === 'charge' || type === 'counterCharge';
}

/** Where the deciding units stand, and where these actions would take them. */
function unitHexesOf(s: Situation, actions: readonly Action[]): { unit: Unit; hex: Hex }[] {
  const onMap = unitsDeciding(s).filter((unit) => isUnrouted(s, unit));
  return [
    ...onMap.map((unit) => ({ unit, hex: s.position.hex[unit] })),
    ...actions.flatMap((action) =>
      'to' in action && 'units' in action ? action.units.map((unit) => ({ unit, hex: action.to })) : [],
    ),
  ];
}

/** The first of the player's limits that these actions would break; null if none. */
function limitPassed(s: Situation, side: Side, absence: Absence, actions: readonly Action[]): Recall | null {
  const formationOf = (unit: Unit): Marker => s.battle.units[unit].formation;
  const limitsOf = (formation: Marker): RecallLimits => absence.formations.get(formation)!;
  const deciding = formationsDeciding(s);
  // A special marker is put in for an attack, and is spent whether or not one is made.
  const isOwnSpecial = s.play.activation?.side === side && isSpecial(s);
  const attackers = actions
    .filter(isAttack)
    .flatMap((action) => ('units' in action ? action.units.map(formationOf) : deciding));
  const foes = unroutedUnits(s, enemyOf(side));
  const near = unitHexesOf(s, actions).filter(
    ({ unit, hex }) => distanceToNearest(s, hex, foes) <= limitsOf(formationOf(unit)).within,
  );
  const attacking = (isOwnSpecial ? deciding : attackers).filter((formation) => limitsOf(formation).attack);
  if (attacking.length > 0) return { reason: 'attack', formations: [...new Set(attacking)] };
  const formations = [...new Set(near.map(({ unit }) => formationOf(unit)))];
  return formations.length > 0 ? { reason: 'within', formations } : null;
}

function subordinatesAnswer(
  s: Situation,
  side: Side,
  absence: Absence,
  subordinate: Subordinate,
  history?: SeenEvents,
): DeputyAnswer | Recall {
  const { missions } = absence;
  const left: Delegations = new Map(
    [...absence.formations.keys()].map((each) => [
      each,
      missions.get(each) ?? { mission: null, alone: false },
    ]),
  );
  const { formations, reports, delegations } = handoverAt(s, left)!;
  const reporting = [...new Set(reports.map(({ formation }) => formation))];
  const awaited = reporting.filter((formation) => absence.formations.get(formation)!.reports);
  if (awaited.length > 0) return { reason: 'reports', formations: awaited };
  const early = limitPassed(s, side, absence, []);
  if (early) return early;

  const request = { delegations: new Map([...missions, ...delegations]), proposed: null };
  const { gesture, moves, rolls } = subordinate.propose(s, side, request, history)!;
  // The attacks that would follow count too, so that the player is called back before the approach, not after it.
  return (
    limitPassed(s, side, absence, [...gesture, ...moves, ...rolls]) ?? {
      by: 'subordinates',
      formations,
      actions: gesture,
      missions: new Map(reporting.map((formation) => [formation, delegations.get(formation)!])),
    }
  );
}

/** Decides from the side's view alone. Call it only where `deputyAt` is not null. */
export function deputise(
  view: Situation,
  side: Side,
  absence: Absence,
  subordinate: Subordinate,
  history?: SeenEvents,
): DeputyAnswer | Recall {
  const by = deputyAt(view, absence)!;
  if (by === 'subordinates') return subordinatesAnswer(view, side, absence, subordinate, history);
  const action =
    by === 'staff' ? staffAnswer(view, side, absence.missions) : answerAhead(view, side, absence.ahead);
  return action
    ? { by, formations: [], actions: [action], missions: new Map() }
    : { reason: 'unfit', formations: [] };
}

import { FACINGS, type Marker, type Side, type Unit } from '../../battle/index.ts';
import { firers, fireTargets } from '../artillery/fire.ts';
import { commanderDestinations } from '../command/commanders.ts';
import { pickOptions } from '../command/initiative.ts';
import { testOptions } from '../command/initiative-test.ts';
import { orderOptions } from '../command/orders.ts';
import { salvoOptions } from '../command/salvo.ts';
import { PASS, type Action } from '../core/actions.ts';
import { isTroops } from '../core/counters.ts';
import { ascending, nonEmptySubsets, subsets } from '../core/lists.ts';
import { activationOf } from '../core/marks.ts';
import { WAITING, type Decision, type Situation } from '../core/state.ts';
import { whyImmobile } from '../movement/allowance.ts';
import { chargeOptions } from '../movement/charge.ts';
import { destinations, moveFacings } from '../movement/move.ts';
import { squareOptions } from '../movement/square.ts';
import { isLegalStack } from '../movement/stacking.ts';
import { mayStillMove } from '../movement/step.ts';
import { recoilPaths } from '../results/recoil.ts';
import { advanceOptions } from '../shock/advance.ts';
import { shockOptions, type ShockOption } from '../shock/declare.ts';
import { followUpOptions } from '../shock/follow-up.ts';
import { evasions, reactingHex, reactionTargets } from '../shock/reactions.ts';
import { refusalOf } from './check.ts';
import { decisionOf, isDeciding } from './decision.ts';
import { deployedHexes } from './settle.ts';

/** Each distinct choice of reserves. A formation is listed once for each marker, so its second copy needs its first. */
function* commitments(reserves: readonly Marker[]): Generator<Marker[], void, void> {
  const isInOrder = (indexes: number[]): boolean => {
    const last = indexes.at(-1)!;
    return reserves[last - 1] !== reserves[last] || indexes.at(-2) === last - 1;
  };
  for (const indexes of subsets([...reserves.keys()], isInOrder))
    yield indexes.map((index) => reserves[index]);
}

function* orders(s: Situation, side: Side): Generator<Action, void, void> {
  const offer = orderOptions(s, side);
  for (const pair of [null, ...offer.pairs]) {
    const firstUnits = orderOptions(s, side, pair).groups.flatMap(({ units, inRange }) =>
      inRange ? [units[0]] : [],
    );
    for (const reserves of commitments(offer.reserves)) {
      for (const specials of subsets(offer.specials)) {
        for (const groups of subsets(firstUnits, ({ length }) => length <= offer.orders))
          yield { type: 'orders', reserves, specials, pair, groups };
      }
    }
  }
}

/** Every unit, and every set of units of one hex or entry, that can set off together. */
function* parties(s: Situation): Generator<Unit[], void, void> {
  const byOrigin = new Map<number, Unit[]>();
  for (const unit of activationOf(s).units) {
    if (whyImmobile(s, [unit])) continue;
    const hex = s.position.hex[unit];
    const origin = hex === WAITING ? -1 - s.scenario.arrivals[unit].hex : hex;
    byOrigin.set(origin, [...(byOrigin.get(origin) ?? []), unit]);
  }
  const canGo = (units: Unit[]): boolean =>
    isLegalStack(s, units) && (destinations(s, units).length > 0 || chargeOptions(s, units).length > 0);
  for (const units of byOrigin.values()) {
    // Troops let guns go where they could not alone. With troops first, adding a unit never frees a party that cannot
    // move, so `canGo` may prune.
    const troopsFirst = units.toSorted((a, b) => Number(isTroops(s, b)) - Number(isTroops(s, a)));
    for (const party of nonEmptySubsets(troopsFirst, canGo)) yield ascending(party);
  }
}

function* moves(s: Situation): Generator<Action, void, void> {
  for (const hex of squareOptions(s)) yield { type: 'square', hex };
  for (const units of parties(s)) {
    for (const { target, to, facings } of chargeOptions(s, units)) {
      for (const facing of facings) yield { type: 'charge', units, target, to, facing };
    }
    for (const to of destinations(s, units)) {
      for (const facing of moveFacings(s, units, to)) yield { type: 'move', units, to, facing };
    }
  }
}

function* shocks(s: Situation, side: Side, options: readonly ShockOption[]): Generator<Action, void, void> {
  for (const { target, able, required } of options) {
    const shock = (joining: Unit[]): Action => ({
      type: 'shock',
      units: ascending([...required, ...joining]),
      target,
    });
    // A special marker may limit how many may join.
    const mayJoin = (joining: Unit[]): boolean => !refusalOf(s, side, shock(joining));
    if (mayJoin([])) yield shock([]);
    const free = able.filter((unit) => !required.includes(unit));
    for (const joining of nonEmptySubsets(free, mayJoin)) yield shock(joining);
  }
}

function* answers(s: Situation, step: Decision, side: Side): Generator<Action, void, void> {
  const attack = s.play.attack!;
  switch (step.kind) {
    case 'deploy':
      for (const hex of deployedHexes(s, side))
        for (const facing of FACINGS) yield { type: 'face', hex, facing };
      return;
    case 'orders':
      return yield* orders(s, side);
    case 'pick':
      for (const marker of pickOptions(s, side)) yield { type: 'pick', marker };
      return;
    case 'status':
      return;
    case 'fire':
      for (const unit of firers(s))
        for (const target of fireTargets(s, unit)) yield { type: 'fire', unit, target };
      return;
    case 'move':
      return yield* moves(s);
    case 'combat':
      return yield* shocks(s, side, shockOptions(s));
    case 'breakthrough':
    case 'counterShock':
      return yield* shocks(s, side, followUpOptions(s, step));
    case 'salvo': {
      const { units, most } = salvoOptions(s);
      for (const named of nonEmptySubsets(units, ({ length }) => length <= most))
        yield { type: 'salvo', units: named };
      return;
    }
    case 'evade':
      for (const path of evasions(s, attack, reactingHex(s)))
        for (const facing of FACINGS) yield { type: 'evade', to: path.at(-1)!, facing };
      return;
    case 'square':
      return yield { type: 'square', hex: reactingHex(s) };
    case 'counterCharge':
      return yield { type: 'counterCharge' };
    case 'reactionFire':
      for (const target of reactionTargets(s, attack, step.unit))
        yield { type: 'fire', unit: step.unit, target };
      return;
    case 'recoil':
      for (const path of recoilPaths(s, step.units)) yield { type: 'recoil', path };
      return;
    case 'advance':
    case 'counterAdvance':
      for (const { units, to, facings } of advanceOptions(s, step)) {
        for (const facing of facings) yield { type: 'advance', units, to, facing };
      }
      return;
    case 'commander':
      for (const to of commanderDestinations(s, side)) yield { type: 'commander', to };
  }
}

/** Every action open to a side, lazily: a movement step has thousands. The staged queries are far cheaper. */
export function* legalActions(s: Situation, side: Side): Generator<Action, void, void> {
  if (!isDeciding(s, side)) return;
  if (!refusalOf(s, side, PASS)) yield PASS;
  for (const [unit] of testOptions(s)) yield { type: 'test', unit };
  yield* answers(s, decisionOf(s)!, side);
}

/**
 * The action of a side that has only one. That is judged on what is public, so playing it at once reveals no secret.
 */
export function forcedAction(s: Situation, side: Side): Action | null {
  const kind = isDeciding(s, side) ? decisionOf(s)!.kind : null;
  if (kind === 'move') return mayStillMove(s) ? null : PASS;
  if (kind !== 'combat' && kind !== 'breakthrough') return null;
  const [first, second] = legalActions(s, side);
  return second ? null : first;
}

import { FACINGS, type Side, type Unit } from '../battle/index.ts';
import {
  chargeOptions,
  commanderDestinations,
  decisionOf,
  deployedHexes,
  destinations,
  firstOf,
  legalActions,
  moveFacings,
  movers,
  orderOptions,
  PASS,
  refusalOf,
  shockOptions,
  testOptions,
  type Action,
  type Random,
  type Situation,
} from '../rules/index.ts';
import type { Player } from './player.ts';

/** The most legal actions that are listed. A crowded hex, or a long line under a salvo, has far more. */
const MOST_ACTIONS = 2000;

/** Chooses among the legal options at random, stage by stage: which unit, then where. */
export class RandomPlayer implements Player {
  protected readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  decide(view: Situation, side: Side): Action {
    switch (decisionOf(view)!.kind) {
      case 'deploy':
        return this.deploy(view, side);
      case 'orders':
        return this.orders(view, side);
      case 'move':
        return this.move(view, side);
      case 'combat':
        return this.combat(view, side);
      case 'commander':
        if (this.oneIn(8) && !refusalOf(view, side, PASS)) return PASS;
        return { type: 'commander', to: this.random.pick(commanderDestinations(view, side)) };
      default:
        return this.any(view, side);
    }
  }

  protected oneIn(count: number): boolean {
    return this.random.below(count) === 0;
  }

  /** Draws the type of action first, so that declining is not drowned among many ways to accept. */
  protected any(view: Situation, side: Side): Action {
    const actions = firstOf(legalActions(view, side), MOST_ACTIONS);
    const types: Action['type'][] = [];
    for (const { type } of actions) if (!types.includes(type)) types.push(type);
    const type = this.random.pick(types);
    return this.random.pick(actions.filter((action) => action.type === type));
  }

  protected orders(view: Situation, side: Side): Action {
    const options = orderOptions(view, side);
    const { pairs, reserves, specials, orders } = options;
    const pair = pairs.length > 0 && this.oneIn(2) ? this.random.pick(pairs) : null;
    const groups = (pair === null ? options : orderOptions(view, side, pair)).groups.filter(
      ({ inRange }) => inRange,
    );
    return {
      type: 'orders',
      reserves: reserves.filter(() => this.oneIn(4)),
      specials: specials.filter(() => this.oneIn(4)),
      pair,
      groups: this.random
        .shuffled(groups)
        .slice(0, orders)
        .map(({ units }) => units[0]),
    };
  }

  protected move(view: Situation, side: Side): Action {
    const tests = testOptions(view);
    if (tests.length > 0 && this.oneIn(2)) return { type: 'test', unit: this.random.pick(tests)[0] };
    const able = movers(view);
    if (this.stops(able.length) && !refusalOf(view, side, PASS)) return PASS;
    return able.length > 0 ? this.moveUnit(view, side, this.random.pick(able), able) : this.any(view, side);
  }

  /** Whether to end a step that has this many options left. */
  protected stops(options: number): boolean {
    return this.oneIn(options + 1);
  }

  private deploy(view: Situation, side: Side): Action {
    const hexes = deployedHexes(view, side);
    if (this.stops(hexes.length)) return PASS;
    return { type: 'face', hex: this.random.pick(hexes), facing: this.random.pick(FACINGS) };
  }

  private moveUnit(view: Situation, side: Side, unit: Unit, able: readonly Unit[]): Action {
    const { hex } = view.position;
    if (hex[unit] >= 0 && this.oneIn(12)) {
      const square: Action = { type: 'square', hex: hex[unit] };
      if (!refusalOf(view, side, square)) return square;
    }
    const mate = able.find((other) => other !== unit && hex[other] === hex[unit]);
    const together = mate !== undefined && this.oneIn(2) ? this.relocate(view, [unit, mate]) : null;
    return together ?? this.relocate(view, [unit])!;
  }

  /** A move or a charge for these units together, if they have one. */
  protected relocate(view: Situation, units: readonly Unit[]): Action | null {
    const charge = this.oneIn(2) ? this.charge(view, units) : null;
    if (charge) return charge;
    const hexes = destinations(view, units);
    if (hexes.length === 0) return null;
    const to = this.random.pick(hexes);
    return { type: 'move', units, to, facing: this.random.pick(moveFacings(view, units, to)) };
  }

  protected charge(view: Situation, units: readonly Unit[]): Action | null {
    const charges = chargeOptions(view, units);
    if (charges.length === 0) return null;
    const { target, to, facings } = this.random.pick(charges);
    return { type: 'charge', units, target, to, facing: this.random.pick(facings) };
  }

  private combat(view: Situation, side: Side): Action {
    const options = shockOptions(view);
    if (this.stops(options.length) && !refusalOf(view, side, PASS)) return PASS;
    const { target, able, required } = this.random.pick(options);
    const leader = this.random.pick(able);
    const units = able.filter((unit) => unit === leader || required.includes(unit) || !this.oneIn(4));
    const shock: Action = { type: 'shock', units, target };
    // A special marker may limit how many may join.
    return refusalOf(view, side, shock) ? this.any(view, side) : shock;
  }
}

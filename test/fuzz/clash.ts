import assert from 'node:assert/strict';
import { BARRED, CAVALRY, GUNS, INFANTRY, NO_HEX, type Hex, type Unit } from '../../src/battle/index.ts';
import {
  ascending,
  GOOD_ORDER,
  isHeldBy,
  ROUTED,
  unitsIn,
  type EventOf,
  type GameEvent,
} from '../../src/rules/index.ts';
import type { Ledger } from './ledger.ts';
import { controllers, faces, isAllRound, type Board } from './zones.ts';

/** One attack, followed by its events, and held to 8.1 and 8.3 as written afresh from the rulebook. */
export class Clash {
  private readonly board: Board;
  private readonly ledger: Ledger;
  private readonly declared: EventOf<'attack'>;
  private readonly isFollowUp: boolean;
  private attackers: readonly Unit[];
  /** The units that strike each hex taken in; null until the engagement tests are over. */
  private owed: Map<Hex, Unit[]> | null = null;
  private won: readonly Hex[] = [];

  constructor(board: Board, ledger: Ledger, declared: EventOf<'attack'>) {
    const { kind, units, target, others = [] } = declared;
    this.board = board;
    this.ledger = ledger;
    this.declared = declared;
    this.attackers = units;
    this.isFollowUp = kind !== 'shock' && kind !== 'charge';
    if (this.isFollowUp || board.battle.rules.goodOrderAttacks)
      assert(
        units.every((unit) => board.position.step[unit] === GOOD_ORDER),
        'disordered troops attacked',
      );
    assert.deepEqual(others, ascending([...this.hexesOwed().keys()]), 'the wrong hexes were declared');
    if (this.isFollowUp) return;
    assert(ledger.isFresh(target), 'a unit was attacked twice');
    for (const unit of units)
      assert(
        ledger.charges.has(unit) ? ledger.charges.get(unit) === target : ledger.mayShock(unit, target),
        'a unit attacked a hex that it may not',
      );
  }

  private hexesOwed(): Map<Hex, Unit[]> {
    const { board, ledger, declared } = this;
    const owed = new Map<Hex, Unit[]>();
    if (!board.battle.rules.dutyToAttack || this.isFollowUp) return owed;
    const isSpokenFor = (hex: Hex): boolean =>
      [...ledger.charges.values()].includes(hex) ||
      ledger.boundAgainst(hex).some((unit) => !declared.units.includes(unit));
    for (const unit of this.attackers) {
      const from = board.position.hex[unit];
      if (ledger.charges.has(unit) || isAllRound(board, from)) continue;
      for (const hex of board.battle.grid.within(from, 1)) {
        if (hex !== declared.target && ledger.isFresh(hex) && ledger.mayShock(unit, hex) && !isSpokenFor(hex))
          owed.set(hex, [...(owed.get(hex) ?? []), unit]);
      }
    }
    return owed;
  }

  private unitsOf(hexes: Iterable<Hex>): Unit[] {
    return [...hexes].flatMap((hex) => unitsIn(this.board.position, hex));
  }

  /** Ends the engagement tests, if they are still open. */
  private engage(): Map<Hex, Unit[]> {
    if (this.owed) return this.owed;
    const { ledger, declared } = this;
    this.owed = this.hexesOwed();
    if (this.attackers.length > 0)
      for (const unit of this.unitsOf([declared.target, ...this.owed.keys()])) ledger.wasAttacked.add(unit);
    for (const unit of declared.units) {
      ledger.attacked.add(unit);
      ledger.charges.delete(unit);
    }
    return this.owed;
  }

  see(event: GameEvent): void {
    const without = (units: readonly Unit[]): Unit[] =>
      this.attackers.filter((unit) => !units.includes(unit));
    if (event.type === 'test' && event.kind === 'engagement') {
      if (!event.passed) this.attackers = without(event.units);
      return;
    }
    const owed = this.engage();
    if (event.type === 'droppedOut') this.attackers = without([event.unit]);
    else if (event.type === 'shock') this.seeRoll(event, owed);
    else if (event.type === 'moved' && event.how === 'evade') {
      if (event.from === this.declared.target)
        for (const unit of this.unitsOf(owed.keys())) this.ledger.wasAttacked.delete(unit);
      else assert(event.path.at(-1) !== this.declared.target, 'an evasion into the attack');
      owed.delete(event.from!);
    } else if (event.type === 'moved' && event.how === 'advance' && this.won.length > 0) {
      assert.equal(event.path[0], this.declared.target, 'an advance into another hex than the one named');
      assert.deepEqual(this.unitsOf(this.won), [], 'a beaten defender is still in a hex of the attack');
    }
  }

  private seeRoll(event: EventOf<'shock'>, owed: Map<Hex, Unit[]>): void {
    const { battle, position } = this.board;
    const strikers = new Map<Hex, readonly Unit[]>([[event.target, this.attackers]]);
    for (const hex of ascending([...owed.keys()])) {
      const left = owed.get(hex)!.filter((unit) => this.attackers.includes(unit));
      if (left.length > 0) strikers.set(hex, left);
    }
    const hexes = [...strikers.keys()];
    assert.deepEqual([event.units, [event.target, ...(event.others ?? [])]], [this.attackers, hexes]);
    if (event.result === 'success' || event.result === 'breakthrough') this.won = hexes;

    const strengthOf = (unit: Unit): number =>
      battle.units[unit][position.step[unit] === GOOD_ORDER ? 'goodOrder' : 'disordered'].strength;
    const defence = hexes.flatMap((hex) => {
      const counted = this.defendersIn(hex);
      const isBattery = battle.units[counted[0]].arm === GUNS && position.step[counted[0]] < ROUTED;
      return isBattery ? battle.charts.shock.gunsStrength : counted.map(strengthOf);
    });
    assert(!battle.rules.dutyToAttack || event.support.length === 0, 'support under the duty to attack');
    assert.equal(
      event.defence,
      [...defence, ...event.support.map(strengthOf)].reduce((sum, strength) => sum + strength),
    );

    const given = (...reasons: string[]): number =>
      event.modifiers.find(({ reason }) => reasons.includes(reason))?.value ?? 0;
    const kindest = (value: (hex: Hex, units: readonly Unit[]) => number): number =>
      Math.min(...[...strikers].map(([hex, units]) => value(hex, units)));
    assert.deepEqual(
      {
        facing: given('rear', 'frontAndRear', 'openFlank'),
        square: given('square'),
        terrain: given('terrain'),
      },
      {
        facing: kindest((hex, units) => this.forFacing(hex, units)),
        square: kindest((hex, units) => this.forSquare(hex, units)),
        terrain: kindest((hex) => battle.ground.effects[hex].shock),
      },
    );
  }

  private defendersIn(hex: Hex): Unit[] {
    const { battle, position } = this.board;
    const units = unitsIn(position, hex);
    const standing = units.filter((unit) => position.step[unit] < ROUTED);
    const troops = standing.filter((unit) => battle.units[unit].arm !== GUNS);
    return [troops, standing, units].find(({ length }) => length > 0)!;
  }

  private isSquare(hex: Hex): boolean {
    return this.unitsOf([hex]).some((unit) => this.board.position.square[unit]);
  }

  private forSquare(hex: Hex, strikers: readonly Unit[]): number {
    const { units, charts } = this.board.battle;
    if (!this.isSquare(hex)) return 0;
    return charts.shock[
      strikers.every((unit) => units[unit].arm === CAVALRY) ? 'cavalryOnSquare' : 'othersOnSquare'
    ];
  }

  private forFacing(hex: Hex, strikers: readonly Unit[]): number {
    const { board } = this;
    const { battle, position } = board;
    const defenders = this.defendersIn(hex);
    const inFront = strikers.filter((unit) => faces(board, defenders[0], position.hex[unit]));
    if (inFront.length < strikers.length)
      return battle.charts.shock[inFront.length > 0 ? 'frontAndRear' : 'rear'];

    const has = (units: readonly Unit[], arm: number): boolean =>
      units.some((unit) => battle.units[unit].arm === arm);
    if (isAllRound(board, hex) || battle.ground.terrain[hex] !== 'clear') return 0;
    if (has(defenders, CAVALRY) && has(this.attackers, INFANTRY)) return 0;
    const { side } = battle.units[defenders[0]];
    const isOpen = (flank: Hex): boolean =>
      flank !== NO_HEX &&
      battle.ground.entryCost[INFANTRY][flank] < BARRED &&
      !isHeldBy(position, flank, side) &&
      controllers(board, flank, side).every((unit) => position.hex[unit] === hex);
    const flanks = [1, 4].map(
      (turn) => battle.grid.neighbours[hex * 6 + ((position.facing[defenders[0]] + turn) % 6)],
    );
    return flanks.some(isOpen) ? battle.rules.openFlank : 0;
  }
}

import assert from 'node:assert/strict';
import { CAVALRY, GUNS, POINT, type Hex, type MarkerInfo, type Unit } from '../../src/battle/index.ts';
import { GOOD_ORDER, ROUTED, unitsIn, type GameEvent } from '../../src/rules/index.ts';
import { couldStepInto, faces, type Board } from './zones.ts';

function addAll(set: Set<Unit>, units: readonly Unit[]): void {
  for (const unit of units) set.add(unit);
}

export function distanceToEnemy({ battle, position }: Board, unit: Unit, hex: Hex): number {
  const { side } = battle.units[unit];
  const enemies = position.hex.filter((at, other) => at >= 0 && battle.units[other].side !== side);
  return Math.min(...enemies.map((at) => battle.grid.distance(hex, at)));
}

/** What has been done in one activation, kept from its events alone. It holds them to the marker's profile (2.1.2). */
export class Ledger {
  readonly marker: MarkerInfo;
  readonly fired = new Set<Unit>();
  readonly attacked = new Set<Unit>();
  readonly wasAttacked = new Set<Unit>();
  readonly chosen = new Set<Unit>();
  /** The target of each charge not yet struck. */
  readonly charges = new Map<Unit, Hex>();
  private readonly passed = new Set<Unit>();
  private readonly failed = new Set<Unit>();
  private readonly strikers = new Set<Unit>();
  private readonly board: Board;
  private readonly origins: readonly Hex[];
  /** Null under a formation's or a division's marker. */
  private readonly named: readonly Unit[] | null;
  private readonly ordered: ReadonlySet<Unit>;

  /** `ordered` holds the units shown to be so this turn. */
  constructor(board: Board, marker: MarkerInfo, ordered: ReadonlySet<Unit>) {
    this.board = board;
    this.marker = marker;
    this.ordered = ordered;
    this.origins = [...board.position.hex];
    this.named =
      marker.kind === 'special' ? [...board.battle.units.keys()].filter((unit) => this.isNamed(unit)) : null;
  }

  private isNamed(unit: Unit): boolean {
    const { battle, position } = this.board;
    const { arms, nationalities, formations, distance } = this.marker.profile;
    const { side, arm, nationality, formation } = battle.units[unit];
    return (
      side === this.marker.side &&
      position.hex[unit] >= 0 &&
      position.step[unit] < ROUTED &&
      arms.includes(arm) &&
      (nationalities ?? [nationality]).includes(nationality) &&
      (formations ?? [formation]).includes(formation) &&
      distanceToEnemy(this.board, unit, position.hex[unit]) <= distance
    );
  }

  isOrdered(unit: Unit): boolean {
    return this.ordered.has(unit) || this.passed.has(unit);
  }

  /** In half points (4.1.2). */
  allowanceOf(unit: Unit): number {
    const { battle, position } = this.board;
    const { goodOrder, disordered } = battle.units[unit];
    const { movement } = position.step[unit] === GOOD_ORDER ? goodOrder : disordered;
    const full = this.marker.profile.movement === 'usual' && this.isOrdered(unit) && !this.fired.has(unit);
    return POINT * (full ? movement : Math.ceil(movement * battle.charts.movement.reducedShare));
  }

  /** 8.1: whether a unit's state, place and facing let it shock a hex without a charge. */
  mayShock(unit: Unit, hex: Hex): boolean {
    const { battle, position } = this.board;
    const { arm } = battle.units[unit];
    const wasNear = this.origins[unit] >= 0 && battle.grid.distance(this.origins[unit], hex) === 1;
    if (arm === CAVALRY && battle.rules.cavalryMustCharge && !wasNear) return false;
    if (battle.rules.goodOrderAttacks && position.step[unit] !== GOOD_ORDER) return false;
    if (arm === GUNS || position.square[unit] || !this.marker.profile.shock) return false;
    return faces(this.board, unit, hex) && couldStepInto(this.board, unit, hex);
  }

  /** 8.1: whether a hex holds enemies, none of whom has been attacked. */
  isFresh(hex: Hex): boolean {
    const { battle, position } = this.board;
    const units = unitsIn(position, hex);
    const isFresh = (unit: Unit): boolean =>
      battle.units[unit].side !== this.marker.side && !this.wasAttacked.has(unit);
    return units.length > 0 && units.every(isFresh);
  }

  /** 2.1.2: the units that are bound to shock, and could shock this hex. */
  boundAgainst(hex: Hex): Unit[] {
    if (!this.marker.profile.mustShock || !this.isFresh(hex)) return [];
    const isFree = (unit: Unit): boolean =>
      !this.attacked.has(unit) && !this.failed.has(unit) && !this.charges.has(unit);
    return [...this.chosen].filter((unit) => isFree(unit) && this.mayShock(unit, hex));
  }

  private choose(units: readonly Unit[], strike: boolean): void {
    const { profile } = this.marker;
    assert(!profile.salvo, 'a unit acted under a salvo');
    assert(
      !this.named || units.every((unit) => this.named!.includes(unit)),
      'a unit outside the profile acted',
    );
    addAll(this.chosen, units);
    if (strike) addAll(this.strikers, units);
    assert(this.chosen.size <= profile.units, 'too many units were chosen');
    assert(this.strikers.size <= profile.strikers, 'too many units struck');
  }

  /** A move, a turn on the spot, or a square formed as a move. */
  seeMove(units: readonly Unit[]): void {
    const { movement } = this.marker.profile;
    const isHalted = (unit: Unit): boolean =>
      this.failed.has(unit) || (this.fired.has(unit) && !this.isOrdered(unit));
    assert(movement !== 'none', 'a unit moved under a marker with no movement');
    assert(movement === 'always-reduced' || !units.some(isHalted), 'a halted unit moved');
    this.choose(units, false);
  }

  private seeSalvo(units: readonly Unit[]): void {
    const { position } = this.board;
    const { salvo, units: most } = this.marker.profile;
    assert(salvo && units.length <= most, 'a salvo is not allowed, or names too many');
    const firers = this.named!.filter((unit) => position.step[unit] === GOOD_ORDER);
    for (const unit of units)
      assert(
        firers.some((firer) => faces(this.board, firer, position.hex[unit])),
        'a salvo hit a unit that nobody faces',
      );
  }

  see(event: GameEvent): void {
    const { profile } = this.marker;
    if (event.type === 'test' && event.kind === 'initiative') {
      this.choose(event.units, false);
      addAll(event.passed ? this.passed : this.failed, event.units);
    } else if (event.type === 'test' && event.kind === 'salvo') {
      assert.equal(event.total, event.roll + profile.modifier);
    } else if (event.type === 'fire' && event.kind === 'fire') {
      assert(profile.fire, 'a battery fired under a marker with no fire');
      this.choose([event.unit], true);
      this.fired.add(event.unit);
    } else if (event.type === 'charge') {
      assert(profile.charge, 'cavalry charged under a marker with no charges');
      assert(!event.units.some((unit) => this.failed.has(unit)), 'cavalry charged after a failed test');
      this.choose(event.units, true);
      for (const unit of event.units) this.charges.set(unit, event.target);
    } else if (event.type === 'chargeLapsed') {
      this.charges.delete(event.unit);
      this.strikers.delete(event.unit);
    } else if (event.type === 'attack' && (event.kind === 'shock' || event.kind === 'charge')) {
      const isSpent = (unit: Unit): boolean => this.failed.has(unit) || this.attacked.has(unit);
      assert(!event.units.some(isSpent), 'a unit attacked twice, or after a failed test');
      this.choose(event.units, true);
    } else if (event.type === 'attack' && event.kind === 'breakthrough') {
      assert(profile.shock, 'a breakthrough under a marker with no shocks');
    } else if (event.type === 'salvo') this.seeSalvo(event.units);
  }

  close(): void {
    const { battle, position } = this.board;
    assert.equal(this.charges.size, 0, 'a charge was neither struck nor lapsed');
    for (const hex of [...this.chosen].map((unit) => position.hex[unit]).filter((at) => at >= 0))
      for (const near of battle.grid.within(hex, 1))
        assert.deepEqual(this.boundAgainst(near), [], 'a unit that had to shock did not');
  }
}

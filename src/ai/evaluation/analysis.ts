import { GUNS, NO_HEX, type BySide, type Hex, type Unit } from '../../battle/index.ts';
import { chanceAtMost, ratingsOf, ROUTED, type Defenders, type Situation } from '../../rules/index.ts';
import { keyPointOf } from '../judgement/key-point.ts';
import { bodiesOf, type Body } from './bodies.ts';
import { Influence } from './influence.ts';
import { tabulateOdds, indexOfModifier, stepShareOf, type OddsByModifier } from './odds.ts';
import { Schedule } from './schedule.ts';

/** What the evaluation has worked out about a position, shared by the functions that encode the networks' inputs. */
export class Analysis {
  readonly bodies: readonly Body[];
  /** By side: the indices of its bodies in `bodies`. */
  readonly bodiesOf: BySide<number[]> = [[], []];
  readonly unitsOf: BySide<Unit[]> = [[], []];
  readonly keyPoint: Hex;
  readonly odds: OddsByModifier;
  /** By unit: 1 for five points of ordinary line troops. */
  readonly powers: readonly number[];
  readonly schedule: Schedule;
  readonly influence: Influence;
  /** By body, then enemy unit: the body's threat to that unit's hex. */
  readonly threats: Int32Array;
  /** By body: the chance that it carries out a threat, given its orders. */
  readonly attackChances: Float64Array;
  /** By unit on the map: its stack as it would defend. */
  readonly defences: [Defenders & { from: number }][] = [];
  /** By unit: a bit for each direction that it could safely recoil in. */
  readonly exits: Uint8Array;
  /** By unit: the share of it lost to an enemy's success, and to his breakthrough. */
  readonly light: Float64Array;
  readonly heavy: Float64Array;
  /** By side, then objective: how many moves off its nearest unit is, and its nearest cavalry. */
  readonly movesAway: BySide<Float64Array>;
  readonly cavalryMovesAway: BySide<Float64Array>;
  /**
   * By unit: its expected loss to the worst threat; the chance that it is driven back before it can move; and at all.
   */
  readonly risk: Float64Array;
  readonly pushedSoon: Float64Array;
  readonly pushed: Float64Array;
  /** By unit: roughly, the chance that it is soon driven back by a shock on its flank or rear. */
  readonly outflanked: Float64Array;

  constructor(s: Situation) {
    const { units } = s.battle;
    const byUnit = (): Float64Array => new Float64Array(units.length);
    this.bodies = bodiesOf(s);
    this.bodies.forEach(({ side }, body) => this.bodiesOf[side].push(body));
    for (const unit of s.scenario.formationUnits.flat()) this.unitsOf[units[unit].side].push(unit);
    this.keyPoint = keyPointOf(s);
    this.odds = tabulateOdds(s.battle.charts);
    this.powers = units.map(({ goodOrder }) => Math.min(4, (goodOrder.strength * goodOrder.cohesion) / 25));
    this.schedule = new Schedule(s);
    this.influence = new Influence(s);
    this.threats = new Int32Array(this.bodies.length * units.length);
    this.attackChances = new Float64Array(this.bodies.length);
    const byObjective = (): Float64Array => new Float64Array(s.scenario.objectives.length);
    this.movesAway = [byObjective(), byObjective()];
    this.cavalryMovesAway = [byObjective(), byObjective()];
    this.exits = new Uint8Array(units.length);
    [this.light, this.heavy, this.risk, this.pushedSoon, this.pushed, this.outflanked] = Array.from(
      { length: 6 },
      byUnit,
    );
  }

  /** 8.3, 10.3: guns alone are overrun, and a stack with no safe recoil loses a step more. */
  setStakes(s: Situation, unit: Unit, isEscorted: boolean): void {
    const step = s.position.step[unit];
    if (s.battle.units[unit].arm === GUNS && !isEscorted) {
      this.light[unit] = this.heavy[unit] = stepShareOf(step) + stepShareOf(step + 1) + stepShareOf(step + 2);
      return;
    }
    const fails = step === ROUTED ? 0.1 : 1 - chanceAtMost(ratingsOf(s, unit).cohesion);
    const isTrapped = this.exits[unit] === 0;
    this.light[unit] = isTrapped
      ? stepShareOf(step) + fails * stepShareOf(step + 1)
      : fails * stepShareOf(step);
    this.heavy[unit] = stepShareOf(step) + (isTrapped ? stepShareOf(step + 1) : 0);
  }

  /** The share of a unit that a shock on it takes, on average. */
  riskOf(unit: Unit, modifier: number): number {
    const { wins, breaks } = this.odds;
    const index = indexOfModifier(modifier);
    return (wins[index] - breaks[index]) * this.light[unit] + breaks[index] * this.heavy[unit];
  }

  /** What a shock on this unit alone gains its attackers, with the points for an elimination as 1. */
  gainOn(unit: Unit, modifier: number): number {
    return (
      this.riskOf(unit, modifier) * (1 + this.powers[unit]) -
      3 * this.odds.attackersRisks[indexOfModifier(modifier)]
    );
  }

  fromKeyPoint({ battle }: Situation, hex: Hex): number {
    return this.keyPoint === NO_HEX ? 0 : Math.min(20, battle.grid.distance(hex, this.keyPoint)) / 10;
  }
}

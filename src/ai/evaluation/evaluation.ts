import { enemyOf, FRENCH, GUNS, NO_HEX, SIDES, type Side, type Unit } from '../../battle/index.ts';
import { ELIMINATED, GONE, pointsOf, type Situation } from '../../rules/index.ts';
import { Accumulator } from './accumulator.ts';
import { Analysis } from './analysis.ts';
import { foreseeAttacks, encodeActivation, type ForeseenAttack } from './attacks.ts';
import { Body } from './bodies.ts';
import { attackChanceOf, encodeBody, encodeBestAttacks } from './body-inputs.ts';
import { Changes, INFLUENCE, REACH, SIGHT, STATE, SURROUNDINGS, THREATS } from './changes.ts';
import { DOUBT, UNIT } from './inputs.ts';
import type { Networks } from './networks.ts';
import { noteDistances, encodeObjective } from './objective-inputs.ts';
import { ReachFinder } from './reach.ts';
import type { Stage } from './schedule.ts';
import { encodeSide } from './side-inputs.ts';
import { ThreatFinder } from './threats.ts';
import {
  encodeCounter,
  encodeInfluence,
  encodeNeighbours,
  encodeOrders,
  encodeShot,
  encodeThreats,
  specialsLeft,
} from './unit-inputs.ts';

/**
 * The expected final margin of a position: the score so far, plus what three small networks, learned by self-play,
 * expect of each unit, each body of troops and each objective. `inputs.ts` lists their features.
 *
 * It is updated incrementally from the last position evaluated, but its answer never depends on that position.
 */
export class Evaluation {
  readonly analysis: Analysis;
  readonly accumulators: { readonly [Name in keyof Networks]: Accumulator };
  /** The attacks foreseen in the position last evaluated. */
  attacks: readonly ForeseenAttack[] = [];
  private readonly changes: Changes;
  private readonly reachFinder: ReachFinder;
  private readonly threatFinder: ThreatFinder;
  /**
   * By hex: equal to `lastStamp` if it lies beside the reach of the body last stamped. A new stamp spares clearing
   * it.
   */
  private readonly stamps: Float64Array;
  private lastStamp = 0;
  private specials: ReturnType<typeof specialsLeft> = [];
  private concerned: readonly Unit[] = [];
  private lead = 0;

  /** It then serves for any position of the same battle and scenario. */
  constructor(s: Situation, networks: Networks) {
    const analysis = (this.analysis = new Analysis(s));
    const bodyPowers = analysis.bodies.map(({ units }) =>
      Math.max(...units.map((unit) => analysis.powers[unit])),
    );
    this.accumulators = {
      unit: new Accumulator(networks.unit, analysis.powers),
      body: new Accumulator(networks.body, bodyPowers),
      objective: new Accumulator(
        networks.objective,
        s.scenario.objectives.map(() => 0),
      ),
      doubt: new Accumulator(networks.doubt, [0]),
    };
    this.changes = new Changes(s, analysis);
    this.reachFinder = new ReachFinder(s);
    this.threatFinder = new ThreatFinder(s);
    this.stamps = new Float64Array(s.battle.grid.size);
  }

  /** The side's points less the enemy's at the end, from what that side knows. */
  margin(s: Situation, side: Side, stage: Stage): number {
    const margin = this.frenchMargin(s, side, stage);
    return side === FRENCH ? margin : -margin;
  }

  /** In the position last given: about how many of a side's units could soon be beaten from the flank or rear. */
  openFlanks({ position }: Situation, side: Side): number {
    const { unitsOf, outflanked } = this.analysis;
    let count = 0;
    for (const unit of unitsOf[side]) if (position.hex[unit] >= 0) count += outflanked[unit];
    return count;
  }

  /** The same for the French, from what `viewer` knows; with null, from what is public. */
  frenchMargin(s: Situation, viewer: Side | null, stage: Stage): number {
    const { changes, analysis } = this;
    const { unit, body, objective } = this.accumulators;
    changes.note(s, viewer, stage);
    if (changes.isNewMoment) {
      analysis.schedule.read(s, viewer, stage);
      this.specials = specialsLeft(s, analysis);
    }
    if (changes.isNewScore) this.encodeScore(s);
    this.updateReaches(s);
    for (const side of SIDES) this.encodeCounters(s, side);
    for (const side of SIDES) this.imagineAttacks(s, side);
    for (const side of SIDES) this.encodeExposure(s, side);
    this.encodeBodies(s);
    this.encodeActivation(s, stage);
    for (let row = 0; row < objective.rows; row++) encodeObjective(objective, s, analysis, row, this.attacks);
    return this.lead + unit.total() + body.total() + objective.total();
  }

  /**
   * The uncertainty of the margin just computed, from a fourth network: the scale of a logistic distribution, in
   * points.
   */
  doubt(s: Situation, frenchMargin: number): number {
    const { doubt, objective } = this.accumulators;
    const { analysis } = this;
    const scale = Math.max(1, s.scenario.data.victory.eliminated);
    const troops = Math.min(
      ...analysis.unitsOf.map((units) => units.filter((unit) => s.position.hex[unit] !== GONE).length),
    );
    const risks = analysis.risk.reduce((sum, risk, unit) => sum + (s.position.hex[unit] >= 0 ? risk : 0), 0);
    const swings = objective.stakes.reduce((sum, swing, row) => {
      const lost = Math.min(0.99, Math.max(0.01, -objective.outputOf(row)));
      return sum + swing ** 2 * lost * (1 - lost);
    }, 0);
    doubt.setStake(0, FRENCH, 1);
    doubt.set(0, DOUBT.troops, Math.log((1 + troops) / 25));
    doubt.set(0, DOUBT.risks, Math.sqrt(risks) / 2);
    doubt.set(0, DOUBT.attacks, Math.sqrt(this.attacks.length) / 2);
    doubt.set(0, DOUBT.objectives, Math.sqrt(swings) / (2 * scale));
    doubt.set(0, DOUBT.expected, Math.abs(frenchMargin - this.lead) / (5 * scale));
    return scale * Math.exp(doubt.total());
  }

  /** By hex: 1 where any of these troops, or their comrades, could move to. */
  reachOf(s: Situation, troops: readonly Unit[]): Uint8Array {
    const reach = new Uint8Array(s.battle.grid.size);
    for (const { units } of this.analysis.bodies) {
      if (!units.some((unit) => troops.includes(unit))) continue;
      const body = new Body(s, units);
      this.reachFinder.findReach(s, body);
      for (const hex of body.reached) reach[hex] = 1;
    }
    return reach;
  }

  private encodeScore(s: Situation): void {
    const [french, allied] = pointsOf(s);
    this.lead = french - allied;
    for (const side of SIDES) encodeSide(Object.values(this.accumulators), s, this.analysis, side);
  }

  private updateReaches(s: Situation): void {
    const { analysis, changes } = this;
    const stale = changes.bodies;
    for (let row = 0; row < stale.length; row++) {
      if (stale[row] & REACH) this.reachFinder.findReach(s, analysis.bodies[row], analysis.influence);
      if (!changes.isNewMoment && !(stale[row] & STATE)) continue;
      stale[row] |= STATE | THREATS;
      analysis.attackChances[row] = attackChanceOf(s, analysis, analysis.bodies[row]);
    }
  }

  private encodeCounters(s: Situation, side: Side): void {
    const { analysis, changes } = this;
    const accumulator = this.accumulators.unit;
    const { hex, step } = s.position;
    if (changes.isNewMoment || changes.shifted & (1 << side)) noteDistances(s, analysis, side);
    for (const unit of analysis.unitsOf[side]) {
      const stale = changes.units[unit];
      if (stale & STATE) {
        accumulator.setStake(unit, side, step[unit] === ELIMINATED ? 0 : s.scenario.data.victory.eliminated);
        encodeCounter(accumulator, s, analysis, unit);
      }
      if (changes.isNewMoment || stale & STATE) encodeOrders(accumulator, s, analysis, unit, this.specials);
      if (hex[unit] >= 0 && stale & SURROUNDINGS) encodeNeighbours(accumulator, s, analysis, unit);
    }
  }

  /** Brings the enemy's threats to a side's units up to date. */
  private imagineAttacks(s: Situation, side: Side): void {
    const { threatFinder, stamps } = this;
    const { units: staleUnits, bodies: staleBodies } = this.changes;
    const { threats, bodies, bodiesOf, unitsOf, defences } = this.analysis;
    const { hex } = s.position;
    const touched = unitsOf[side].filter((unit) => staleUnits[unit] & SURROUNDINGS);
    for (const row of bodiesOf[enemyOf(side)]) {
      const body = bodies[row];
      const isStale = (staleBodies[row] & (REACH | SIGHT)) !== 0;
      const hasNewOrders = (staleBodies[row] & STATE) !== 0;
      if (isStale) this.stampBesideReach(s, body);
      for (const unit of isStale || hasNewOrders ? unitsOf[side] : touched) {
        const isTouched = (staleUnits[unit] & SURROUNDINGS) !== 0;
        const at = row * staleUnits.length + unit;
        const before = threats[at];
        const isOut = hex[unit] < 0 || body.fit === 0 || (isStale && stamps[hex[unit]] !== this.lastStamp);
        if (isStale || isTouched) threats[at] = isOut ? 0 : threatFinder.threat(s, body, defences[unit]);
        if (threats[at] === before && (before === 0 || !(isTouched || hasNewOrders))) continue;
        staleUnits[unit] |= THREATS;
        staleBodies[row] |= THREATS;
      }
    }
  }

  /** Stamps the hexes beside a body's reach. It can threaten no unit elsewhere. */
  private stampBesideReach({ battle: { grid } }: Situation, { reached, side }: Body): void {
    const stamp = ++this.lastStamp;
    for (const hex of reached) {
      if (!this.analysis.influence.mayBeWithin(enemyOf(side), hex, 1)) continue;
      for (let step = hex * 6; step < hex * 6 + 6; step++)
        if (grid.neighbours[step] !== NO_HEX) this.stamps[grid.neighbours[step]] = stamp;
    }
  }

  /** Encodes the inputs that depend on the enemy: the balance nearby, the threats, and a battery's targets. */
  private encodeExposure(s: Situation, side: Side): void {
    const { analysis, changes } = this;
    const accumulator = this.accumulators.unit;
    for (const unit of analysis.unitsOf[side]) {
      const stale = changes.units[unit];
      changes.units[unit] = 0;
      if (s.position.hex[unit] < 0) continue;
      if (stale & INFLUENCE) encodeInfluence(accumulator, s, analysis, unit);
      if (changes.isNewMoment || stale & (SURROUNDINGS | THREATS))
        encodeThreats(accumulator, s, analysis, unit);
      if (stale & SIGHT && s.battle.units[unit].arm === GUNS) encodeShot(accumulator, s, analysis, unit);
    }
  }

  private encodeBodies(s: Situation): void {
    const { unit, body } = this.accumulators;
    const stale = this.changes.bodies;
    for (let row = 0; row < stale.length; row++) {
      if (stale[row] & STATE) encodeBody(body, unit, s, this.analysis, row);
      if (stale[row] & THREATS) encodeBestAttacks(body, s, this.analysis, row);
      stale[row] = 0;
    }
  }

  private encodeActivation(s: Situation, stage: Stage): void {
    const { unit: accumulator } = this.accumulators;
    const isLeft = stage !== 'toMove' && s.play.activation !== null;
    for (const unit of this.concerned) accumulator.clear(unit, UNIT.rallies);
    this.attacks = isLeft && stage === 'toAttack' ? foreseeAttacks(s, this.analysis) : [];
    this.concerned = isLeft ? encodeActivation(accumulator, s, this.analysis, this.attacks) : [];
  }
}

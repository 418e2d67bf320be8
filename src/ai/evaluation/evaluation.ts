import { enemyOf, FRENCH, GUNS, NO_HEX, SIDES, type Side, type Unit } from '../../battle/index.ts';
import { ELIMINATED, GONE, pointsOf, type Situation } from '../../rules/index.ts';
import { foreseeAttacks, putActivation, type Foreseen } from './attacks.ts';
import { Batch } from './batch.ts';
import { Body } from './bodies.ts';
import { keennessOf, putBody, putChances } from './body-inputs.ts';
import { Changes, INFLUENCE, REACH, SIGHT, STATE, SURROUNDINGS, THREATS } from './changes.ts';
import { DOUBT, UNIT } from './inputs.ts';
import type { Networks } from './networks.ts';
import { noteDistances, putObjective } from './objective-inputs.ts';
import { Scout } from './reach.ts';
import { Reckoning } from './reckoning.ts';
import { putSide } from './side-inputs.ts';
import type { Stage } from './tempo.ts';
import { ThreatFinder } from './threats.ts';
import {
  putCounter,
  putInfluence,
  putNeighbours,
  putOrders,
  putShot,
  putThreats,
  specialsLeft,
} from './unit-inputs.ts';

/**
 * The expected margin of a position, learned by self-play: the score so far, and what the networks expect of each
 * unit, each body of troops and each objective. It works out again only what differs from the position last given,
 * and its answer never depends on that one.
 */
export class Evaluation {
  readonly field: Reckoning;
  readonly sheets: { readonly [Name in keyof Networks]: Batch };
  /** The attacks foreseen in the position last evaluated. */
  attacks: readonly Foreseen[] = [];
  private readonly changes: Changes;
  private readonly scout: Scout;
  private readonly threatFinder: ThreatFinder;
  /** By hex: the last count of `sightings` at which it lay beside a body's reach. */
  private readonly sighted: Float64Array;
  private sightings = 0;
  private specials: ReturnType<typeof specialsLeft> = [];
  private concerned: readonly Unit[] = [];
  private lead = 0;

  /** For any position of this one's battle and scenario. */
  constructor(s: Situation, networks: Networks) {
    const field = (this.field = new Reckoning(s));
    const bodyPowers = field.bodies.map(({ units }) => Math.max(...units.map((unit) => field.powers[unit])));
    this.sheets = {
      unit: new Batch(networks.unit, field.powers),
      body: new Batch(networks.body, bodyPowers),
      objective: new Batch(
        networks.objective,
        s.scenario.objectives.map(() => 0),
      ),
      doubt: new Batch(networks.doubt, [0]),
    };
    this.changes = new Changes(s, field);
    this.scout = new Scout(s);
    this.threatFinder = new ThreatFinder(s);
    this.sighted = new Float64Array(s.battle.grid.size);
  }

  /** The side's points less the enemy's at the end, from what that side knows. */
  margin(s: Situation, side: Side, stage: Stage): number {
    const margin = this.frenchMargin(s, side, stage);
    return side === FRENCH ? margin : -margin;
  }

  /** In the position last given: about how many of a side's units could soon be beaten from the flank or rear. */
  openFlanks({ position }: Situation, side: Side): number {
    const { unitsOf, turned } = this.field;
    let count = 0;
    for (const unit of unitsOf[side]) if (position.hex[unit] >= 0) count += turned[unit];
    return count;
  }

  /** With a null viewer, from what is public. */
  frenchMargin(s: Situation, viewer: Side | null, stage: Stage): number {
    const { changes, field } = this;
    const { unit, body, objective } = this.sheets;
    changes.note(s, viewer, stage);
    if (changes.isNewMoment) {
      field.tempo.read(s, viewer, stage);
      this.specials = specialsLeft(s, field);
    }
    if (changes.isNewScore) this.putScore(s);
    this.surveyBodies(s);
    for (const side of SIDES) this.putCounters(s, side);
    for (const side of SIDES) this.imagineAttacks(s, side);
    for (const side of SIDES) this.putProspects(s, side);
    this.putBodies(s);
    this.putActivation(s, stage);
    for (let row = 0; row < objective.rows; row++) putObjective(objective, s, field, row, this.attacks);
    return this.lead + unit.total() + body.total() + objective.total();
  }

  /** How widely the margin may fall about the one last given: the scale of a logistic law, in points. */
  doubt(s: Situation, frenchMargin: number): number {
    const { doubt, objective } = this.sheets;
    const { field } = this;
    const scale = Math.max(1, s.scenario.data.victory.eliminated);
    const troops = Math.min(
      ...field.unitsOf.map((units) => units.filter((unit) => s.position.hex[unit] !== GONE).length),
    );
    const risks = field.risk.reduce((sum, risk, unit) => sum + (s.position.hex[unit] >= 0 ? risk : 0), 0);
    const swings = objective.stakes.reduce((sum, swing, row) => {
      const lost = Math.min(0.99, Math.max(0.01, -objective.outputOf(row)));
      return sum + swing ** 2 * lost * (1 - lost);
    }, 0);
    doubt.stake(0, FRENCH, 1);
    doubt.put(0, DOUBT.troops, Math.log((1 + troops) / 25));
    doubt.put(0, DOUBT.risks, Math.sqrt(risks) / 2);
    doubt.put(0, DOUBT.attacks, Math.sqrt(this.attacks.length) / 2);
    doubt.put(0, DOUBT.objectives, Math.sqrt(swings) / (2 * scale));
    doubt.put(0, DOUBT.expected, Math.abs(frenchMargin - this.lead) / (5 * scale));
    return scale * Math.exp(doubt.total());
  }

  /** By hex: 1 where any of these troops, or their comrades, could move to. */
  reachOf(s: Situation, troops: readonly Unit[]): Uint8Array {
    const reach = new Uint8Array(s.battle.grid.size);
    for (const { units } of this.field.bodies) {
      if (!units.some((unit) => troops.includes(unit))) continue;
      const body = new Body(s, units);
      this.scout.survey(s, body);
      for (const hex of body.reached) reach[hex] = 1;
    }
    return reach;
  }

  private putScore(s: Situation): void {
    const [french, allied] = pointsOf(s);
    this.lead = french - allied;
    for (const side of SIDES) putSide(Object.values(this.sheets), s, this.field, side);
  }

  private surveyBodies(s: Situation): void {
    const { field, changes } = this;
    const stale = changes.bodies;
    for (let row = 0; row < stale.length; row++) {
      if (stale[row] & REACH) this.scout.survey(s, field.bodies[row], field.influence);
      if (!changes.isNewMoment && !(stale[row] & STATE)) continue;
      stale[row] |= STATE | THREATS;
      field.keenness[row] = keennessOf(s, field, field.bodies[row]);
    }
  }

  private putCounters(s: Situation, side: Side): void {
    const { field, changes } = this;
    const sheet = this.sheets.unit;
    const { hex, step } = s.position;
    if (changes.isNewMoment || changes.shifted & (1 << side)) noteDistances(s, field, side);
    for (const unit of field.unitsOf[side]) {
      const stale = changes.units[unit];
      if (stale & STATE) {
        sheet.stake(unit, side, step[unit] === ELIMINATED ? 0 : s.scenario.data.victory.eliminated);
        putCounter(sheet, s, field, unit);
      }
      if (changes.isNewMoment || stale & STATE) putOrders(sheet, s, field, unit, this.specials);
      if (hex[unit] >= 0 && stale & SURROUNDINGS) putNeighbours(sheet, s, field, unit);
    }
  }

  /** Brings the enemy's threats to a side's units up to date. */
  private imagineAttacks(s: Situation, side: Side): void {
    const { threatFinder, sighted } = this;
    const { units: staleUnits, bodies: staleBodies } = this.changes;
    const { threats, bodies, bodiesOf, unitsOf, defences } = this.field;
    const { hex } = s.position;
    const touched = unitsOf[side].filter((unit) => staleUnits[unit] & SURROUNDINGS);
    for (const row of bodiesOf[enemyOf(side)]) {
      const body = bodies[row];
      const isStale = (staleBodies[row] & (REACH | SIGHT)) !== 0;
      const hasNewOrders = (staleBodies[row] & STATE) !== 0;
      if (isStale) this.sight(s, body);
      for (const unit of isStale || hasNewOrders ? unitsOf[side] : touched) {
        const isTouched = (staleUnits[unit] & SURROUNDINGS) !== 0;
        const at = row * staleUnits.length + unit;
        const before = threats[at];
        const isOut = hex[unit] < 0 || body.fit === 0 || (isStale && sighted[hex[unit]] !== this.sightings);
        if (isStale || isTouched) threats[at] = isOut ? 0 : threatFinder.threat(s, body, defences[unit]);
        if (threats[at] === before && (before === 0 || !(isTouched || hasNewOrders))) continue;
        staleUnits[unit] |= THREATS;
        staleBodies[row] |= THREATS;
      }
    }
  }

  /** Marks the hexes beside a body's reach, which spares asking about the others. */
  private sight({ battle: { grid } }: Situation, { reached, side }: Body): void {
    const sighting = ++this.sightings;
    for (const hex of reached) {
      if (!this.field.influence.mayBeWithin(enemyOf(side), hex, 1)) continue;
      for (let step = hex * 6; step < hex * 6 + 6; step++)
        if (grid.neighbours[step] !== NO_HEX) this.sighted[grid.neighbours[step]] = sighting;
    }
  }

  private putProspects(s: Situation, side: Side): void {
    const { field, changes } = this;
    const sheet = this.sheets.unit;
    for (const unit of field.unitsOf[side]) {
      const stale = changes.units[unit];
      changes.units[unit] = 0;
      if (s.position.hex[unit] < 0) continue;
      if (stale & INFLUENCE) putInfluence(sheet, s, field, unit);
      if (changes.isNewMoment || stale & (SURROUNDINGS | THREATS)) putThreats(sheet, s, field, unit);
      if (stale & SIGHT && s.battle.units[unit].arm === GUNS) putShot(sheet, s, field, unit);
    }
  }

  private putBodies(s: Situation): void {
    const { unit, body } = this.sheets;
    const stale = this.changes.bodies;
    for (let row = 0; row < stale.length; row++) {
      if (stale[row] & STATE) putBody(body, unit, s, this.field, row);
      if (stale[row] & THREATS) putChances(body, s, this.field, row);
      stale[row] = 0;
    }
  }

  private putActivation(s: Situation, stage: Stage): void {
    const { unit: sheet } = this.sheets;
    const isLeft = stage !== 'toMove' && s.play.activation !== null;
    for (const unit of this.concerned) sheet.clear(unit, UNIT.rallies);
    this.attacks = isLeft && stage === 'toAttack' ? foreseeAttacks(s, this.field) : [];
    this.concerned = isLeft ? putActivation(sheet, s, this.field, this.attacks) : [];
  }
}

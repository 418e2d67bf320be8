import { CAVALRY, GUNS, type Hex, type Unit } from '../../battle/index.ts';
import {
  chanceToPass,
  GOOD_ORDER,
  hasSight,
  inGoodOrder,
  isHeld,
  isTroops,
  mayRally,
  neighboursOf,
  rallyTest,
  unitsIn,
  whyUnfit,
  hasEnemyWithin,
  type Situation,
} from '../../rules/index.ts';
import { hasChargeOn } from '../judgement/charges.ts';
import { defenceOf, type Defence } from '../judgement/threats.ts';
import { lossAt, prizeOf, swingOf } from '../judgement/worth.ts';
import { WEIGHTS } from '../weights.ts';
import type { FactsWithThreats } from './activation-facts.ts';

/** Weighs the hexes that one unit could move to. */
export class HexJudge {
  private readonly s: Situation;
  private readonly facts: FactsWithThreats;
  readonly unit: Unit;
  private readonly caution: number;
  private readonly alone: Defence;
  private readonly comrades: readonly Unit[];

  constructor(s: Situation, facts: FactsWithThreats, unit: Unit) {
    this.s = s;
    this.facts = facts;
    this.unit = unit;
    this.caution = Math.max(
      facts.approach.missionOf(unit).caution,
      whyUnfit(s, unit) ? WEIGHTS.helplessCaution : 0,
    );
    this.alone = defenceOf(s, [unit], 0);
    this.comrades = s.play.activation!.units.filter((other) => other !== unit && s.position.hex[other] >= 0);
  }

  /** The part of a hex's worth that is cheap to compute: progress toward the goal. */
  progress(hex: Hex): number {
    return this.facts.approach.progress(this.unit, hex);
  }

  /** The worth of a hex for its place and ground, whatever the enemy might do about it. */
  siting(hex: Hex): number {
    const { s, unit } = this;
    let worth = this.progress(hex) - WEIGHTS.cover * s.battle.ground.effects[hex].shock;
    const { grid, charts, units } = s.battle;
    if (
      this.comrades.some((other) => grid.distance(hex, s.position.hex[other]) <= charts.command.groupDistance)
    )
      worth += WEIGHTS.company;
    // Next to the enemy it could not rally.
    if (!inGoodOrder(s, unit) && hasEnemyWithin(s, hex, units[unit].side, 1)) worth -= WEIGHTS.respite;
    if (units[unit].arm === CAVALRY && this.isPoised(hex)) worth += WEIGHTS.poise;
    if (units[unit].arm !== GUNS) return worth;
    return (
      worth +
      (this.commands(hex) ? WEIGHTS.fieldOfFire : 0) -
      (this.lacksEscort(hex) ? WEIGHTS.unescorted : 0)
    );
  }

  /** The worth of being in a hex, attacks aside. */
  worthAt(hex: Hex): number {
    const { s, unit } = this;
    const { side, threats } = this.facts;
    const mates = isHeld(s.position, hex) ? unitsIn(s.position, hex).filter((other) => other !== unit) : [];
    const swing = swingOf(s, hex);
    let worth = this.siting(hex) + prizeOf(s, hex, side);

    if (mates.length === 0 && swing === 0) worth -= this.caution * threats.danger(s, hex, this.alone);
    else {
      // An empty objective falls to whoever can reach it.
      const without =
        mates.length > 0 ? threats.danger(s, hex, defenceOf(s, mates, swing)) : this.exposure(hex, swing);
      const guards = swing > 0 || isTroops(s, unit) !== mates.some((other) => isTroops(s, other));
      const caution = guards ? Math.max(WEIGHTS.garrison, this.caution) : this.caution;
      worth += caution * (without - threats.danger(s, hex, defenceOf(s, [unit, ...mates], swing)));
      worth -= this.crowding(hex);
    }
    return worth;
  }

  /** What it costs to share a hex with other troops. */
  crowding(hex: Hex): number {
    const { s, unit } = this;
    const shared = unitsIn(s.position, hex).some((other) => other !== unit && isTroops(s, other));
    return shared && isTroops(s, unit) ? WEIGHTS.crowding : 0;
  }

  /** What a square in the unit's hex would save, less the zone of control and the attack that it gives up. */
  inSquare(): number {
    const { s } = this;
    const { threats } = this.facts;
    const hex = s.position.hex[this.unit];
    if (!threats.isOpenToCharge(s, hex)) return 0;
    const [inLine, inSquare] = [false, true].map((square) =>
      threats.danger(s, hex, defenceOf(s, unitsIn(s.position, hex), swingOf(s, hex), square)),
    );
    return Math.max(0, WEIGHTS.squareCaution * (inLine - inSquare) - WEIGHTS.squareCost);
  }

  /** The worth of the chance to rally, which a unit has only if it neither moves nor turns. */
  rest(): number {
    const { s, unit } = this;
    if (!mayRally(s, unit)) return 0;
    return (
      WEIGHTS.rest *
      chanceToPass(rallyTest(s, unit)) *
      (lossAt(s, unit, s.position.step[unit]) - lossAt(s, unit, GOOD_ORDER))
    );
  }

  /** What an objective risks if it is left empty. */
  private exposure(hex: Hex, swing: number): number {
    const { s } = this;
    const { threats } = this.facts;
    if (prizeOf(s, hex, this.facts.side) > 0) return swing;
    return neighboursOf(s.battle, hex).some((neighbour) => threats.canReach(neighbour))
      ? 2 * swing
      : WEIGHTS.unguarded * swing;
  }

  /** Whether cavalry here would have an enemy within a charge. */
  private isPoised(hex: Hex): boolean {
    const { s, unit } = this;
    return this.facts.threats.units.some((foe) => hasChargeOn(s, unit, hex, s.position.hex[foe]));
  }

  private lacksEscort(hex: Hex): boolean {
    const { s } = this;
    if (this.facts.threats.distanceFrom(s, hex) > 5) return false;
    return !unitsIn(s.position, hex).some((unit) => isTroops(s, unit));
  }

  /** Whether guns here would have a line of sight to enemy troops, at an effective range. */
  private commands(hex: Hex): boolean {
    const { s } = this;
    const range = Math.min(4, s.battle.units[this.unit].range);
    return this.facts.threats.units.some((foe) => {
      const target = s.position.hex[foe];
      return s.battle.grid.distance(hex, target) <= range && hasSight(s, hex, target);
    });
  }
}

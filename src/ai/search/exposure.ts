import {
  BARRED,
  CAVALRY,
  INFANTRY,
  NO_HEX,
  type Hex,
  type Marker,
  type Side,
  type Unit,
} from '../../battle/index.ts';
import {
  countOf,
  frontOf,
  fullReach,
  hasSquare,
  isHeld,
  isHeldBy,
  isStanding,
  isTroops,
  ratingsOf,
  ratioModifier,
  unitsIn,
  type Situation,
} from '../../rules/index.ts';
import { attackersStakes, defenceOf } from '../judgement/threats.ts';
import { defendersStakes, expectedGain, swingOf, turnsLeft } from '../judgement/worth.ts';
import { WEIGHTS } from '../weights.ts';

/** An enemy formation that could strike. */
interface Menace {
  /** A bit for each of its units among the foes. */
  readonly foes: number;
  /** That it is activated before the position can be mended. */
  readonly chance: number;
  readonly gains: number[];
}

function markersLeft({ battle, play }: Situation, formation: Marker): number {
  const { division } = battle.formations[formation];
  const played = countOf(play.played, formation) + (division === null ? 0 : countOf(play.played, division));
  return Math.max(0, play.due[formation] - played);
}

/** The chance that an enemy formation moves before the units now activated do again, by the markers left. */
function chanceToActFirst(s: Situation, formation: Marker): number {
  const theirs = markersLeft(s, formation);
  const [unit] = s.play.activation?.units ?? [];
  const ours = unit === undefined ? 1 : markersLeft(s, s.battle.units[unit].formation);
  if (theirs > 0) return 0.25 + (0.75 * theirs) / (theirs + ours);
  return turnsLeft(s) === 0 ? 0 : ours > 0 ? 0.25 : 0.55;
}

/** What the enemy could expect to gain against a side as it stands, by where each foe can truly get to. */
export class Exposure {
  private readonly side: Side;
  private readonly foes: readonly Unit[];
  private readonly menaces: Menace[];
  private readonly cavalry: number;
  private readonly reach: Int32Array;

  /** At most 30 foes. */
  constructor(s: Situation, side: Side, foes: readonly Unit[]) {
    const { units, grid } = s.battle;
    const bitsOf = (holds: (foe: Unit) => boolean): number =>
      foes.reduce((bits, foe, i) => (holds(foe) ? bits | (1 << i) : bits), 0);
    this.side = side;
    this.foes = foes;
    this.cavalry = bitsOf((foe) => units[foe].arm === CAVALRY);
    this.reach = new Int32Array(grid.size);
    this.menaces = [...new Set(foes.map((foe) => units[foe].formation))].map((formation) => ({
      foes: bitsOf((foe) => units[foe].formation === formation),
      chance: chanceToActFirst(s, formation),
      gains: [],
    }));
  }

  of(s: Situation): number {
    const { position, battle, scenario } = s;
    const { reach, side } = this;
    if (this.foes.length === 0) return 0;
    reach.fill(0);
    this.foes.forEach((foe, index) => {
      if (!isStanding(s, foe)) return;
      reach[position.hex[foe]] |= 1 << index;
      for (const hex of fullReach(s, foe)) reach[hex] |= 1 << index;
    });

    for (const { gains } of this.menaces) gains.length = 0;
    position.hex.forEach((hex, unit) => {
      if (hex >= 0 && battle.units[unit].side === side && position.next[unit] < 0)
        this.weighAttacksOn(s, hex);
    });
    scenario.objectives.forEach(({ hex }, objective) => {
      if (position.control[objective] !== side || isHeld(position, hex)) return;
      for (const { foes, gains } of this.menaces)
        if (reach[hex] & foes) gains.push(WEIGHTS.vacancy * swingOf(s, hex));
    });

    let total = 0;
    for (const { chance, gains } of this.menaces) {
      total +=
        chance *
        gains.sort((a, b) => a - b).reduce((lesser, gain) => gain + WEIGHTS.furtherAttacks * lesser, 0);
    }
    return total;
  }

  private weighAttacksOn(s: Situation, hex: Hex): void {
    const { battle, position } = s;
    const { grid, ground, charts } = battle;
    const front = frontOf(battle, position, hex);
    let inFront = 0;
    let behind = 0;
    let support = 0;
    let ease = -Infinity;
    for (let direction = 0; direction < 6; direction++) {
      const step = hex * 6 + direction;
      const from = grid.neighbours[step];
      if (from === NO_HEX) continue;
      if (isHeldBy(position, from, this.side)) {
        for (const unit of unitsIn(position, from))
          if (isTroops(s, unit) && isStanding(s, unit)) support += ratingsOf(s, unit).strength;
        continue;
      }
      const inward = from * 6 + ((direction + 3) % 6);
      let foes = ground.stepCost[INFANTRY][inward] < BARRED ? this.reach[from] : 0;
      if (ground.stepCost[CAVALRY][inward] >= BARRED) foes &= ~this.cavalry;
      if (foes === 0) continue;
      if (front & (1 << direction)) inFront |= foes;
      else behind |= foes;
      const crossing = ground.hexside[step];
      const climb = Math.max(0, ground.level[hex] - ground.level[from]);
      ease = Math.max(ease, climb * charts.slope.shock + (crossing ? charts.hexsides[crossing].shock : 0));
    }
    if ((inFront | behind) === 0) return;

    const units = unitsIn(position, hex);
    const { strength, cohesion } = defenceOf(s, units, 0);
    const stakes = defendersStakes(s, units, [], WEIGHTS.holding * swingOf(s, hex));
    const square = hasSquare(s, hex);
    for (const { foes, gains } of this.menaces) {
      const able = (inFront | behind) & foes;
      if (able === 0) continue;
      const { attack, edge, several } = this.mass(s, able);
      const flank =
        (behind & foes) === 0 ? 0 : several && inFront & foes ? charts.shock.frontAndRear : charts.shock.rear;
      const againstSquare =
        (able & ~this.cavalry) === 0 ? charts.shock.cavalryOnSquare : charts.shock.othersOnSquare;
      const modifier =
        ratioModifier(charts, attack, strength + support * WEIGHTS.support * (flank ? 0.5 : 1)) +
        (edge - cohesion) +
        (square ? againstSquare : flank) +
        ground.effects[hex].shock +
        ease;
      const gain = expectedGain(charts, modifier, attackersStakes(), stakes);
      if (gain > 0) gains.push(gain);
    }
  }

  /** The two strongest of these foes, as one attack. */
  private mass(s: Situation, foes: number): { attack: number; edge: number; several: boolean } {
    let first = 0;
    let second = 0;
    let edge = 0;
    for (let left = foes; left !== 0; left &= left - 1) {
      const { strength, cohesion } = ratingsOf(s, this.foes[31 - Math.clz32(left & -left)]);
      second = Math.max(second, Math.min(first, strength));
      first = Math.max(first, strength);
      edge = Math.max(edge, cohesion);
    }
    return { attack: first + WEIGHTS.secondAttacker * second, edge, several: second > 0 };
  }
}

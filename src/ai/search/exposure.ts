import type { Hex, Marker, Side, Unit } from '../../battle/index.ts';
import {
  countOf,
  defendersOf,
  frontOf,
  hasSquare,
  isHeld,
  unitsIn,
  type Situation,
} from '../../rules/index.ts';
import { Foes } from '../judgement/foes.ts';
import { attackersStakes } from '../judgement/threats.ts';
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
  private readonly foes: Foes;
  private readonly menaces: Menace[];

  /** At most 30 foes. */
  constructor(s: Situation, side: Side, foes: readonly Unit[]) {
    const { units } = s.battle;
    this.side = side;
    this.foes = new Foes(s, side, foes);
    this.menaces = [...new Set(foes.map((foe) => units[foe].formation))].map((formation) => ({
      foes: this.foes.those((foe) => units[foe].formation === formation),
      chance: chanceToActFirst(s, formation),
      gains: [],
    }));
  }

  of(s: Situation): number {
    const { position, battle, scenario } = s;
    const { side } = this;
    if (this.foes.units.length === 0) return 0;
    this.foes.survey(s);

    for (const { gains } of this.menaces) gains.length = 0;
    position.hex.forEach((hex, unit) => {
      if (hex >= 0 && battle.units[unit].side === side && position.next[unit] < 0)
        this.weighAttacksOn(s, hex);
    });
    scenario.objectives.forEach(({ hex }, objective) => {
      if (position.control[objective] !== side || isHeld(position, hex)) return;
      for (const { foes, gains } of this.menaces)
        if (this.foes.reach[hex] & foes) gains.push(WEIGHTS.vacancy * swingOf(s, hex));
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
    const all = this.foes.against(s, hex);
    if (all === 0) return;
    const units = unitsIn(position, hex);
    const defenders = defendersOf(s, units, hex, frontOf(battle, position, hex), 0, hasSquare(s, hex));
    const stakes = defendersStakes(s, units, WEIGHTS.holding * swingOf(s, hex));
    for (const { foes, gains } of this.menaces) {
      if ((all & foes) === 0) continue;
      const modifier = this.foes.attack(s, all & foes, WEIGHTS.secondAttacker, defenders);
      const gain = expectedGain(battle.charts, modifier, attackersStakes(), stakes);
      if (gain > 0) gains.push(gain);
    }
  }
}

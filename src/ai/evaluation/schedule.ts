import { SIDES, type BySide, type Marker, type Side, type Unit } from '../../battle/index.ts';
import { formationsOfPair, statusOf, type Situation } from '../../rules/index.ts';

/** Where the activation under way stands: about to move, about to attack, or with only its rallies left. */
export type Stage = 'toMove' | 'toAttack' | 'toRally';

/** Who acts when, as far as one side knows. */
export class Schedule {
  /** By formation: its activations to come this turn, the one under way aside. */
  readonly left: Int8Array;
  /** By formation: 1 if it is activated and has yet to move. */
  readonly acting: Uint8Array;
  /** By formation: 1 if its division's pair stands in for its markers. */
  readonly paired: Uint8Array;
  /** By unit: its status (2.4). */
  readonly status: Uint8Array;
  /** By side: its markers to come this turn. */
  readonly toCome: BySide<number> = [0, 0];
  turnsLeft = 0;
  /** The turns left, plus the share of this turn that is still to play. */
  hoursLeft = 0;
  private readonly played: Int16Array;
  private allLeft = 0;

  constructor({ battle }: Situation) {
    this.left = new Int8Array(battle.formations.length);
    this.acting = new Uint8Array(battle.formations.length);
    this.paired = new Uint8Array(battle.formations.length);
    this.status = new Uint8Array(battle.units.length);
    this.played = new Int16Array(battle.markers.length);
  }

  read(s: Situation, viewer: Side | null, stage: Stage): void {
    const { battle, scenario, position, play } = s;
    const { left, acting, paired, played, toCome } = this;
    played.fill(0);
    for (const marker of play.played) played[marker]++;
    for (let formation = 0; formation < left.length; formation++)
      left[formation] = Math.max(0, play.due[formation] - played[formation]);
    for (const side of SIDES) toCome[side] = 0;
    paired.fill(0);
    for (let pair = left.length; pair < battle.markers.length; pair++) {
      const { kind, side } = battle.markers[pair];
      if (kind !== 'division' || (played[pair] === 0 && !(side === viewer && s.secrets[side]?.pair === pair)))
        continue;
      toCome[side] += 2 - played[pair];
      for (const formation of formationsOfPair(s, pair))
        [left[formation], paired[formation]] = [2 - played[pair], 1];
    }
    for (let formation = 0; formation < left.length; formation++)
      if (!paired[formation]) toCome[battle.formations[formation].side] += left[formation];
    this.allLeft = toCome[0] + toCome[1];
    // 1.D: the last marker is not played.
    if (this.allLeft <= 1) left.fill(0);

    acting.fill(0);
    const movers = stage === 'toMove' ? (play.activation?.units ?? []) : [];
    for (const unit of movers) acting[battle.units[unit].formation] = 1;
    for (let unit = 0; unit < this.status.length; unit++)
      this.status[unit] = this.statusKnown(s, viewer, unit);
    const toPlay = Math.max(0, this.allLeft - 1) + Math.sign(movers.length);
    this.turnsLeft = scenario.data.lastTurn - position.turn;
    this.hoursLeft = this.turnsLeft + toPlay / Math.max(1, this.allLeft + play.played.length - 1);
  }

  actsAgain(formation: Marker): boolean {
    return this.turnsLeft > 0 || this.left[formation] > 0 || this.acting[formation] === 1;
  }

  /** The chance that a formation acts before another does; with -1 for the other, before any other. */
  chanceToActFirst(formation: Marker, other: Marker): number {
    if (this.acting[formation]) return 1;
    if (other >= 0 && this.acting[other]) return 0;
    const own = this.left[formation];
    const others = other < 0 ? 0 : this.left[other];
    if (others > 0) return own / (own + others);
    const thisTurn = own === 1 ? 1 - 1 / this.allLeft : Math.sign(own);
    return thisTurn + (this.turnsLeft > 0 ? (1 - thisTurn) / 2 : 0);
  }

  private statusKnown(s: Situation, viewer: Side | null, unit: Unit): number {
    return s.battle.units[unit].side === viewer ? statusOf(s, unit) : s.play.status[unit];
  }
}

import type { Unit } from '../../battle/index.ts';
import { hasEnemyWithin, PASS, refusalOf, type Game } from '../../rules/index.ts';
import { average } from '../judgement/average.ts';
import { BATCH } from './dice.ts';
import type { MoveSearch } from './move-search.ts';
import { afterMoves, type ValuedMoves } from './moves.ts';
import { playAttacks } from './playout.ts';
import { Rollouts, type RolloutChoice } from './rollouts.ts';
import { isChallengerBetter, TRUST } from './sequential-test.ts';

/** In points: a step that the evaluation puts this far below the incumbent gets no rollout. */
const HOPELESS = 0.6;
/** In points: a step this far behind after shallow rollouts gets no deep one. */
const OUTCLASSED = 0.3;

/** A movement step, ready to be played out. */
interface Contender extends ValuedMoves, RolloutChoice {
  /** It leads to no attack, so a shallow rollout would tell nothing. */
  readonly isQuiet: boolean;
  readonly planBonus: number;
}

function contenderOf(search: MoveSearch, { moves }: ValuedMoves): Contender {
  const { start, side, evaluation } = search;
  const from = afterMoves(start, side, moves)!;
  const value = search.value(from);
  const { attacks } = evaluation;
  const play = (game: Game): void => playAttacks(game, side, attacks);
  return { moves, value, from, play, isQuiet: attacks.length === 0, planBonus: search.planBonus(from) };
}

/**
 * Keeps the best movement step so far, the incumbent, and compares each challenger with it by rollouts in the same
 * worlds.
 */
export class Race {
  incumbent: Contender;
  private depth = 0;
  private readonly search: MoveSearch;
  private readonly rollouts: Rollouts;
  /** By the position that each ends in; null for one that leaves out a move that the rules require. */
  private readonly met = new Map<string, Contender | null>();
  private readonly raced = new Set<Contender>();

  constructor(search: MoveSearch, first: ValuedMoves) {
    this.search = search;
    this.rollouts = new Rollouts(search.start, search.side, search.units, search);
    this.incumbent = this.meet(first) ?? contenderOf(search, first);
    this.raced.add(this.incumbent);
  }

  /** Makes this step the incumbent, however it compares. False if it has raced already. */
  restart(valued: ValuedMoves): boolean {
    const fresh = this.meet(valued);
    if (!fresh || this.raced.has(fresh)) return false;
    this.raced.add((this.incumbent = fresh));
    return true;
  }

  /**
   * Switches to rollouts of `depth` markers. The best step by shallow rollouts becomes the incumbent; the others are
   * returned, the best first.
   */
  deepen(depth: number): Contender[] {
    const ranking = [...this.raced].map((contender) => ({
      contender,
      lead: this.leadByAttacks(contender, 1),
    }));
    const [first, ...others] = ranking.sort((a, b) => b.lead - a.lead).map(({ contender }) => contender);
    this.depth = depth;
    this.incumbent = first;
    this.raced.clear();
    this.raced.add(first);
    return others;
  }

  /** Races up to `most` challengers that have not raced yet. Returns how many it raced. */
  run(challengers: readonly ValuedMoves[], most: number): number {
    let tried = 0;
    for (const valued of challengers) {
      if (tried === most || this.search.budget.isSpent) break;
      const challenger = valued.value < this.incumbent.value - HOPELESS ? null : this.meet(valued);
      if (!challenger || this.raced.has(challenger)) continue;
      this.raced.add(challenger);
      if (this.depth > 0 && this.leadByAttacks(challenger, 1) < -OUTCLASSED) continue;
      tried++;
      if (this.wins(challenger)) this.incumbent = challenger;
    }
    return tried;
  }

  private wins(challenger: Contender): boolean {
    const { depth, search, incumbent } = this;
    return isChallengerBetter(depth, search.budget, (batches) => {
      const byAttacks = this.leadsOf(challenger, 0, batches);
      if (depth === 0) {
        const lead = challenger.value - incumbent.value;
        return { lead, findings: byAttacks.map((each) => each - lead) };
      }
      const findings = this.leadsOf(challenger, depth, batches).map((each, world) => each - byAttacks[world]);
      return { lead: this.leadByAttacks(challenger, batches), findings };
    });
  }

  private leadByAttacks(challenger: Contender, batches: number): number {
    const first = challenger.value - this.incumbent.value;
    return first + TRUST * (average(this.leadsOf(challenger, 0, batches)) - first);
  }

  /** By world: how far the challenger is ahead of the incumbent. */
  private leadsOf(challenger: Contender, depth: number, batches: number): number[] {
    const [own, incumbent] = [challenger, this.incumbent].map((each) =>
      depth === 0 && each.isQuiet
        ? Array<number>(batches * BATCH).fill(each.value)
        : this.rollouts.marginsOf(each, depth, batches).map((margin) => margin + each.planBonus),
    );
    return own.map((value, world) => value - incumbent[world]);
  }

  /** The contender for a step. Steps that differ only in the facings of units out of contact share one. */
  private meet(valued: ValuedMoves): Contender | null {
    const { start, side, units } = this.search;
    const ended = afterMoves(start, side, valued.moves)!;
    const { hex, square, facing } = ended.position;
    const stanceOf = (unit: Unit): number =>
      square[unit] ? 6 : hex[unit] >= 0 && hasEnemyWithin(ended, hex[unit], side, 1) ? facing[unit] : 7;
    const key = [
      ...units.map((unit) => 8 * hex[unit] + stanceOf(unit)),
      ended.play.activation!.charges.length,
    ].join();
    if (!this.met.has(key))
      this.met.set(key, refusalOf(ended, side, PASS) ? null : contenderOf(this.search, valued));
    return this.met.get(key)!;
  }
}

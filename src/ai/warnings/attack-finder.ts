import { CAVALRY, FACINGS, type Hex, type Marker, type Unit } from '../../battle/index.ts';
import {
  ascending,
  declaredAttack,
  defendersOf,
  facingsToward,
  frontOf,
  hasSquare,
  isUnrouted,
  unitsIn,
  shockTotals,
  whyNotShock,
  type ActionOf,
  type Attack,
  type Game,
  type Situation,
} from '../../rules/index.ts';
import { bodiesOf, type Body } from '../evaluation/bodies.ts';
import { ReachFinder, spanOf } from '../evaluation/reach.ts';
import { ThreatFinder } from '../evaluation/threats.ts';
import { best } from '../judgement/best.ts';
import { imaginedActivation, afterMove, nextActivations, type When } from './enemy-turn.ts';

export type ApproachMove = ActionOf<'move' | 'charge'>;

/** An attack whose moves the engine has played on a copy, so that it is known to be legal. */
export interface VerifiedAttack {
  readonly formation: Marker;
  readonly when: When;
  /** Each move, with the game just before it. */
  readonly moves: readonly { readonly move: ApproachMove; readonly before: Game }[];
  /** The game after those moves. */
  readonly game: Game;
  readonly attack: Attack;
  readonly modifier: number;
}

type Opening = Omit<VerifiedAttack, 'attack' | 'modifier'>;

/** The same limit as in the evaluation's threats. */
const MOST_ATTACKERS = 3;

/** The attack with one more unit, which strikes from this hex; null if the rules do not let it. */
function joinedBy(opening: Opening, unit: Unit, to: Hex, target: Hex): VerifiedAttack | null {
  const { game: before, moves } = opening;
  const { battle } = before;
  const attackers = ascending([unit, ...moves.flatMap(({ move }) => move.units)]);
  const types = battle.units[unit].arm === CAVALRY ? (['charge', 'move'] as const) : (['move'] as const);
  let found: VerifiedAttack | null = null;
  for (const type of types) {
    for (const facing of facingsToward(battle, to, [target])) {
      const course = { units: [unit], to, facing };
      const move: ApproachMove = type === 'charge' ? { type, target, ...course } : { type, ...course };
      const game = afterMove(before, move);
      if (!game || whyNotShock(game, attackers, target)) break;
      const attack = declaredAttack(game, attackers, target);
      const { modifier } = shockTotals(game, attack);
      if (!found || modifier > found.modifier)
        found = { ...opening, moves: [...moves, { move, before }], game, attack, modifier };
      // Another facing matters only to escape the duty to attack a second hex.
      if (attack.others.length === 0) break;
    }
    if (found) break;
  }
  return found;
}

/**
 * Finds legal attacks on a hex. The evaluation's `ReachFinder` and `ThreatFinder` say who may be able to attack it,
 * and from where. They err in the enemy's favour, so each move is then played by the engine.
 *
 * The enemy may have a better attack than those found. Not looked at: artillery fire, special markers, breakthroughs,
 * several formations under a division's marker, and units that have yet to enter or to rally.
 */
export class AttackFinder {
  /** By formation. */
  readonly next: readonly (When | null)[];
  private readonly bodies: readonly Body[];
  private readonly reachFinder: ReachFinder;
  private readonly threatFinder: ThreatFinder;

  /** It serves for any position until the next marker is drawn. */
  constructor(s: Situation) {
    this.next = nextActivations(s);
    this.bodies = bodiesOf(s).filter(({ formation }) => this.next[formation] !== null);
    this.reachFinder = new ReachFinder(s);
    this.threatFinder = new ThreatFinder(s);
  }

  /** The strongest attack found for each enemy formation that could strike the stack in a hex. */
  attacksOn(s: Situation, target: Hex): VerifiedAttack[] {
    const { battle, position } = s;
    const stack = unitsIn(position, target);
    const front = frontOf(battle, position, target);
    const defenders = defendersOf(s, stack, target, front, 0, hasSquare(s, target));
    const isNear = (unit: Unit): boolean =>
      isUnrouted(s, unit) && battle.grid.distance(position.hex[unit], target) <= spanOf(s, unit);
    return this.bodies.flatMap((body) => {
      if (body.side === defenders.side || !body.units.some(isNear)) return [];
      const { formation } = body;
      const when = this.next[formation]!;
      const game = imaginedActivation(s, formation, when)!;
      this.reachFinder.findReach(game, body);
      const threat = this.threatFinder.threat(game, body, [{ ...defenders }]);
      const hexes = FACINGS.filter((direction) => threat & (1 << direction)).map(
        (direction) => battle.grid.neighbours[target * 6 + direction],
      );
      return this.buildAttack({ formation, when, moves: [], game }, body, hexes, target) ?? [];
    });
  }

  /** Adds attackers greedily, one at a time, and keeps the fewest that give the best odds. */
  private buildAttack(start: Opening, body: Body, hexes: readonly Hex[], target: Hex): VerifiedAttack | null {
    let strongest: VerifiedAttack | null = null;
    for (let opening = start; opening.moves.length < MOST_ATTACKERS;) {
      const last = opening;
      const options = body.units.flatMap((unit, index) =>
        hexes.flatMap(
          (hex) => (body.reach[hex] & body.fit & (1 << index) && joinedBy(last, unit, hex, target)) || [],
        ),
      );
      const next = best(options, ({ modifier }) => modifier);
      if (!next) break;
      if (!strongest || next.modifier > strongest.modifier) strongest = next;
      opening = next;
    }
    return strongest;
  }
}

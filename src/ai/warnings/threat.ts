import type { Hex, Marker, Unit } from '../../battle/index.ts';
import {
  chanceToPass,
  chanceToWin,
  chargeOptions,
  evasions,
  hexesOf,
  inEnemyFrontZone,
  isUnrouted,
  isTroops,
  recoilPaths,
  routeTo,
  shockOdds,
  squareTest,
  unitsIn,
  type Game,
  type ShockOdds,
  type Situation,
} from '../../rules/index.ts';
import type { ApproachMove, AttackFinder, VerifiedAttack } from './attack-finder.ts';
import { conditionOf, type OrderCondition, type When } from './enemy-turn.ts';

/** What the enemy could do at a formation's next activation, if nothing moved before then. */
export interface EnemyMoves {
  readonly formation: Marker;
  readonly units: readonly Unit[];
  readonly when: When;
  readonly condition: OrderCondition;
  /** The moves that it takes, in order. */
  readonly moves: readonly ApproachMove[];
  /** For each move, the hexes from where the unit stands to the one threatened. */
  readonly ways: readonly (readonly Hex[])[];
}

/**
 * What a defeat would cost. `guns`: the guns, which are alone. `trapped`: the stack, which has no recoil. `hemmed`: a
 * step, for a recoil through a zone of control. `usual`: nothing more.
 */
type Stake = 'guns' | 'trapped' | 'hemmed' | 'usual';

/** An attack that the enemy could make on a stack. */
export interface Threat extends EnemyMoves {
  readonly target: Hex;
  readonly aspect: 'front' | 'openFlank' | 'rear' | 'frontAndRear';
  readonly charge: boolean;
  readonly stake: Stake;
  /** Before any reaction. */
  readonly odds: ShockOdds;
  /** The chance that it carries the hex, before any reaction. */
  readonly wins: number;
  /** The chance to form square against it, and what `wins` then becomes. */
  readonly square: { readonly forms: number; readonly wins: number } | null;
  /** `wins`, or less if trying for a square is the better course. A failed try counts as a defeat. */
  readonly risk: number;
}

/** The hex that a unit starts from, if it is on the map, and those that it enters. */
export function wayOf(before: Game, move: ApproachMove): Hex[] {
  const [unit] = move.units;
  const from = before.position.hex[unit];
  if (from === move.to) return [from];
  const { path } =
    move.type === 'charge'
      ? chargeOptions(before, move.units).find(({ target, to }) => target === move.target && to === move.to)!
      : routeTo(before, unit, move.to)!;
  return from < 0 ? [...path] : [from, ...path];
}

function stakeOf({ game, attack }: VerifiedAttack): Stake {
  const stack = unitsIn(game.position, attack.target);
  if (!stack.some((unit) => isTroops(game, unit))) return 'guns';
  if (!stack.some((unit) => isUnrouted(game, unit))) return 'usual';
  const rolled = { ...attack, from: hexesOf(game, attack.attackers) };
  const paths = recoilPaths({ ...game, play: { ...game.play, attack: rolled } }, stack);
  if (paths.length === 0) return 'trapped';
  const { side } = game.battle.units[stack[0]];
  const costsStep = (path: readonly Hex[]): boolean =>
    path.some((hex) => inEnemyFrontZone(game.position, hex, side));
  return paths.every(costsStep) ? 'hemmed' : 'usual';
}

function threatOf(s: Situation, verified: VerifiedAttack): Threat {
  const { formation, when, moves, game, attack } = verified;
  const { target, attackers, chargers } = attack;
  const odds = shockOdds(game, attack);
  const wins = chanceToWin(odds);
  const test = squareTest(game, attack, target);
  const square = test && { forms: chanceToPass(test), wins: chanceToWin(shockOdds(game, attack, target)) };
  const aspects = ['openFlank', 'rear', 'frontAndRear'] as const;
  return {
    formation,
    units: attackers,
    when,
    condition: conditionOf(s, attackers, when),
    moves: moves.map(({ move }) => move),
    ways: moves.map(({ move, before }) => [...wayOf(before, move), target]),
    target,
    aspect: aspects.find((aspect) => odds.modifiers.some(({ reason }) => reason === aspect)) ?? 'front',
    charge: chargers.length > 0,
    stake: stakeOf(verified),
    odds,
    wins,
    square,
    risk: square ? Math.min(wins, square.forms * square.wins + 1 - square.forms) : wins,
  };
}

export function isFromBehind({ aspect }: Threat): boolean {
  return aspect === 'rear' || aspect === 'frontAndRear';
}

const STAKE_WEIGHTS: Record<Stake, number> = { guns: 3, trapped: 3, hemmed: 2, usual: 1 };

/** A key for sorting threats. It grows with the stake and the odds; the modifier breaks ties between certain wins. */
export function gravityOf({ risk, stake, odds }: Threat): number {
  return risk * STAKE_WEIGHTS[stake] + odds.modifier / 1000;
}

/** The attacks that the stack in a hex could not evade, the gravest first. */
export function threatsTo(s: Situation, hex: Hex, attackFinder: AttackFinder): Threat[] {
  return attackFinder
    .attacksOn(s, hex)
    .filter(({ game, attack }) => evasions(game, attack, hex).length === 0)
    .map((verified) => threatOf(s, verified))
    .sort((a, b) => gravityOf(b) - gravityOf(a));
}

import { enemyOf, FACINGS, GUNS, type Facing, type Hex, type Unit } from '../../battle/index.ts';
import {
  chargeOptions,
  destinations,
  facingsToward,
  frontOf,
  hasEnemyWithin,
  inEnemyZone,
  isHeld,
  isHeldBy,
  mayStrike,
  moveFacings,
  neighboursOf,
  profileOf,
  type ActionOf,
  type Game,
  type Situation,
} from '../../rules/index.ts';
import { best } from '../judgement/best.ts';
import { swingOf } from '../judgement/worth.ts';
import { postureBonus } from '../plan/posture.ts';
import type { MoveSearch } from './move-search.ts';

/** A move that a unit could make. Its `prior` is a cheap guess at its worth, which decides whether it is evaluated. */
export interface MoveOption {
  readonly action: ActionOf<'move' | 'charge'>;
  /** The hex that it would attack. */
  readonly target: Hex | null;
  readonly prior: number;
}

/** Roughly in points. They only order the trials, so they need not be exact. */
const PRIOR = { attack: 0.3, rear: 0.15, cover: 0.08, friend: 0.05, exposed: 0.03, zone: 0.15, noise: 0.25 };

function nearestFacing(facings: readonly Facing[], wanted: Facing): Facing {
  const turns = (facing: Facing): number => Math.abs(((facing - wanted + 9) % FACINGS.length) - 3);
  return best(facings, (facing) => -turns(facing))!;
}

function priorOfHex(search: MoveSearch, s: Situation, unit: Unit, hex: Hex): number {
  const { side, random } = search;
  const isGuns = s.battle.units[unit].arm === GUNS;
  let prior =
    search.progress(unit, hex) +
    postureBonus(s, unit, hex, search.facingAt(hex)) -
    PRIOR.cover * s.battle.ground.effects[hex].shock +
    swingOf(s, hex);
  // Guns look for an escort, and troops for a hex of their own.
  if (isHeld(s.position, hex) && hex !== s.position.hex[unit]) prior += isGuns ? 0.4 : -0.05;
  for (const beside of neighboursOf(s.battle, hex)) {
    if (isHeldBy(s.position, beside, side)) prior += beside === s.position.hex[unit] ? 0 : PRIOR.friend;
    else if (search.enemyReach[beside]) prior -= PRIOR.exposed;
  }
  return prior + (PRIOR.noise * random.below(64)) / 64;
}

function priorOfAttack({ battle, position }: Situation, from: Hex, target: Hex): number {
  const isInFront = frontOf(battle, position, target) & (1 << battle.grid.direction(target, from));
  return PRIOR.attack + (isInFront ? 0 : PRIOR.rear);
}

/** Each hex that a unit could move to with each attack from it, and each charge; the likeliest first. */
export function moveOptionsOf(
  search: MoveSearch,
  game: Game,
  unit: Unit,
  hexes = destinations(game, [unit]),
): MoveOption[] {
  const { side, approach } = search.facts;
  const { battle, position } = game;
  const { shock, mustShock } = profileOf(game);
  const units = [unit];
  const options: MoveOption[] = [];
  for (const to of hexes) {
    if (!approach.allows(unit, to)) continue;
    const prior = priorOfHex(search, game, unit, to);
    const wanted = search.facingAt(to);
    const targets =
      shock && hasEnemyWithin(game, to, side, 1)
        ? neighboursOf(battle, to).filter(
            (hex) => isHeldBy(position, hex, enemyOf(side)) && mayStrike(game, unit, to, hex),
          )
        : [];
    for (const target of targets) {
      const facing = nearestFacing(facingsToward(battle, to, [target]), wanted);
      options.push({
        action: { type: 'move', units, to, facing },
        target,
        prior: prior + priorOfAttack(game, to, target),
      });
    }
    if (targets.length > 0) continue;
    const facing = mustShock ? nearestFacing(moveFacings(game, units, to), wanted) : wanted;
    const penalty = inEnemyZone(position, to, side) ? PRIOR.zone : 0;
    options.push({ action: { type: 'move', units, to, facing }, target: null, prior: prior - penalty });
  }
  for (const { to, target, facings } of chargeOptions(game, units)) {
    if (!approach.allows(unit, to, target)) continue;
    const facing = nearestFacing(facings, search.facingAt(to));
    const prior = priorOfHex(search, game, unit, to) + priorOfAttack(game, to, target);
    options.push({ action: { type: 'charge', units, target, to, facing }, target, prior });
  }
  return options.sort((a, b) => b.prior - a.prior);
}

/** The `breadth` likeliest options, at most half of them attacks unless there is nothing else. */
export function shortlist(options: readonly MoveOption[], breadth: number): MoveOption[] {
  const quiet = options.filter(({ target }) => target === null);
  const attacks = options
    .filter(({ target }) => target !== null)
    .slice(0, Math.max(breadth >> 1, breadth - quiet.length));
  // Sorted by hex, so that each trial differs little from the last and the incremental update is quick.
  return [...attacks, ...quiet.slice(0, breadth - attacks.length)].sort((a, b) => a.action.to - b.action.to);
}

import { FACINGS, type Hex, type Side, type Unit } from '../../battle/index.ts';
import {
  ACTIVE,
  decisionOf,
  destinations,
  hexesOf,
  isHeldBy,
  isMarked,
  isUnrouted,
  isTroops,
  MOVED,
  place,
  profileOf,
  unitsIn,
  type ActionOf,
  type Game,
  type GameEvent,
  type Situation,
} from '../../rules/index.ts';
import { distanceToNearest, enemyTroops, whereabouts } from '../judgement/forces.ts';
import { facingToEnemy } from '../judgement/threats.ts';
import { AttackFinder } from './attack-finder.ts';
import { afterMove, openMovement, publicCopyOf } from './enemy-turn.ts';
import { weaknessAt, WEAKNESSES, type Weakness } from './weaknesses.ts';

/** By unit: where it stood before a move that Undo can still take back. */
type Origins = ReadonlyMap<Unit, Hex>;

/** A move that would mend a weakness, and make no other where it starts or ends. */
interface Remedy {
  readonly move: ActionOf<'move'>;
  /** It takes Undo first: its units have moved, or the movement step is over. */
  readonly undoes: boolean;
  /** Where they would set off from. */
  readonly from: Hex;
}

/** A weakness that the player could still mend in this activation. */
export type Oversight = Weakness & { readonly remedy: Remedy };

/** How many hexes are tried for a stack to withdraw to. */
const MOST_REFUGES = 4;

/** The origins of the moves since the last roll, draw or status shown. Valid only while their side may undo. */
export function originsIn(s: Situation, events: readonly GameEvent[]): Origins {
  const origins = new Map<Unit, Hex>();
  if (!s.play.activation) return origins;
  const last = events.findLastIndex(
    (event) =>
      !['faced', 'square', 'charge', 'control', 'commander'].includes(event.type) &&
      !(event.type === 'moved' && ['move', 'enter', 'charge'].includes(event.how)),
  );
  for (const event of events.slice(last + 1)) {
    if (event.type === 'faced') for (const unit of event.units) origins.set(unit, event.hex);
    if (event.type === 'moved' && event.from !== null)
      for (const unit of event.units) origins.set(unit, event.from);
  }
  // Where a move shows its units' status, that move is final.
  const shown = events[last];
  if (shown?.type === 'status' && !profileOf(s).statusFirst)
    for (const unit of shown.units) origins.delete(unit);
  return origins;
}

/** The movement step with these units free to move, as they are or once their move is undone; null if they cannot be. */
function withUnitsFree(s: Situation, units: readonly Unit[], origins: Origins): Game | null {
  if (!units.every((unit) => isMarked(s, unit, ACTIVE) && isUnrouted(s, unit))) return null;
  const moved = units.filter((unit) => isMarked(s, unit, MOVED));
  if (moved.some((unit) => !origins.has(unit))) return null;
  const game = publicCopyOf(s);
  const { battle, position, play } = game;
  openMovement(game);
  for (const unit of moved) {
    const from = origins.get(unit)!;
    const [host = unit] = unitsIn(position, from);
    place(battle, position, [unit], from, position.facing[host]);
    play.activation!.marks[unit] &= ~MOVED;
  }
  play.activation!.charges = play.activation!.charges.filter(({ unit }) => !moved.includes(unit));
  return game;
}

/** Which units might go where to mend a weakness, the smallest change first. */
function* attemptsAt(
  s: Situation,
  side: Side,
  weakness: Weakness,
  origins: Origins,
): Generator<[Game, Unit[], Hex]> {
  const { kind, hex } = weakness;
  const { grid } = s.battle;
  const active = s.play.activation!.units;
  if (kind === 'objective' || kind === 'guns') {
    // One that has not moved, then one that has just left the hex, then any other.
    const rank = (unit: Unit): number =>
      (isMarked(s, unit, MOVED) ? (origins.get(unit) === hex ? 100 : 200) : 0) +
      grid.distance(whereabouts(s, unit), hex);
    for (const unit of active.filter((each) => isTroops(s, each)).sort((a, b) => rank(a) - rank(b))) {
      const game = withUnitsFree(s, [unit], origins);
      if (game) yield [game, [unit], hex];
    }
  }
  if (kind === 'objective') return;
  const stack = unitsIn(s.position, hex);
  // Any one unit turns its whole stack.
  for (const unit of kind === 'guns' ? [] : stack) {
    const game = withUnitsFree(s, [unit], origins);
    if (game) yield [game, [unit], hex];
  }
  const game = withUnitsFree(s, stack, origins);
  if (!game) return;
  const foes = enemyTroops(s, side);
  const safety = (to: Hex): number =>
    distanceToNearest(s, to, foes) + (unitsIn(game.position, to).some((unit) => isTroops(s, unit)) ? 100 : 0);
  const refuges = destinations(game, stack).filter((to) => to !== hex);
  for (const to of refuges.sort((a, b) => safety(b) - safety(a)).slice(0, MOST_REFUGES))
    yield [game, stack, to];
}

function remedyFor(
  s: Situation,
  side: Side,
  weakness: Weakness,
  origins: Origins,
  attackFinder: AttackFinder,
): Remedy | null {
  for (const [game, units, to] of attemptsAt(s, side, weakness, origins)) {
    const [stood, from] = [s, game].map(({ position }) => position.hex[units[0]]);
    const natural = facingToEnemy(s, side, to, FACINGS);
    const turns = to === stood;
    for (const facing of turns ? [natural, ...FACINGS.filter((each) => each !== natural)] : [natural]) {
      const move = { type: 'move', units, to, facing } as const;
      const after = afterMove(game, move);
      if (!after) break;
      if ([...new Set([weakness.hex, to, stood])].some((hex) => weaknessAt(after, side, hex, attackFinder)))
        continue;
      const undoes = decisionOf(s)!.kind === 'combat' || units.some((unit) => isMarked(s, unit, MOVED));
      return { move, from, undoes };
    }
  }
  return null;
}

/**
 * The weaknesses that the active side could still mend, the gravest kind first. With `origins`, undoing a move counts
 * as a way to mend one. It reads only what is public.
 */
export function oversightsOf(view: Situation, origins: Origins = new Map()): Oversight[] {
  const { scenario, position, play } = view;
  if (!play.activation || play.attack || profileOf(view).salvo) return [];
  // Past the movement step, only Undo leads back to it.
  if (decisionOf(view)!.kind === 'combat' && origins.size === 0) return [];
  const { side, units, charges } = play.activation;
  const attackFinder = new AttackFinder(view);
  const charging = charges.map(({ unit }) => position.hex[unit]);
  const stacks = [...hexesOf(view, units), ...origins.values()].filter(
    (hex) => hex >= 0 && isHeldBy(position, hex, side) && !charging.includes(hex),
  );
  const empty = scenario.objectives.map(({ hex }) => hex).filter((hex) => !isHeldBy(position, hex, side));
  return [...new Set([...empty, ...stacks])]
    .flatMap((hex) => {
      const weakness = weaknessAt(view, side, hex, attackFinder);
      const remedy = weakness && remedyFor(view, side, weakness, origins, attackFinder);
      return remedy ? [{ ...weakness, remedy }] : [];
    })
    .sort((a, b) => WEAKNESSES.indexOf(a.kind) - WEAKNESSES.indexOf(b.kind));
}

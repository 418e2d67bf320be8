import { SIDES, type Marker, type Side } from '../../battle/index.ts';
import { groupsOf } from '../command/groups.ts';
import { markersOf, pairsOnOffer, reservesOnOffer, specialsOnOffer } from '../command/markers.ts';
import type { Orders } from '../core/actions.ts';
import type { Random } from '../core/chance.ts';
import { ascending, subsets } from '../core/lists.ts';
import { copyPosition } from '../core/position.ts';
import { ORDERED, UNORDERED, type Game, type Situation } from '../core/state.ts';
import { copyPlay } from './game.ts';

/** Orders for a side with this pair that agree with every status shown so far, or null if none can. */
function sampleGroups(s: Situation, side: Side, pair: Marker | null, random: Random): number[] | null {
  const { status } = s.play;
  const known: number[] = [];
  const open: number[] = [];
  for (const { units, inRange } of groupsOf(s, side, pair)) {
    const ordered = units.some((unit) => status[unit] === ORDERED);
    const mayBeOrdered = inRange && !units.some((unit) => status[unit] === UNORDERED);
    if (ordered && !mayBeOrdered) return null;
    if (mayBeOrdered) (ordered ? known : open).push(units[0]);
  }
  const spare = s.play.groups.orders[side] - known.length;
  return spare < 0 ? null : ascending([...known, ...random.shuffled(open).slice(0, spare)]);
}

/** The side's markers that have not been shown, or null if one was shown that these orders rule out. */
function markersLeft(s: Situation, side: Side, orders: Orders): Marker[] | null {
  const left = markersOf(s, side, orders);
  for (const marker of s.play.played) {
    if (s.battle.markers[marker].side !== side) continue;
    if (!left.includes(marker)) return null;
    left.splice(left.indexOf(marker), 1);
  }
  return left;
}

interface Guess {
  readonly orders: Orders | null;
  readonly left: readonly Marker[];
}

/** Each choice of markers that a side may have made, for all that this situation knows, in random order. */
function guesses(s: Situation, side: Side, random: Random): Guess[] {
  if (!s.play.sealed[side]) return [{ orders: null, left: [] }];
  const known = s.secrets[side];
  if (known) return [{ orders: known, left: markersLeft(s, side, known)! }];
  const reserves = s.play.sealed.includes(false)
    ? reservesOnOffer(s, side).filter(() => random.below(2) === 0)
    : [];
  const found: Guess[] = [];
  for (const pair of [null, ...pairsOnOffer(s, side)]) {
    const groups = sampleGroups(s, side, pair, random);
    if (!groups) continue;
    for (const specials of subsets(ascending(specialsOnOffer(s, side)))) {
      const orders = { reserves, specials, pair, groups };
      const left = markersLeft(s, side, orders);
      if (left) found.push({ orders, left });
    }
  }
  return random.shuffled(found);
}

/** A playable game that agrees with a view, with what the view cannot know drawn at random. */
export function sampleGame(view: Situation, random: Random): Game {
  const { battle, scenario, play } = view;
  const [french, allied] = SIDES.map((side) => guesses(view, side, random));
  const worlds = french.flatMap((one) => allied.map((other) => [one, other]));
  // While markers are being drawn the last one is still in the cup; afterwards none is.
  const drawing = play.stack.some(({ kind }) => kind === 'draw');
  const world =
    worlds.find(([one, other]) => one.left.length + other.left.length > 0 === drawing) ?? worlds[0];
  return {
    battle,
    scenario,
    position: copyPosition(view.position),
    play: copyPlay(play),
    secrets: [world[0].orders, world[1].orders],
    cup: play.sealed.includes(false) ? [] : ascending(world.flatMap(({ left }) => left)),
    chance: random,
    barrier: 0,
    events: null,
  };
}

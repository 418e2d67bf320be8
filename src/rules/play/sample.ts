// Determinisation: turns a view into a whole game, by drawing enemy orders and a cup that agree with all that is shown.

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
function markersLeft(s: Situation, side: Side, orders: Pick<Orders, 'pair' | 'specials'>): Marker[] | null {
  const shown = new Map<Marker, number>();
  for (const marker of s.play.played)
    if (s.battle.markers[marker].side === side) shown.set(marker, (shown.get(marker) ?? 0) + 1);
  const left = markersOf(s, side, orders).filter((marker) => {
    const copies = shown.get(marker) ?? 0;
    if (copies > 0) shown.set(marker, copies - 1);
    return copies === 0;
  });
  return [...shown.values()].some((copies) => copies > 0) ? null : left;
}

interface Guess {
  readonly orders: Orders | null;
  /** With these orders, some of the side's markers have not been shown. */
  readonly hasLeft: boolean;
}

/** Each choice of markers that a side may have made, for all that this situation knows, in random order. */
function guesses(s: Situation, side: Side, random: Random): Guess[] {
  if (!s.play.sealed[side]) return [{ orders: null, hasLeft: false }];
  const known = s.secrets[side];
  if (known) return [{ orders: known, hasLeft: markersLeft(s, side, known)!.length > 0 }];
  const reserves = s.play.sealed.includes(false)
    ? reservesOnOffer(s, side).filter(() => random.below(2) === 0)
    : [];
  const onOffer = ascending(specialsOnOffer(s, side));
  const shown = onOffer.filter((marker) => s.play.played.includes(marker));
  const choices = [...subsets(onOffer)].filter((chosen) => shown.every((marker) => chosen.includes(marker)));
  const found: Guess[] = [];
  for (const pair of [null, ...pairsOnOffer(s, side)]) {
    const groups = sampleGroups(s, side, pair, random);
    const left = groups && markersLeft(s, side, { pair, specials: shown });
    if (!left) continue;
    for (const specials of choices) {
      const hasLeft = left.length > 0 || specials.length > shown.length;
      found.push({ orders: { reserves, specials, pair, groups }, hasLeft });
    }
  }
  return random.shuffled(found);
}

/** The first guess with markers left in the cup and the first with none, in their order. */
function firstOfEachKind(all: readonly Guess[]): Guess[] {
  const other = all.find(({ hasLeft }) => hasLeft !== all[0].hasLeft);
  return other ? [all[0], other] : [all[0]];
}

/** A playable game that agrees with a view, with what the view cannot know drawn at random. */
export function sampleGame(view: Situation, random: Random): Game {
  const { battle, scenario, play } = view;
  const [french, allied] = SIDES.map((side) => firstOfEachKind(guesses(view, side, random)));
  const worlds = french.flatMap((one) => allied.map((other) => [one, other]));
  // While markers are being drawn the last one is still in the cup; afterwards none is.
  const drawing = play.stack.some(({ kind }) => kind === 'draw');
  const world = worlds.find(([one, other]) => (one.hasLeft || other.hasLeft) === drawing) ?? worlds[0];
  return {
    battle,
    scenario,
    position: copyPosition(view.position),
    play: copyPlay(play),
    secrets: [world[0].orders, world[1].orders],
    cup: play.sealed.includes(false)
      ? []
      : ascending(SIDES.flatMap((side) => markersLeft(view, side, world[side].orders!)!)),
    chance: random,
    barrier: 0,
    events: null,
  };
}

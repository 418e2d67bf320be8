// What the map should show: what the player is asked about, or else what the enemy is doing.
import type { Hex } from '../../../battle/index.ts';
import {
  decisionOf,
  hexesAttacked,
  hexesOnMap,
  WAITING,
  type GameEvent,
  type View,
} from '../../../rules/index.ts';
import type { HighlightScene, Subject } from '../../board/index.ts';
import type { DecisionContext, Offer } from '../decisions/offer.ts';

/** More lit hexes than this are a stretch of ground, which is plain to see running off the map's edge. */
const FEW = 6;

function each(hexes: readonly Hex[]): Hex[][] {
  return hexes.map((hex) => [hex]);
}

/** Read from what the offer draws and from what is public, so the view tells no more than the screen does. */
export function askedAbout({ shown, side, selection }: DecisionContext, offer: Offer): Subject {
  const { battle, position } = shown;
  const { compass, highlights = [], arrows = [], ghosts = [], prospect = [], choices = [] } = offer;
  const { kind } = decisionOf(shown)!;
  const lit = (...kinds: HighlightScene['kind'][]): Hex[] =>
    highlights.filter((highlight) => kinds.includes(highlight.kind)).map(({ hex }) => hex);
  const nearestTo = ([from]: readonly Hex[], hexes: readonly Hex[]): Hex[] =>
    from === undefined
      ? [...hexes]
      : hexes.toSorted((a, b) => battle.grid.distance(from, a) - battle.grid.distance(from, b));
  const [selected, ready] = [hexesOnMap(shown, offer.selected ?? []), hexesOnMap(shown, offer.ready ?? [])];

  if (kind === 'orders') return { needs: [[...new Set([...selected, ...ready])]], pointers: each(ready) };
  if (kind === 'pick') {
    const formations = choices.map(({ hexes = [] }) => hexes);
    return { needs: [formations.flat()], pointers: formations };
  }

  const inHand = kind === 'commander' ? [position.commander[side]].filter((hex) => hex >= 0) : selected;
  const facing = compass ? [compass.hex] : [];
  const [places, aims] = [lit('destination', 'forced'), lit('target', 'charge', 'owed')];
  const struck = arrows.flatMap(({ kind, hexes }) =>
    kind === 'attack' || kind === 'fire' ? hexes.slice(-1) : [],
  );
  const proposed = ghosts.map(({ hex }) => hex);
  const isIdle = !offer.selected?.length && kind !== 'commander';
  const isEntering = isIdle && offer.ready?.some((unit) => position.hex[unit] === WAITING);
  const entries = isEntering ? lit('noted') : [];
  const toChoose = isIdle ? nearestTo(facing, [...entries, ...ready]) : [];
  // After a move the next unit is asked for, unless the enemy is so near that its facing comes first.
  const facingWaits = selection.made !== null && prospect.length === 0 && !compass?.safer?.length;
  // In order of importance. Cavalry that could charge is asked first where it goes.
  const lists = [
    facingWaits ? [] : facing,
    proposed,
    kind === 'commander' ? inHand : [],
    places.length > 0 ? nearestTo([...facing, ...inHand], places) : [],
    struck,
    kind === 'move' && places.length > 0 ? [] : nearestTo(inHand, aims),
    toChoose,
    inHand,
    facingWaits ? facing : [],
  ].filter((hexes) => hexes.length > 0);
  return {
    needs: lists.length > 0 ? lists : [hexesOnMap(shown, shown.play.activation?.units ?? [])],
    wishes: [...aims, ...[...arrows, ...prospect].flatMap(({ hexes }) => hexes)],
    pointers: [
      ...each([...facing, ...inHand, ...toChoose, ...aims, ...proposed, ...lit('noted', 'chosen')]),
      ...(places.length > FEW ? [places] : each(places)),
    ],
  };
}

/** The latest deed among the news, or else the units that are activated. */
export function watched(shown: View, news: readonly GameEvent[]): Subject {
  const { attack, activation } = shown.play;
  const deed = news.findLast(({ type }) => ['moved', 'commander', 'fire', 'attack', 'marker'].includes(type));
  const needs =
    deed?.type === 'moved' || deed?.type === 'commander'
      ? [deed.path.slice(-1)]
      : deed?.type === 'fire'
        ? [[deed.target], [deed.from]]
        : attack
          ? [hexesAttacked(attack), hexesOnMap(shown, attack.attackers)]
          : [deed?.type === 'attack' ? [deed.target] : hexesOnMap(shown, activation?.units ?? [])];
  return { needs, pointers: [needs.flat()] };
}

/** All that one moment of a playback did: first where there was fighting, then where the counters went. */
export function recalled(shown: View, news: readonly GameEvent[]): Subject {
  const struck = news.flatMap((event) => ('target' in event ? event.target : []));
  const reached = news.flatMap((event) =>
    'path' in event ? event.path.slice(-1) : 'hex' in event ? event.hex : [],
  );
  const origins = news.flatMap((event) => ('from' in event ? (event.from ?? []) : []));
  const tested = hexesOnMap(
    shown,
    news.flatMap((event) => (event.type === 'test' || event.type === 'salvo' ? event.units : [])),
  );
  const needs = [struck, reached, tested].filter((hexes) => hexes.length > 0);
  return needs.length > 0 ? { needs, wishes: origins, pointers: needs } : watched(shown, news);
}

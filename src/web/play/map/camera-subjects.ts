// What the camera should show: what the player is asked about, or else what the enemy is doing.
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

/** With more destinations than this, one edge pointer serves for them all. */
const FEW = 6;

function each(hexes: readonly Hex[]): Hex[][] {
  return hexes.map((hex) => [hex]);
}

/** Uses only what the offer draws and what is public, so that the camera's moves reveal no secret. */
export function subjectOfOffer({ shown, side, selection }: DecisionContext, offer: Offer): Subject {
  const { battle, position } = shown;
  const { compass, highlights = [], arrows = [], ghosts = [], extraArrows = [], choices = [] } = offer;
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

  const selectedHexes =
    kind === 'commander' ? [position.commander[side]].filter((hex) => hex >= 0) : selected;
  const facing = compass ? [compass.hex] : [];
  const [destinations, aims] = [lit('destination', 'forced'), lit('target', 'charge', 'owed')];
  const struck = arrows.flatMap(({ kind, hexes }) =>
    kind === 'attack' || kind === 'fire' ? hexes.slice(-1) : [],
  );
  const proposed = ghosts.map(({ hex }) => hex);
  const isIdle = !offer.selected?.length && kind !== 'commander';
  const isEntering = isIdle && offer.ready?.some((unit) => position.hex[unit] === WAITING);
  const entries = isEntering ? lit('noted') : [];
  const toChoose = isIdle ? nearestTo(facing, [...entries, ...ready]) : [];
  // After a move the next unit is asked for, unless the enemy is so near that its facing comes first.
  const facingWaits = selection.made !== null && extraArrows.length === 0 && !compass?.safer?.length;
  // In order of importance. Cavalry that could charge is asked first where it goes.
  const lists = [
    facingWaits ? [] : facing,
    proposed,
    kind === 'commander' ? selectedHexes : [],
    destinations.length > 0 ? nearestTo([...facing, ...selectedHexes], destinations) : [],
    struck,
    kind === 'move' && destinations.length > 0 ? [] : nearestTo(selectedHexes, aims),
    toChoose,
    selectedHexes,
    facingWaits ? facing : [],
  ].filter((hexes) => hexes.length > 0);
  return {
    needs: lists.length > 0 ? lists : [hexesOnMap(shown, shown.play.activation?.units ?? [])],
    wishes: [...aims, ...[...arrows, ...extraArrows].flatMap(({ hexes }) => hexes)],
    pointers: [
      ...each([...facing, ...selectedHexes, ...toChoose, ...aims, ...proposed, ...lit('noted', 'chosen')]),
      ...(destinations.length > FEW ? [destinations] : each(destinations)),
    ],
  };
}

/** The latest move, shot or attack among the news, or else the activated units. */
export function subjectOfLatestEvent(shown: View, news: readonly GameEvent[]): Subject {
  const { attack, activation } = shown.play;
  const latest = news.findLast(({ type }) =>
    ['moved', 'commander', 'fire', 'attack', 'marker'].includes(type),
  );
  const needs =
    latest?.type === 'moved' || latest?.type === 'commander'
      ? [latest.path.slice(-1)]
      : latest?.type === 'fire'
        ? [[latest.target], [latest.from]]
        : attack
          ? [hexesAttacked(attack), hexesOnMap(shown, attack.attackers)]
          : [latest?.type === 'attack' ? [latest.target] : hexesOnMap(shown, activation?.units ?? [])];
  return { needs, pointers: [needs.flat()] };
}

/** All that one moment of a playback did: first where there was fighting, then where the counters went. */
export function subjectOfPlayback(shown: View, news: readonly GameEvent[]): Subject {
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
  return needs.length > 0 ? { needs, wishes: origins, pointers: needs } : subjectOfLatestEvent(shown, news);
}

import { SIDES, type Hex, type Unit } from '../../../battle/index.ts';
import {
  ACTED,
  decisionOf,
  frontOf,
  inGoodOrder,
  isMarked,
  isOrdered,
  ORDERED,
  ratingsOf,
  ROUTED,
  statusOf,
  UNSHOWN,
  WAITING,
  type GameEvent,
  type View,
} from '../../../rules/index.ts';
import type { ArrowScene, CounterScene, Focus, MoveScene, Scene } from '../../board/index.ts';
import { highlight, type Offer, type Preview } from '../decisions/offer.ts';

export function stateOf(view: View, unit: Unit): CounterScene['state'] {
  if (inGoodOrder(view, unit)) return 'goodOrder';
  return view.position.step[unit] === ROUTED ? 'routed' : 'disordered';
}

/** Null while this view does not know it. */
export function statusIn(view: View, unit: Unit): CounterScene['status'] {
  const status = statusOf(view, unit);
  if (status === UNSHOWN || decisionOf(view)?.kind === 'deploy') return null;
  return (view.play.activation ? isOrdered(view, unit) : status === ORDERED) ? 'ordered' : 'unordered';
}

function emphasisOf(view: View, offer: Offer | undefined, unit: Unit): CounterScene['emphasis'] {
  if (offer?.selected?.includes(unit)) return 'selected';
  if (offer?.ready?.includes(unit)) return 'ready';
  if (view.play.attack?.attackers.includes(unit)) return 'none';
  return view.play.activation && isMarked(view, unit, ACTED) ? 'spent' : 'none';
}

function countersOf(view: View, offer: Offer | undefined): CounterScene[] {
  const { battle, position } = view;
  return position.hex.flatMap((hex, unit) =>
    hex < 0
      ? []
      : {
          unit,
          hex,
          facing: position.facing[unit],
          front: frontOf(battle, position, hex),
          ratings: ratingsOf(view, unit),
          state: stateOf(view, unit),
          square: position.square[unit],
          status: statusIn(view, unit),
          emphasis: emphasisOf(view, offer, unit),
        },
  );
}

/** The moves and shots of the last gesture, and the charges not yet struck. */
function latestArrows({ play, position }: View, news: readonly GameEvent[]): ArrowScene[] {
  const charges = (play.activation?.charges ?? []).map(({ unit, target }): ArrowScene => ({
    kind: 'attack',
    hexes: [position.hex[unit], target],
  }));
  const latest = news.flatMap((event): ArrowScene[] => {
    if (event.type === 'fire') return [{ kind: 'fire', hexes: [event.from, event.target] }];
    if (event.type !== 'moved') return [];
    const hexes = event.from === null ? event.path : [event.from, ...event.path];
    return [{ kind: event.forced ? 'forced' : 'move', hexes }];
  });
  return [...latest, ...charges];
}

function movesOf(news: readonly GameEvent[]): MoveScene[] {
  return news.flatMap((event): MoveScene[] => {
    if (event.type === 'commander') return [{ mover: { side: event.side }, path: event.path }];
    return event.type === 'moved' ? event.units.map((unit) => ({ mover: { unit }, path: event.path })) : [];
  });
}

interface SceneInputs {
  /** The public view or, while its button is held, a side's own. */
  readonly view: View;
  readonly offer: Offer | undefined;
  readonly preview: Preview | null;
  readonly news: readonly GameEvent[];
  /** In a replay, the attacks among the news. */
  readonly attacks?: readonly ArrowScene[];
  readonly highlighted: readonly Hex[];
  readonly focus: Focus;
}

/**
 * All that the board is to draw: the position from the view, and the marks from the offer, the preview and
 * the news.
 */
export function sceneOf({ view, offer, preview, news, attacks, highlighted, focus }: SceneInputs): Scene {
  const { position, scenario } = view;
  const decision = decisionOf(view);
  const arrows = preview?.arrows ?? [
    ...(offer?.arrows ?? (offer?.selected?.length ? [] : latestArrows(view, news))),
    ...(attacks ?? offer?.extraArrows ?? []),
  ];
  const owed = arrows.flatMap(({ kind, hexes }) => (kind === 'owed' ? hexes.slice(-1) : []));
  return {
    counters: countersOf(view, offer),
    commanders: SIDES.filter((side) => position.commander[side] > WAITING).map((side) => ({
      side,
      hex: position.commander[side],
      ready: decision?.kind === 'commander' && decision.side === side,
    })),
    flags: scenario.objectives.map(({ hex }, objective) => ({ hex, side: position.control[objective] })),
    highlights: [
      ...(offer?.highlights ?? []),
      ...(preview?.highlights ?? []),
      ...highlight('owed', owed),
      ...highlight('noted', highlighted),
    ],
    arrows: arrows.filter(({ hexes }) => hexes.length > 1),
    compass: offer?.compass ?? null,
    focus,
    moves: movesOf(news),
    ghosts: offer?.ghosts,
  };
}

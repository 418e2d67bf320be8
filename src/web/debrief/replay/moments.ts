import type { BySide, Unit } from '../../../battle/index.ts';
import type { Entry, GameRecord } from '../../../record/index.ts';
import {
  ACTIVE,
  ATTACKED,
  FAILED_TEST,
  FIRED,
  foldEvent,
  MOVED,
  ORDERED,
  PASSED_TEST,
  plainAttack,
  startingPosition,
  UNORDERED,
  UNSHOWN,
  unitsActivatedBy,
  viewOf,
  type Activation,
  type Attack,
  type EventOf,
  type GameEvent,
  type Orders,
  type Position,
  type Situation,
  type View,
} from '../../../rules/index.ts';
import type { ArrowScene } from '../../board/scene.ts';
import { attackArrows } from '../../play/decisions/attack.ts';

/** One step of a replay: the game after a gesture that had events. */
export interface Moment {
  /** How many of the record's entries have been played. */
  readonly after: number;
  /** What happened since the moment before. */
  readonly events: readonly GameEvent[];
  /** An arrow for each attack in `events`, from where its units then stood. */
  readonly attacks: readonly ArrowScene[];
  /** Null in the set-up. */
  readonly turn: number | null;
  /** Shows both sides' orders for the turn, even those not yet sealed. Complete enough to draw, not to play on. */
  readonly view: View;
}

/** A stretch of history: its events, and how many entries have been played at its end. */
export type Cut = Pick<Moment, 'after' | 'events'>;

/** Splits a history at the end of each gesture. A gesture without events, such as a pass, joins the next. */
export function gesturesOf(
  opening: readonly GameEvent[],
  entries: readonly Pick<Entry, 'follows' | 'events'>[],
): Cut[] {
  const gestures = [{ after: 0, events: opening }];
  let events: GameEvent[] = [];
  entries.forEach((entry, index) => {
    events.push(...entry.events);
    if (events.length === 0 || entries[index + 1]?.follows) return;
    gestures.push({ after: index + 1, events });
    events = [];
  });
  return gestures;
}

/** By turn, what each side sealed. */
function ordersByTurn(events: readonly GameEvent[]): Map<number, BySide<Orders | null>> {
  const turns = new Map<number, BySide<Orders | null>>();
  let sealed: BySide<Orders | null> = [null, null];
  for (const event of events) {
    if (event.type === 'turn') turns.set(event.turn, (sealed = [null, null]));
    else if (event.type === 'planned') sealed[event.side] = event.orders;
  }
  return turns;
}

function activationBy(view: View, { activates }: EventOf<'marker'>): Activation | null {
  if (activates === null) return null;
  const { side } = view.battle.markers[activates];
  const units = unitsActivatedBy(view, activates);
  const marks = view.battle.units.map((_, unit) => (units.includes(unit) ? ACTIVE : 0));
  const origins = units.map((unit) => view.position.hex[unit]);
  return { marker: activates, side, units, origins, marks, charges: [], charged: [], entries: [] };
}

/** Tracks which units have acted, passed a test or charged, as far as the counters show it. */
function followActivation(activation: Activation, event: GameEvent): void {
  const mark = (units: readonly Unit[], marks: number): void => {
    for (const unit of units) if (activation.units.includes(unit)) activation.marks[unit] |= marks;
  };
  const settle = (units: readonly Unit[]): void => {
    activation.charges = activation.charges.filter(({ unit }) => !units.includes(unit));
  };
  if (event.type === 'test' && event.kind === 'initiative')
    mark(event.units, event.passed ? PASSED_TEST : FAILED_TEST);
  else if (event.type === 'fire' && event.kind === 'fire') mark([event.unit], FIRED);
  else if (event.type === 'moved' || event.type === 'faced' || (event.type === 'square' && event.formed))
    mark(event.units, MOVED);
  else if (event.type === 'charge') {
    const charges = event.units.map((unit) => ({ unit, target: event.target, close: false }));
    activation.charges = [...activation.charges, ...charges];
  } else if (event.type === 'attack') {
    mark(event.units, ATTACKED);
    settle(event.units);
  } else if (event.type === 'chargeLapsed' || event.type === 'eliminated') settle([event.unit]);
}

/** Enough of an attack to draw it. For a `shock` event, `declared` is the attack as it was declared. */
function attackIn(view: View, event: EventOf<'attack' | 'shock'>, declared: Attack | null): Attack {
  const { units, target, others = [] } = event;
  const chargers = declared?.chargers ?? (view.play.activation?.charges ?? []).map(({ unit }) => unit);
  return { ...plainAttack(view, 'shock', units, target), others, chargers };
}

/** Applies an event to the drawn part of `play`, as `foldEvent` does to the position. */
function followPlay(view: View, event: GameEvent): void {
  const { play } = view;
  if (event.type === 'sealed') {
    play.sealed = [play.sealed[0] || event.side === 0, play.sealed[1] || event.side === 1];
  } else if (event.type === 'reserve') {
    play.due = play.due.with(event.formation, play.due[event.formation] + 1);
  } else if (event.type === 'status') {
    for (const unit of event.units) play.status[unit] = event.ordered ? ORDERED : UNORDERED;
  } else if (event.type === 'marker') {
    play.played = [...play.played, event.marker];
    play.activation = activationBy(view, event);
  } else if (event.type === 'over') {
    play.stack.length = 0;
    play.activation = null;
  } else if (play.activation) followActivation(play.activation, event);
}

/**
 * The moment after each cut of a history. `startOf` gives the game as a turn began. The set-up has no such state, so
 * it borrows the `play` of `anyMoment`.
 */
export function momentsAt(
  cuts: readonly Cut[],
  anyMoment: Situation,
  startOf: (turn: number, position: Position) => Situation | undefined,
): Moment[] {
  const { battle, scenario } = anyMoment;
  const orders = ordersByTurn(cuts.flatMap(({ events }) => events));
  const position = startingPosition(battle, scenario);
  const viewAtStartOf = (turn: number | null): View => {
    const game = turn === null ? undefined : startOf(turn, position);
    const { play } = viewOf(game ?? anyMoment, null);
    if (!game) play.status.fill(UNSHOWN);
    return {
      battle,
      scenario,
      position,
      play: {
        ...play,
        stack: [turn === null ? { kind: 'deploy', side: 0 } : { kind: 'orders' }],
        sealed: [false, false],
        played: [],
        activation: null,
        attack: null,
      },
      secrets: (game && orders.get(game.position.turn)) ?? [null, null],
      side: null,
    };
  };

  let turn: number | null = null;
  let view = viewAtStartOf(turn);
  let attack: Attack | null = null;
  return cuts.map(({ after, events }) => {
    const arrows = new Map<string, ArrowScene>();
    for (const event of events) {
      if (event.type === 'attack' || event.type === 'shock') {
        attack = attackIn(view, event, event.type === 'shock' ? attack : null);
        for (const arrow of attackArrows(view, attack)) arrows.set(arrow.hexes.join(), arrow);
      }
      foldEvent(battle, scenario, position, event);
      if (event.type === 'turn') view = viewAtStartOf((turn = event.turn));
      else followPlay(view, event);
    }
    const attacks = [...arrows.values()];
    return { after, events, attacks, turn, view: { ...viewOf(view, null), secrets: view.secrets } };
  });
}

/**
 * Every moment of a game, from its events and its turns' checkpoints. No action is run again, so a game made
 * under other rules is shown as it was played.
 */
export function momentsOf({ opening, entries, checkpoints, game }: GameRecord): Moment[] {
  return momentsAt(
    gesturesOf(opening, entries),
    game,
    (turn) => checkpoints.find((each) => each.game.position.turn === turn)?.game,
  );
}

/** The index of the last moment reached within so many entries. */
export function momentAfter(moments: readonly Moment[], entries: number): number {
  return Math.max(
    0,
    moments.findLastIndex(({ after }) => after <= entries),
  );
}

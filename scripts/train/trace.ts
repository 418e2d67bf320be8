import type { Accumulator } from '../../src/ai/evaluation/accumulator.ts';
import type { Evaluation } from '../../src/ai/evaluation/evaluation.ts';
import { INPUT_NAMES, type NetworkName } from '../../src/ai/evaluation/inputs.ts';
import type { Stage } from '../../src/ai/evaluation/schedule.ts';
import type { Luck } from '../../src/ai/luck.ts';
import { withOrders } from '../../src/ai/search/orders.ts';
import { stopAtRally } from '../../src/ai/search/playout.ts';
import type { Side } from '../../src/battle/index.ts';
import {
  applyLegal,
  ATTACKED,
  copyGame,
  decisionOf,
  isOver,
  pointsOf,
  type Action,
  type Game,
  type Situation,
} from '../../src/rules/index.ts';

export const NETWORK_NAMES = Object.keys(INPUT_NAMES) as NetworkName[];

/**
 * One network's inputs at each moment of a game. Few change from one moment to the next, so only the changes are
 * kept.
 */
export interface NetworkTrace {
  readonly powers: Float64Array;
  /** Each packs a row, an input and its quantised change; see `rowOf`, `inputOf` and `deltaOf`. */
  readonly changes: Int32Array;
  /** By moment: where its changes end. */
  readonly ends: Int32Array;
  /** By moment, then row. */
  readonly stakes: Int8Array;
}

/** A game as the networks saw it. Leads, luck and margin are for the French. */
export interface Trace {
  readonly accumulators: Record<NetworkName, NetworkTrace>;
  /** By moment: the lead in points. */
  readonly leads: Float64Array;
  /** By moment: the luck that came between it and the next. */
  readonly lucks: Float64Array;
  readonly margin: number;
  /** The lead that wins. */
  readonly needed: number;
  /** The points of an elimination. */
  readonly scale: number;
}

export const rowOf = (change: number): number => change & 0x3ff;
export const inputOf = (change: number): number => (change >> 10) & 0xff;
export const deltaOf = (change: number): number => change >> 18;

class NetworkTracer {
  private readonly accumulator: Accumulator;
  private readonly last: Int8Array;
  private readonly changes: number[] = [];
  private readonly ends: number[] = [];
  private readonly stakes: number[] = [];

  constructor(accumulator: Accumulator) {
    this.accumulator = accumulator;
    this.last = new Int8Array(accumulator.inputs.length);
  }

  note(): void {
    const { inputs, width, stakes } = this.accumulator;
    const { last, changes } = this;
    for (let at = 0; at < inputs.length; at++)
      if (inputs[at] !== last[at])
        changes.push(Math.floor(at / width) | ((at % width) << 10) | ((inputs[at] - last[at]) << 18));
    last.set(inputs);
    this.ends.push(changes.length);
    for (const stake of stakes) this.stakes.push(stake);
  }

  get trace(): NetworkTrace {
    return {
      powers: this.accumulator.powers,
      changes: Int32Array.from(this.changes),
      ends: Int32Array.from(this.ends),
      stakes: Int8Array.from(this.stakes),
    };
  }
}

/** Each action, with the luck that it brought the French. */
export type Played = readonly (readonly [side: Side, action: Action, ...luck: Luck])[];

/** One activation in this many is also sampled before it moves. */
const OPENINGS = 4;

/**
 * Plays a game again, and calls `show` at each moment of the kinds that a search evaluates, with the luck so far.
 * Returns the total luck.
 */
export function forEachMoment(
  game: Game,
  played: Played,
  show: (s: Situation, viewer: Side, stage: Stage, luck: number) => void,
): number {
  let opened = game.play.activation;
  let count = 0;
  let luck = 0;
  for (const [side, action, combat, after] of played) {
    const { activation, attack } = game.play;
    const { kind } = decisionOf(game)!;
    if (action.type === 'orders') show(withOrders(game, side, action), side, 'toMove', luck);
    if (activation && activation !== opened && (game.play.played.length === 1 || count++ % OPENINGS === 0))
      show(game, side, 'toMove', luck);
    opened = activation;
    const endsMovement = kind === 'move' && action.type === 'pass';
    const isBetweenAttacks = kind === 'combat' && activation!.marks.some((marks) => marks & ATTACKED);
    if (endsMovement || isBetweenAttacks) show(game, side, 'toAttack', luck);
    if (attack || kind === 'combat') {
      const ended = stopAtRally(copyGame(game));
      applyLegal(ended, side, action);
      if (isOver(ended) && (attack || action.type !== 'pass'))
        show(ended, activation!.side, 'toRally', luck + combat);
    }
    applyLegal(game, side, action);
    luck += combat + after;
  }
  return luck;
}

export function traceOf(game: Game, played: Played, evaluation: Evaluation): Trace {
  const tracers = NETWORK_NAMES.map((name) => new NetworkTracer(evaluation.accumulators[name]));
  const leads: number[] = [];
  const leadOf = (s: Situation): number => pointsOf(s).reduce((french, allied) => french - allied);
  const lucks: number[] = [];
  const allLuck = forEachMoment(game, played, (s, viewer, stage, luck) => {
    lucks.push(luck);
    evaluation.doubt(s, evaluation.frenchMargin(s, viewer, stage));
    for (const tracer of tracers) tracer.note();
    leads.push(leadOf(s));
  });
  const { eliminated, margin: needed } = game.scenario.data.victory;
  return {
    accumulators: Object.fromEntries(
      NETWORK_NAMES.map((name, index) => [name, tracers[index].trace]),
    ) as Trace['accumulators'],
    leads: Float64Array.from(leads),
    lucks: Float64Array.from(lucks, (luck, moment) => (lucks[moment + 1] ?? allLuck) - luck),
    margin: leadOf(game),
    needed,
    scale: Math.max(1, eliminated),
  };
}

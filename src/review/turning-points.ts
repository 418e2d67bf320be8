import { best } from '../ai/judgement/best.ts';
import { ALLIED, FRENCH, type Hex, type Marker, type Side, type Unit } from '../battle/index.ts';
import type { GameRecord } from '../record/index.ts';
import { ROUTED } from '../rules/index.ts';
import type { CurvePoint } from './curve.ts';
import { CAUSES, type Cause, type LeadAccount } from './lead-account.ts';

/** An activation, or what lay between two, over which the chances swung far. */
export interface TurningPoint {
  /** The index of its last entry. */
  readonly entry: number;
  readonly from: CurvePoint;
  readonly to: CurvePoint;
  readonly marker: Marker | null;
  /** The side that it favoured. */
  readonly side: Side;
  /** The cause that counted most; null until the lead has been split between luck and play. */
  readonly cause: Cause | null;
  /** Routed or eliminated in it. */
  readonly lost: readonly Unit[];
  /** The objectives that changed hands. */
  readonly taken: readonly Hex[];
}

const MOST_TURNING_POINTS = 5;
/** The least change in the French chance of winning, a draw counting half, that makes a turning point. */
const LEAST_SWING = 0.06;

function swingOf({ from, to }: Pick<TurningPoint, 'from' | 'to'>): number {
  return (to.french - to.allied - from.french + from.allied) / 2;
}

/** The widest swings, in the order of play. */
export function turningPointsOf(
  { entries }: GameRecord,
  curve: readonly CurvePoint[],
  account: LeadAccount | null,
): TurningPoint[] {
  const found: TurningPoint[] = [];
  let [from] = curve;
  let marker: Marker | null = null;
  let [previous] = curve;
  for (const to of curve.slice(1)) {
    const latest = entries.slice(previous.entry + 1, to.entry + 1).flatMap(({ events }) => events);
    const next = latest.findLast((event) => event.type === 'marker' || event.type === 'turn');
    previous = to;
    if (!next && to !== curve.at(-1)) continue;
    const events = entries.slice(from.entry + 1, to.entry + 1).flatMap((entry) => entry.events);
    const swing = swingOf({ from, to });
    const shares = Math.abs(swing) >= LEAST_SWING ? account?.sharesOf(from.entry + 1, to.entry) : undefined;
    const lost = events.flatMap((event) =>
      event.type === 'eliminated' || (event.type === 'step' && event.step >= ROUTED) ? [event.unit] : [],
    );
    // A resignation ends a game, and is no turning point.
    if (Math.abs(swing) >= LEAST_SWING && !events.some(({ type }) => type === 'resigned'))
      found.push({
        entry: to.entry,
        from,
        to,
        marker,
        side: swing > 0 ? FRENCH : ALLIED,
        cause: shares ? best(CAUSES, (cause) => shares[cause] * swing)! : null,
        lost: [...new Set(lost)],
        taken: [...new Set(events.flatMap((event) => (event.type === 'control' ? [event.hex] : [])))],
      });
    from = to;
    marker = next?.type === 'marker' ? next.activates : null;
  }
  return found
    .sort((a, b) => Math.abs(swingOf(b)) - Math.abs(swingOf(a)))
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => a.entry - b.entry);
}

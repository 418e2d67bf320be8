import { Forecaster } from '../ai/forecast.ts';
import { ALLIED, FRENCH, type Side } from '../battle/index.ts';
import type { GameRecord } from '../record/index.ts';
import { decisionOf, statusOf, type Situation } from '../rules/index.ts';
import { isMovement, replayEntries } from './replay-entries.ts';

/** How the game stood after an entry. The chances add up to 1. */
export interface CurvePoint {
  readonly entry: number;
  readonly turn: number;
  readonly french: number;
  readonly draw: number;
  readonly allied: number;
  /** The French lead to be expected at the end, in points. */
  readonly margin: number;
}

/**
 * The situation with every unit's status shown, and the side to evaluate it as: the one that has a secret pair, if
 * any.
 */
export function withOrdersShown(s: Situation): [Situation, Side] {
  const status = s.play.status.map((_, unit) => statusOf(s, unit));
  return [
    { ...s, play: { ...s.play, status } },
    (s.secrets[ALLIED]?.pair ?? null) === null ? FRENCH : ALLIED,
  ];
}

export function chancesOf(forecaster: Forecaster, s: Situation): Omit<CurvePoint, 'entry' | 'turn'> {
  const [open, side] = withOrdersShown(s);
  const { win, draw, loss, margin } = forecaster.of(open, side);
  return side === FRENCH
    ? { french: win, draw, allied: loss, margin }
    : { french: loss, draw, allied: win, margin: -margin };
}

/**
 * The forecast after each entry, but for those within a movement step or an attack, where it means little. `gaps` are
 * the turns that no longer replay.
 */
export function curveOf(record: GameRecord): { curve: CurvePoint[]; gaps: number[] } {
  const forecaster = new Forecaster(record.game);
  const curve: CurvePoint[] = [];
  const gaps = new Set<number>();
  for (const replayed of replayEntries(record)) {
    const { entry, after } = replayed;
    if (!replayed.before) gaps.add(replayed.turn);
    const next = record.entries.at(entry + 1);
    const isMoving =
      next &&
      replayed.before &&
      isMovement(replayed.action, replayed.before) &&
      isMovement(next.action, after);
    const isSettingUp = entry > 0 && decisionOf(after)?.kind === 'deploy';
    if (isMoving || isSettingUp || after.play.attack) continue;
    const turn = Math.max(after.position.turn, after.scenario.data.firstTurn);
    curve.push({ entry, turn, ...chancesOf(forecaster, after) });
  }
  return { curve, gaps: [...gaps] };
}

import { ALLIED, enemyOf, FRENCH, SIDE_NAMES, type Battle, type Side } from '../battle/index.ts';
import type { Decision } from '../rules/index.ts';
import {
  describeAction,
  describeFacing,
  describeHexes,
  describeHour,
  describeSide,
  describeUnits,
  type Text,
} from '../text/index.ts';
import { listed } from '../text/names.ts';
import type { CurvePoint } from './curve.ts';
import type { Split } from './lead-account.ts';
import type { DrawnDecision, Mistake } from './mistake.ts';
import type { MistakeReason } from './reason.ts';
import type { Review } from './review.ts';
import type { TurningPoint } from './turning-points.ts';

const PASSES: Partial<
  Record<Decision['kind'], 'move' | 'fire' | 'advance' | 'evade' | 'square' | 'counterCharge'>
> = {
  move: 'move',
  fire: 'fire',
  salvo: 'fire',
  reactionFire: 'fire',
  advance: 'advance',
  counterAdvance: 'advance',
  evade: 'evade',
  square: 'square',
  counterCharge: 'counterCharge',
};

export function describePercent({ language }: Text, chance: number): string {
  return chance.toLocaleString(language, { style: 'percent' });
}

function tenths({ language }: Text, value: number): string {
  return value.toLocaleString(language, { maximumFractionDigits: 1 });
}

export function describePoints(text: Text, points: number): string {
  return text.t('app.review.points', { count: Math.round(10 * points) / 10, points: tenths(text, points) });
}

export function describeReviewedTurn(text: Text, battle: Battle, turn: number): string {
  return text.t('app.turn', { turn, hour: describeHour(text, battle, turn) });
}

export function describeChances(text: Text, { french, draw, allied }: CurvePoint): string {
  return text.t('app.review.chances.at', {
    french: describePercent(text, french),
    draw: describePercent(text, draw),
    allied: describePercent(text, allied),
  });
}

/** What was played, or what would have been better, in words. */
export function describeDecision(
  text: Text,
  battle: Battle,
  mistake: Mistake,
  { action, turns }: DrawnDecision,
): string {
  const { t } = text;
  const units = describeUnits(text, battle, mistake.units);
  if (!action) return t('app.review.course.stay', { units });
  if (action.type === 'pass')
    return t(`app.review.course.pass.${PASSES[mistake.decision] ?? 'attack'}`, { units });
  if (action.type !== 'move' || !turns) return describeAction(text, battle, action);
  return t('app.review.course.turn', { units, facing: describeFacing(text, action.facing) });
}

export function describeReason(text: Text, battle: Battle, reason: MistakeReason): string {
  const { kind, units = [], foes = [], hex, marker, points = 0, chance, instead, ways } = reason;
  const facts = {
    units: describeUnits(text, battle, units),
    foes: describeUnits(text, battle, foes),
    hex: hex === undefined ? '' : battle.grid.name(hex),
    formation: marker === undefined ? '' : battle.markers[marker].name,
    points: describePoints(text, points),
    chance: describePercent(text, chance ?? 0),
    instead: describePercent(text, instead ?? 0),
  };
  const told = text.t(`app.review.reason.${kind}`, facts);
  const sentence = reason.ifWon ? `${text.t('app.review.ifWon')} ${told}` : told;
  if (!ways || chance === undefined) return sentence;
  return `${sentence} ${text.t(instead === undefined ? 'app.review.odds' : 'app.review.oddsInstead', facts)}`;
}

/** A turning point's turn, and the marker that was active. */
export function describeOccasion(text: Text, battle: Battle, { from, marker }: TurningPoint): string {
  const turn = describeReviewedTurn(text, battle, from.turn);
  return marker === null ? turn : `${turn} · ${battle.markers[marker].name}`;
}

export function describeTurningPoint(text: Text, battle: Battle, point: TurningPoint): string {
  const { t } = text;
  const { from, to, side, cause, lost, taken } = point;
  const [own, other] = [SIDE_NAMES[side], SIDE_NAMES[enemyOf(side)]];
  // A swing may be mostly between a draw and a defeat.
  const [key, told] =
    to[own] - from[own] >= from[other] - to[other] ? (['swing', own] as const) : (['escape', other] as const);
  return [
    t(`app.review.turning.${key}`, {
      side: describeSide(text, side),
      from: describePercent(text, from[told]),
      to: describePercent(text, to[told]),
    }),
    ...(taken.length > 0
      ? [t('app.review.turning.taken', { count: taken.length, hexes: describeHexes(text, battle, taken) })]
      : []),
    ...(lost.length > 0 ? [t('app.review.turning.lost', { units: describeUnits(text, battle, lost) })] : []),
    ...(cause ? [t(`app.review.turning.cause.${cause}`)] : []),
  ].join(' ');
}

export function leaderOf(frenchLead: number): Side {
  return frenchLead > 0 ? FRENCH : ALLIED;
}

export function describeLead(text: Text, frenchLead: number): string {
  if (Math.abs(frenchLead) < 0.05) return text.t('app.review.split.level');
  return text.t('app.review.split.lead', {
    side: describeSide(text, leaderOf(frenchLead)),
    points: tenths(text, Math.abs(frenchLead)),
  });
}

/**
 * The lines of a split, the final lead last. The running total is rounded, not each line, so that they add
 * up as printed.
 */
export function splitLinesOf({ t }: Text, split: Split): { label: string; lead: number }[] {
  const causes = (['dice', 'draws', 'french', 'allied', 'rest'] as const).filter(
    (cause) => cause !== 'rest' || split.rest !== 0,
  );
  let sum = 0;
  const lines = (['start', ...causes] as const).map((part) => {
    const before = Math.round(10 * sum);
    sum += split[part];
    const label = t(part === 'start' ? 'app.review.split.start' : `app.review.split.cause.${part}`);
    return { label, lead: (Math.round(10 * sum) - before) / 10 };
  });
  return [...lines, { label: t('app.review.split.margin'), lead: split.margin }];
}

export function describeVerdict(text: Text, split: Split): string {
  const [, dice, draws, french, allied] = splitLinesOf(text, split).map(({ lead }) => lead);
  return text.t('app.review.split.verdict', {
    luck: describeLead(text, dice + draws),
    play: describeLead(text, french + allied),
  });
}

/** What the review had to leave out. */
export function describeGaps(text: Text, { gaps, crowded }: Review): string[] {
  const turns = listed(text, gaps.map(String));
  return [
    ...(gaps.length > 0 ? [text.t('app.review.gaps', { count: gaps.length, turns })] : []),
    ...(crowded > 0 ? [text.t('app.review.crowded', { count: crowded })] : []),
  ];
}

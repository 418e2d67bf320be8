import { trueMinus, type Text } from '../text/index.ts';
import type { Estimate } from './statistics.ts';

export interface FigureStyle {
  readonly percent?: boolean;
  readonly signed?: boolean;
  /** After the point; by default one. */
  readonly digits?: number;
}

export function figure(
  { language }: Text,
  value: number,
  { percent, signed, digits = 1 }: FigureStyle = {},
): string {
  return trueMinus(
    value.toLocaleString(language, {
      style: percent ? 'percent' : 'decimal',
      signDisplay: signed ? 'exceptZero' : 'negative',
      maximumFractionDigits: digits,
    }),
  );
}

/** As `12 to 15`; a dash if there are too few games for an interval. */
export function interval(text: Text, { low, high }: Estimate, style?: FigureStyle): string {
  if (!Number.isFinite(low)) return '—';
  return text.t('report.interval', { low: figure(text, low, style), high: figure(text, high, style) });
}

/** As `13.5 (12 to 15)`. */
export function estimated(text: Text, estimate: Estimate, style?: FigureStyle): string {
  const value = figure(text, estimate.value, style);
  return Number.isFinite(estimate.low) ? `${value} (${interval(text, estimate, style)})` : value;
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { SIDE_NAMES, type Battle } from '../../../battle/index.ts';
import type { CurvePoint, Review } from '../../../review/index.ts';
import { describeChances, describeReviewedTurn, describePercent } from '../../../review/wording.ts';
import { describeHour } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { ShownFinding } from './use-shown-finding.ts';

interface Props {
  readonly battle: Battle;
  readonly review: Review;
  readonly shownFinding: ShownFinding | null;
  readonly onShow: (shownFinding: ShownFinding) => void;
}

/** On a small screen, a turn's hour is written only if the turn takes this share of the curve. */
const MIN_LABEL_SHARE = 0.1;

/** The index of the last point at or before an entry. */
function pointIndexOf(curve: readonly CurvePoint[], entry: number): number {
  return Math.max(
    0,
    curve.findLastIndex((point) => point.entry <= entry),
  );
}

/** French chances rise from the foot and Allied ones hang from the top; a draw lies between. */
function Bands({ curve }: Pick<Review, 'curve'>): JSX.Element {
  const points = curve.length > 1 ? curve : [curve[0], curve[0]];
  const last = points.length - 1;
  const band = (edge: number, height: (point: CurvePoint) => number): string =>
    `M0 ${edge}${points.map((point, index) => `L${index} ${(100 * height(point)).toFixed(1)}`).join('')}L${last} ${edge}Z`;
  return (
    <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
      <path data-side="french" d={band(100, ({ french }) => 1 - french)} />
      <path data-side="allied" d={band(0, ({ allied }) => allied)} />
    </svg>
  );
}

/** Each side's chances through the game. A slider lies over it, so it is worked by click, drag or arrow keys. */
export function Curve({ battle, review, shownFinding, onShow }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { curve, mistakes, turningPoints } = review;
  const last = curve.length - 1;
  const at = shownFinding ? pointIndexOf(curve, shownFinding.entry) : last;
  const point = curve[at];
  const placed = (index: number): { left: string } => ({ left: `${(100 * index) / Math.max(1, last)}%` });
  const bands = useMemo(() => <Bands curve={curve} />, [curve.length]);
  const starts = curve.flatMap(({ turn }, index) => (turn === curve[index - 1]?.turn ? [] : [index]));
  // The lists reach the same findings by keyboard, so these pins are for the pointer alone.
  const pin = (kind: ShownFinding['kind'], entry: number, side: number): JSX.Element => (
    <span
      key={`${kind} ${entry}`}
      class="pin"
      data-kind={kind}
      data-side={SIDE_NAMES[side]}
      data-chosen={shownFinding?.kind === kind && shownFinding.entry === entry}
      title={t(kind === 'mistake' ? 'app.review.mistakes.title' : 'app.review.turning.title')}
      style={placed(pointIndexOf(curve, entry))}
      onClick={() => onShow({ kind, entry })}
    />
  );
  return (
    <section class="chances" aria-label={t('app.review.chances.title')}>
      <p class="reading">
        <strong>{describeReviewedTurn(text, battle, point.turn)}</strong>
        {(['french', 'draw', 'allied'] as const).map((result) => (
          <span key={result} class="share" data-side={result}>
            {t(result === 'draw' ? 'app.review.chances.draw' : `terms.side.${result}`)}{' '}
            {describePercent(text, point[result])}
          </span>
        ))}
      </p>
      <div class="curve">
        {bands}
        <div aria-hidden="true">
          {starts.map((index, rank) => (
            <span
              key={index}
              class="hour"
              style={placed(index)}
              data-tight={(starts[rank + 1] ?? last) - index < MIN_LABEL_SHARE * last}
            >
              {describeHour(text, battle, curve[index].turn)}
            </span>
          ))}
          <span class="needle" style={placed(at)} />
        </div>
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-label={t('app.review.chances.title')}
          aria-valuetext={`${describeReviewedTurn(text, battle, point.turn)} · ${describeChances(text, point)}`}
          onInput={({ currentTarget }) =>
            onShow({ kind: 'point', entry: curve[currentTarget.valueAsNumber].entry })
          }
        />
        <div aria-hidden="true">
          {turningPoints.map(({ entry, side }) => pin('turning', entry, side))}
          {mistakes.map(({ entry, side }) => pin('mistake', entry, side))}
        </div>
      </div>
    </section>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SIDE_NAMES, type Battle, type Side } from '../../../battle/index.ts';
import type { Mistake, Review } from '../../../review/index.ts';
import {
  describeDecision,
  describeOccasion,
  describePoints,
  describeReason,
  describeReviewedTurn,
  describeTurningPoint,
} from '../../../review/wording.ts';
import { describeSide } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { ShownFinding } from './use-shown-finding.ts';

interface Props {
  readonly battle: Battle;
  readonly review: Review;
  readonly shownFinding: ShownFinding | null;
  readonly onShow: (shownFinding: ShownFinding) => void;
  /** The buttons shown under the open finding. */
  readonly children: ComponentChildren;
}

interface FindingProps
  extends Pick<Props, 'shownFinding' | 'onShow' | 'children'>, Pick<ShownFinding, 'kind' | 'entry'> {
  readonly side: Side;
  readonly heading: ComponentChildren;
}

function Finding({ kind, entry, side, heading, shownFinding, onShow, children }: FindingProps): JSX.Element {
  const isOpen = shownFinding?.kind === kind && shownFinding.entry === entry;
  const item = useRef<HTMLLIElement>(null);
  const top = useRef<number | null>(null);
  // The finding scrolls on screen as it opens, and again if new findings push it down.
  useLayoutEffect(() => {
    const now = isOpen ? item.current!.offsetTop : null;
    if (isOpen && now !== top.current) item.current!.scrollIntoView({ block: 'nearest' });
    top.current = now;
  });
  return (
    <li ref={item} class="finding" data-kind={kind} data-entry={entry} data-side={SIDE_NAMES[side]}>
      <button aria-expanded={isOpen} onClick={() => onShow({ kind, entry })}>
        {heading}
      </button>
      {isOpen && <div class="details">{children}</div>}
    </li>
  );
}

/** The move played and the better one, as buttons that each show their outcome on the map. */
function Courses({
  battle,
  mistake,
  shownFinding,
  onShow,
}: Omit<Props, 'review' | 'children'> & { mistake: Mistake }): JSX.Element {
  const text = useText();
  const { t } = text;
  return (
    <>
      <p class="why">{describeReason(text, battle, mistake.reason)}</p>
      <div class="courses" role="group" aria-label={t('app.review.mistakes.show')}>
        {(['played', 'better'] as const).map((course) => (
          <button
            key={course}
            data-course={course}
            aria-pressed={(course === 'better') === Boolean(shownFinding?.better)}
            onClick={() => onShow({ kind: 'mistake', entry: mistake.entry, better: course === 'better' })}
          >
            <strong>{t(`app.review.mistakes.${course}`)}</strong>{' '}
            {describeDecision(text, battle, mistake, mistake[course])}
          </button>
        ))}
      </div>
      {mistake.reason.ways && <p class="threat-key">{t('app.review.mistakes.threat')}</p>}
    </>
  );
}

export function Mistakes({
  battle,
  review,
  sides,
  children,
  ...findingProps
}: Props & { sides: readonly Side[] }): JSX.Element {
  const text = useText();
  const { t } = text;
  return (
    <section class="mistakes">
      <h2>{t('app.review.mistakes.title')}</h2>
      <p class="quiet">{t('app.review.mistakes.note')}</p>
      {sides.map((side) => {
        const own = review.mistakes.filter((mistake) => mistake.side === side);
        return (
          <div key={side}>
            <h3 data-side={SIDE_NAMES[side]}>{describeSide(text, side)}</h3>
            {own.length === 0 && (
              <p class="quiet">{review.progress < 1 ? '…' : t('app.review.mistakes.none')}</p>
            )}
            <ol>
              {own.map((mistake) => (
                <Finding
                  key={mistake.entry}
                  kind="mistake"
                  entry={mistake.entry}
                  side={side}
                  heading={
                    <>
                      <strong>{describeReviewedTurn(text, battle, mistake.turn)}</strong>
                      <span class="cost">−{describePoints(text, mistake.cost)}</span>
                      <span class="gist">
                        {t('app.review.mistakes.chosen', {
                          course: describeDecision(text, battle, mistake, mistake.played),
                        })}
                      </span>
                    </>
                  }
                  {...findingProps}
                >
                  <Courses battle={battle} mistake={mistake} {...findingProps} />
                  {children}
                </Finding>
              ))}
            </ol>
          </div>
        );
      })}
    </section>
  );
}

export function TurningPoints({ battle, review, children, ...findingProps }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  return (
    <section class="turning-points">
      <h2>{t('app.review.turning.title')}</h2>
      {review.turningPoints.length === 0 && <p class="quiet">{t('app.review.turning.none')}</p>}
      <ol>
        {review.turningPoints.map((point) => (
          <Finding
            key={point.entry}
            kind="turning"
            entry={point.entry}
            side={point.side}
            heading={
              <>
                <strong>{describeOccasion(text, battle, point)}</strong>
                <span class="gist">{describeTurningPoint(text, battle, point)}</span>
              </>
            }
            {...findingProps}
          >
            {children}
          </Finding>
        ))}
      </ol>
    </section>
  );
}

import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Mistake, Review } from '../../../review/index.ts';
import { keepInHistory, keptInHistory } from '../../kit/tab-history.ts';

/** What the map shows: the game after an entry, or the mistake or the turning point there. */
export interface ShownFinding {
  readonly kind: 'point' | 'mistake' | 'turning';
  readonly entry: number;
  /** For a mistake: the counters stand as the better move leaves them. */
  readonly better?: boolean;
}

/** Browsers limit how often a page may rewrite its history. */
const DEBOUNCE_MS = 300;

/** Kept in the tab's history, so that a reload or Back returns to the same finding. */
export function useShownFinding(): [ShownFinding | null, (shownFinding: ShownFinding) => void] {
  const [shownFinding, setShownFinding] = useState(
    (keptInHistory().choice as ShownFinding | undefined) ?? null,
  );
  useLayoutEffect(() => {
    const { hash } = location;
    const keep = (): void => void (location.hash === hash && keepInHistory({ choice: shownFinding }));
    if (shownFinding?.kind !== 'point') return keep();
    const timer = setTimeout(keep, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [shownFinding]);
  return [shownFinding, setShownFinding];
}

/** The review, with the mistake that is being read kept in its list even once worse ones have been found. */
export function useWithShownMistake(review: Review | null, shownFinding: ShownFinding | null): Review | null {
  const read = useRef<Mistake | undefined>(undefined);
  return useMemo(() => {
    const isShown = (mistake?: Mistake): boolean =>
      shownFinding?.kind === 'mistake' && mistake?.entry === shownFinding.entry;
    const listed = review?.mistakes.find(isShown);
    read.current = [listed, read.current].find(isShown);
    return review && read.current && !listed
      ? { ...review, mistakes: [...review.mistakes, read.current] }
      : review;
  }, [review, shownFinding]);
}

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
const REST_MS = 300;

/** Kept in the history, so that a reload or Back returns to it. */
export function useShownFinding(): [ShownFinding | null, (choice: ShownFinding) => void] {
  const [choice, setChoice] = useState((keptInHistory().choice as ShownFinding | undefined) ?? null);
  useLayoutEffect(() => {
    const { hash } = location;
    const keep = (): void => void (location.hash === hash && keepInHistory({ choice }));
    if (choice?.kind !== 'point') return keep();
    const timer = setTimeout(keep, REST_MS);
    return () => clearTimeout(timer);
  }, [choice]);
  return [choice, setChoice];
}

/** The review, with the mistake that is being read kept in its list even once worse ones have been found. */
export function useWithChosen(review: Review | null, choice: ShownFinding | null): Review | null {
  const read = useRef<Mistake | undefined>(undefined);
  return useMemo(() => {
    const isChosen = (mistake?: Mistake): boolean =>
      choice?.kind === 'mistake' && mistake?.entry === choice.entry;
    const listed = review?.mistakes.find(isChosen);
    read.current = [listed, read.current].find(isChosen);
    return review && read.current && !listed
      ? { ...review, mistakes: [...review.mistakes, read.current] }
      : review;
  }, [review, choice]);
}

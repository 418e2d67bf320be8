import type { RefObject } from 'preact';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sectionIn, readingPointIn, scrollTo, type ReadingPoint } from './reading-point.ts';
import type { BookInLanguage } from './use-book.ts';

/** What the rulebook shows. On each change, it scrolls to `point`. */
interface PagesState {
  readonly query: string;
  readonly marked?: string;
  readonly point: ReadingPoint | null;
  /** The section that takes the focus. */
  readonly focus?: string;
}

export interface Reading extends PagesState {
  readonly pages: RefObject<HTMLDivElement | null>;
  /** The section being read. */
  readonly current: string | undefined;
  /** Where `back` leads. */
  readonly previous: PagesState | undefined;
  readonly turnTo: (id: string, from?: string) => void;
  readonly back: () => void;
  readonly find: (query: string) => void;
  readonly onScroll: () => void;
}

function at(id: string | undefined): PagesState {
  return { query: '', marked: id, point: id === undefined ? null : { id, share: 0 }, focus: id };
}

/** Keeps the reader's place through searches, cross-references and changes of language. */
export function useReading(translation: BookInLanguage | null, rule: string | undefined): Reading {
  const pages = useRef<HTMLDivElement>(null);
  // The last is the one shown, and the others are the way back.
  const [trail, setTrail] = useState<readonly PagesState[]>(() => [at(rule)]);
  const [current, setCurrent] = useState(rule);
  const shown = trail.at(-1)!;
  // Noted at each scroll, since it cannot be measured once the other language is on the pages.
  const point = useRef(shown.point);
  const beforeSearch = useRef(shown.point);
  const language = useRef(translation?.language);

  const replace = (next: PagesState): void => setTrail((all) => all.with(-1, next));
  const onScroll = (): void => {
    point.current = readingPointIn(pages.current!, shown.marked);
    setCurrent(point.current?.id);
  };

  useLayoutEffect(() => {
    if (!translation) return;
    const translated = language.current !== undefined && language.current !== translation.language;
    language.current = translation.language;
    if (translated) {
      // Words sought in one language would find nothing in the other.
      const kept = trail.with(-1, {
        ...shown,
        point: point.current ?? beforeSearch.current,
        focus: undefined,
      });
      return setTrail(kept.map((each) => ({ ...each, query: '' })));
    }
    scrollTo(pages.current!, shown.point);
    if (shown.focus) sectionIn(pages.current!, shown.focus)?.focus({ preventScroll: true });
    onScroll();
  }, [translation?.language, shown]);

  const turnTo = useCallback((id: string, from?: string) => {
    const left = readingPointIn(pages.current!, from);
    setTrail((all) => [...all.with(-1, { ...all.at(-1)!, point: left, focus: left?.id }), at(id)]);
  }, []);

  return {
    ...shown,
    pages,
    current,
    previous: trail.at(-2),
    turnTo,
    back: () => setTrail((all) => (all.length > 1 ? all.slice(0, -1) : all)),
    find: (query) => {
      if (shown.query.trim() === '') beforeSearch.current = point.current;
      replace({ query, point: query.trim() === '' ? beforeSearch.current : null });
    },
    onScroll,
  };
}

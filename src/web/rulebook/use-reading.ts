import type { RefObject } from 'preact';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { entryIn, readingPointIn, scrollTo, type ReadingPoint } from './reading-point.ts';
import type { BookInLanguage } from './use-book.ts';

/** What the pages show. Each new one scrolls them to its place. */
interface Opening {
  readonly query: string;
  readonly marked?: string;
  readonly place: ReadingPoint | null;
  /** The entry to give the keyboard to. */
  readonly focus?: string;
}

export interface Reading extends Opening {
  readonly pages: RefObject<HTMLDivElement | null>;
  /** The entry being read. */
  readonly current: string | undefined;
  /** Where `back` leads. */
  readonly previous: Opening | undefined;
  readonly turnTo: (id: string, from?: string) => void;
  readonly back: () => void;
  readonly find: (query: string) => void;
  readonly onScroll: () => void;
}

function at(id: string | undefined): Opening {
  return { query: '', marked: id, place: id === undefined ? null : { id, share: 0 }, focus: id };
}

/** Keeps the reader's place through searches, cross-references and changes of language. */
export function useReading(translation: BookInLanguage | null, rule: string | undefined): Reading {
  const pages = useRef<HTMLDivElement>(null);
  // The last is the one shown, and the others are the way back.
  const [trail, setTrail] = useState<readonly Opening[]>(() => [at(rule)]);
  const [current, setCurrent] = useState(rule);
  const opening = trail.at(-1)!;
  // Noted at each scroll, since it cannot be measured once the other language is on the pages.
  const place = useRef(opening.place);
  const beforeSearch = useRef(opening.place);
  const language = useRef(translation?.language);

  const replace = (next: Opening): void => setTrail((all) => all.with(-1, next));
  const onScroll = (): void => {
    place.current = readingPointIn(pages.current!, opening.marked);
    setCurrent(place.current?.id);
  };

  useLayoutEffect(() => {
    if (!translation) return;
    const translated = language.current !== undefined && language.current !== translation.language;
    language.current = translation.language;
    if (translated) {
      // Words sought in one language would find nothing in the other.
      const kept = trail.with(-1, {
        ...opening,
        place: place.current ?? beforeSearch.current,
        focus: undefined,
      });
      return setTrail(kept.map((each) => ({ ...each, query: '' })));
    }
    scrollTo(pages.current!, opening.place);
    if (opening.focus) entryIn(pages.current!, opening.focus)?.focus({ preventScroll: true });
    onScroll();
  }, [translation?.language, opening]);

  const turnTo = useCallback((id: string, from?: string) => {
    const left = readingPointIn(pages.current!, from);
    setTrail((all) => [...all.with(-1, { ...all.at(-1)!, place: left, focus: left?.id }), at(id)]);
  }, []);

  return {
    ...opening,
    pages,
    current,
    previous: trail.at(-2),
    turnTo,
    back: () => setTrail((all) => (all.length > 1 ? all.slice(0, -1) : all)),
    find: (query) => {
      if (opening.query.trim() === '') beforeSearch.current = place.current;
      replace({ query, place: query.trim() === '' ? beforeSearch.current : null });
    },
    onScroll,
  };
}

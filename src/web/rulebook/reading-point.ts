/** A place in the book that holds in any language and at any width. */
export interface ReadingPoint {
  readonly id: string;
  /** How much of the entry is above the top of the pages: negative if it begins lower down. */
  readonly share: number;
}

/** An entry with fewer pixels than this in sight is not the one being read. */
const SLIVER = 40;

export function entryIn(pages: HTMLElement, id: string): HTMLElement | null {
  return pages.querySelector(`[data-rule="${CSS.escape(id)}"]`);
}

/** The place of the entry `preferred` if it is in sight, or else of the first that is. */
export function readingPointIn(pages: HTMLElement, preferred?: string): ReadingPoint | null {
  const { scrollTop, clientHeight } = pages;
  const onScreen = [...pages.querySelectorAll<HTMLElement>('[data-rule]')].filter(
    ({ offsetTop, offsetHeight }) =>
      offsetTop + offsetHeight > scrollTop + SLIVER && offsetTop < scrollTop + clientHeight - SLIVER,
  );
  const entry = onScreen.find(({ dataset }) => dataset.rule === preferred) ?? onScreen.at(0);
  return entry
    ? { id: entry.dataset.rule!, share: (scrollTop - entry.offsetTop) / entry.offsetHeight }
    : null;
}

export function scrollTo(pages: HTMLElement, place: ReadingPoint | null): void {
  const entry = place && entryIn(pages, place.id);
  pages.scrollTop = entry ? entry.offsetTop + place.share * entry.offsetHeight : 0;
}

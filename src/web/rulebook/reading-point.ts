/** A place in the book that holds in any language and at any width. */
export interface ReadingPoint {
  readonly id: string;
  /** How much of the section is above the top of the pages: negative if it begins lower down. */
  readonly share: number;
}

/** A section with fewer pixels than this on screen is not the one being read. */
const SLIVER = 40;

export function sectionIn(pages: HTMLElement, id: string): HTMLElement | null {
  return pages.querySelector(`[data-rule="${CSS.escape(id)}"]`);
}

/** The reading point in the section `preferred` if it is on screen, or else in the first that is. */
export function readingPointIn(pages: HTMLElement, preferred?: string): ReadingPoint | null {
  const { scrollTop, clientHeight } = pages;
  const onScreen = [...pages.querySelectorAll<HTMLElement>('[data-rule]')].filter(
    ({ offsetTop, offsetHeight }) =>
      offsetTop + offsetHeight > scrollTop + SLIVER && offsetTop < scrollTop + clientHeight - SLIVER,
  );
  const section = onScreen.find(({ dataset }) => dataset.rule === preferred) ?? onScreen.at(0);
  return section
    ? { id: section.dataset.rule!, share: (scrollTop - section.offsetTop) / section.offsetHeight }
    : null;
}

export function scrollTo(pages: HTMLElement, point: ReadingPoint | null): void {
  const section = point && sectionIn(pages, point.id);
  pages.scrollTop = section ? section.offsetTop + point.share * section.offsetHeight : 0;
}

import { SCREENS } from './prompt-check.ts';
import type { Screen } from './screen.ts';

/** Two phones upright, one on its side, and a tablet. */
export const TOUCH_SIZES = Object.values(SCREENS);

export interface Scope {
  /** What to leave out, as a selector. */
  readonly except?: string;
  /** What is meant to scroll sideways, as a selector. */
  readonly sideways?: string;
}

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** In the page. Under a modal dialog, only the dialog counts. */
function inspect({ except, sideways, width }: Required<Scope> & { width: number }): string[] {
  const CONTROLS = 'button, a[href], select, input, textarea, summary';
  const THUMB = 44;
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const faults = new Map<string, string>();
  const nameOf = (element: Element): string =>
    element.classList.length > 0 || !element.parentElement
      ? [element.localName, ...element.classList].join('.')
      : `${nameOf(element.parentElement).split(' ')[0]} ${element.localName}`;
  const report = (element: Element, fault: string, detail = element.textContent.slice(0, 30)): void => {
    const kind = `${nameOf(element)} ${fault}`;
    if (!faults.has(kind)) faults.set(kind, `${kind}: ${detail}`);
  };

  const shown: HTMLElement[] = [];
  const gather = (element: Element): void => {
    if (!(element instanceof HTMLElement) || element.matches(except)) return;
    const { display, clipPath } = getComputedStyle(element);
    // The second is for screen readers alone.
    if (display === 'none' || clipPath === 'inset(50%)') return;
    if (display === 'contents' || element.checkVisibility({ visibilityProperty: true })) shown.push(element);
    if (!element.matches('select, textarea')) for (const child of element.children) gather(child);
  };
  gather(root);

  /** Follows a box up through all that holds it. A pane that scrolls brings it into its own box. */
  const checkHeld = (element: Element, first: Element | null, { left, right, top, bottom }: Box): void => {
    let isLoose = false;
    for (let holder = first; holder && holder !== document.body; holder = holder.parentElement) {
      const { display, position, overflowX, overflowY, textOverflow } = getComputedStyle(holder);
      const box = holder.getBoundingClientRect();
      if (display !== 'inline' && display !== 'contents' && !(isLoose && overflowX === 'visible')) {
        const scrolls = /auto|scroll/;
        if (scrolls.test(overflowX) || textOverflow === 'ellipsis') ({ left, right } = box);
        if (scrolls.test(overflowY)) ({ top, bottom } = box);
        if (Math.max(box.left - left, right - box.right, box.top - top, bottom - box.bottom) > 2)
          return report(element, `runs out of ${nameOf(holder)}`);
      }
      if (position === 'fixed') {
        if (top < -1 || bottom > innerHeight + 1) report(element, 'is off the screen');
        break;
      }
      isLoose ||= position === 'absolute';
    }
    if (left < -1 || right > width + 1) report(element, 'is off the screen');
  };

  const checkWords = (element: HTMLElement): void => {
    const range = document.createRange();
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim() || element.matches('textarea')) continue;
      range.selectNodeContents(node);
      // A paragraph's initial may rise above it.
      if (node === element.firstChild && element.matches('p')) range.setStart(node, 1);
      const { left, right, top, bottom, width } = range.getBoundingClientRect();
      // A font's box is taller than its letters, and than a tight line.
      const slack = parseFloat(getComputedStyle(element).fontSize) / 4;
      if (width > 0) checkHeld(element, element, { left, right, top: top + slack, bottom: bottom - slack });
    }
  };

  const checkControl = (control: HTMLElement): void => {
    const { display, position, fontSize } = getComputedStyle(control);
    const isInSentence =
      control.matches('a:not(.button), .link') &&
      display.startsWith('inline') &&
      control.closest('p, li, dd, dt, td, th, div, nav')?.textContent.trim() !== control.textContent.trim();
    if (isInSentence) return;
    if (position !== 'absolute') checkHeld(control, control.parentElement, control.getBoundingClientRect());
    if (!matchMedia('(pointer: coarse)').matches) return;
    const isTick = control.matches('[type=checkbox], [type=radio]');
    const box = ((isTick && control.closest('label')) || control).getBoundingClientRect();
    const isIcon = control.innerText.trim().length < 3;
    if (Math.round(box.height) < THUMB || (isIcon && Math.round(box.width) < THUMB))
      report(control, 'is small for a thumb', `${Math.round(box.width)}×${Math.round(box.height)}`);
    if (control.matches('select, textarea, input:not([type=range])') && !isTick && parseFloat(fontSize) < 16)
      report(control, 'makes an iPhone zoom', fontSize);
  };

  const checkPane = (pane: HTMLElement): void => {
    const { overflowX, overflowY, fontSize } = getComputedStyle(pane);
    if (overflowX === 'auto' && pane.scrollWidth > pane.clientWidth + 1 && !pane.matches(sideways))
      report(pane, 'scrolls sideways', `${pane.scrollWidth} in ${pane.clientWidth}`);
    const isSlit = pane.clientHeight < 3 * parseFloat(fontSize);
    if (overflowY === 'auto' && pane.scrollHeight > pane.clientHeight + 2 && isSlit)
      report(pane, 'is too low to read', `${pane.clientHeight}`);
  };

  for (const element of shown) {
    checkWords(element);
    if (element.matches(CONTROLS)) checkControl(element);
    else checkPane(element);
  }
  const { scrollWidth } = document.documentElement;
  if (scrollWidth > width) report(document.body, 'scrolls sideways', `${scrollWidth} in ${width}`);
  return [...faults.values()];
}

/**
 * One line for each kind of fault: words or controls that are cut, spill over or lie off the screen; sideways
 * scrolling; a pane squeezed to a slit; and, under a finger, small controls. Links in a sentence may be small.
 */
export function layoutFaults(
  { page }: Screen,
  { except = ':not(*)', sideways = ':not(*)' }: Scope = {},
): Promise<string[]> {
  // A phone's browser widens its own viewport to hold a page that is too wide.
  return page.evaluate(inspect, { except, sideways, width: page.viewportSize()!.width });
}

/** Gives a function that sets the browser's default font size, as a reader does: 1.5 for 150%. */
export async function textSizer({ page }: Screen): Promise<(scale: number) => Promise<void>> {
  const session = await page.context().newCDPSession(page);
  return async (scale) => {
    await session.send('Page.setFontSizes', { fontSizes: { standard: 16 * scale } });
  };
}

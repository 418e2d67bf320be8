import { middleOf } from './framing.ts';
import { distance, type Point } from './geometry.ts';

/** In pixels, from an arrow's middle. */
const ARROW_REACH = 22;

const OFFERED =
  '[data-facing], [data-highlight], [data-emphasis=ready], [data-emphasis=selected], [data-post]';

/**
 * What a finger means. A browser would draw it to the nearest arrow, even from a lit hex; here an arrow takes
 * only the taps that nothing else is waiting for.
 */
export function underFinger(sheet: Element, at: Point): Element | null {
  const hit = document.elementFromPoint(at.x, at.y);
  if (hit?.closest(OFFERED) || sheet.querySelector(`[data-highlight][data-hex="${hexOf(hit)}"]`)) return hit;
  const reach = (arrow: Element): number => distance(at, middleOf(arrow.getBoundingClientRect()));
  const [nearest] = [...sheet.querySelectorAll('.qb-compass-disc')].sort((a, b) => reach(a) - reach(b));
  return nearest && reach(nearest) <= ARROW_REACH ? nearest : hit;
}

function hexOf(element: Element | null): string {
  return element?.closest('[data-at]')?.getAttribute('data-at') ?? '';
}

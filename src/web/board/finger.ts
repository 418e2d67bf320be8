import { middleOf } from './framing.ts';
import { distance, type Point } from './geometry.ts';

/** In pixels, from an arrow's middle. */
const ARROW_REACH = 22;

const OFFERED =
  '[data-facing], [data-highlight], [data-emphasis=ready], [data-emphasis=selected], [data-post]';

/**
 * The element that a tap is meant for. A browser snaps a tap to the nearest facing arrow, even from a lit hex;
 * here an arrow takes the taps around it only if they are on no lit hex and no counter that can be chosen.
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

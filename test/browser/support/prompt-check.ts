import type { Page } from 'playwright-core';

export const SCREENS = {
  '320×568': { width: 320, height: 568 },
  '390×664': { width: 390, height: 664 },
  '844×390': { width: 844, height: 390 },
  '820×1180': { width: 820, height: 1180 },
};

/** In the page. It goes by what is drawn, and knows nothing of how the camera chooses. */
async function inspect(lastTapped: string): Promise<string[]> {
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const faults: string[] = [];
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const nameOf = (element: HTMLElement) => element.textContent || element.className;
  // These take no touch, so only their boxes tell what they hide.
  const veils = all('.flash .line, .dispatch-flash, .hex-card:not(:empty), .key-notice p')
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map((each) => [each, each.closest('.flash') ?? each].map((box) => box.getBoundingClientRect()));
  const shows = (x: number, y: number, within: Element) =>
    within.contains(document.elementFromPoint(x, y)) &&
    !veils.some((boxes) =>
      boxes.every((box) => x > box.left && x < box.right && y > box.top && y < box.bottom),
    );
  const linesOf = (element: Element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const lines: DOMRect[] = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const range = document.createRange();
      range.selectNode(node);
      if (!node.parentElement!.closest('svg')) lines.push(...range.getClientRects());
    }
    return lines.filter(({ width }) => width > 6);
  };
  const isReadWhole = (element: Element, within = element) =>
    linesOf(element).every(({ left, right, top, bottom }) =>
      [left + 2, right - 2].every((x) => [top + 3, bottom - 3].every((y) => shows(x, y, within))),
    );

  for (const part of all('.prompt h2, .prompt .what'))
    if (!isReadWhole(part, part.closest('.sidebar')!.querySelector('.question')!))
      faults.push(`cannot be read whole: ${nameOf(part)}`);

  const panes = all('.panels, .choices, .tray').map(
    (pane) => [pane, pane.scrollLeft, pane.scrollTop] as const,
  );
  for (const answer of all('.controls button, .hand-over button, [data-order], [data-counter], .menu')) {
    if (!answer.checkVisibility()) continue;
    answer.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = answer.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.push(`too small for a thumb: ${nameOf(answer)}`);
    if (!shows(x + width / 2, y + height / 2, answer) || !isReadWhole(answer))
      faults.push(`cannot be reached: ${nameOf(answer)}`);
  }
  for (const [pane, left, top] of panes) pane.scrollTo(left, top);
  // Nobody can scroll these by hand.
  for (const fixed of all('html, .game, .map-area'))
    if (fixed.scrollTop + fixed.scrollLeft > 0) faults.push(`has scrolled: ${fixed.className}`);
  if (all('.hand-over, .briefing-sheet').length > 0) return faults;

  const map = document.querySelector('.qb-window')!;
  const hexOf = (part: HTMLElement) => part.dataset.at ?? part.dataset.hex!;
  const isInView = (name: string) => {
    const { x, y, width, height } = all(`[data-hex="${name}"]`)[0].getBoundingClientRect();
    return [0.25, 0.75].every((across) =>
      [0.25, 0.75].every((down) => shows(x + across * width, y + down * height, map)),
    );
  };
  const hexesOf = (selector: string) => [...new Set(all(selector).map(hexOf))];
  const lit = hexesOf('[data-highlight]:not([data-highlight=noted])');
  const [selected, ready] = ['selected', 'ready'].map((how) => hexesOf(`[data-emphasis=${how}]`));
  const entries = all('[data-counter]').length > 0 ? hexesOf('[data-highlight=noted]') : [];
  const isOrdering = all('[data-order]').length > 0;
  const toChoose = isOrdering
    ? [...selected, ...ready]
    : [lit, selected, [...ready, ...entries]].find((hexes) => hexes.length > 0);
  const arrows = all('[data-facing] .qb-compass-disc').map((disc) => disc.getBoundingClientRect());
  const canFace = arrows.every(({ x, y, width, height }) => shows(x + width / 2, y + height / 2, map));
  const pointers = all('[data-leads-to]').flatMap(({ dataset }) => dataset.leadsTo!.split(' '));
  // With a pointer to the rest, these may come first: a facing that is being chosen or is under threat, guns
  // that were asked for by name, and the oversight that has stopped the player.
  const isThreatened = all('.odds, [data-safer], .qb-threat').length > 0 && arrows.length > 0 && canFace;
  const isFacing = lastTapped.includes('data-facing') && arrows.length > 0;
  const isNamed = /data-(roster|counter)/.test(lastTapped);
  const isStopped = all('.prompt .alert').length > 0 && hexesOf('[data-highlight=noted]').some(isInView);
  const comesFirst = isFacing || isThreatened || (isNamed && selected.some(isInView)) || isStopped;
  if (toChoose?.length && !toChoose.some(isInView) && !(comesFirst && pointers.length > 0))
    faults.push(`nothing to choose is in view, of ${toChoose.join()}`);
  const turning = all('[data-compass]').at(0)?.dataset.compass;
  if ([...selected, ...hexesOf('[data-highlight=chosen]')].includes(turning!) && !canFace)
    faults.push('an arrow to face by is out of view');
  if (all('[data-hex]')[0].getBoundingClientRect().width < 44) faults.push('the hexes are too small to read');

  const { left, right, top, bottom } = map.getBoundingClientRect();
  const isOffMap = (name: string) => {
    const box = all(`[data-hex="${name}"]`)[0].getBoundingClientRect();
    return box.right < left || box.left > right || box.bottom < top || box.top > bottom;
  };
  const sought = [...hexesOf('[data-highlight=target]'), ...(selected.length > 0 ? selected : ready)];
  for (const name of sought.filter(isOffMap))
    if (!pointers.includes(name)) faults.push(`no pointer leads to ${name}`);
  return faults;
}

/**
 * What keeps a player from answering the prompt on show: a question that is cut or covered, an answer out of
 * reach, nothing to choose in view, or no pointer to the rest.
 */
export function faultsOfPrompt(page: Page, lastTapped = ''): Promise<string[]> {
  return page.evaluate(inspect, lastTapped);
}

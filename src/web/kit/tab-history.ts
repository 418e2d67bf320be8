import isEqual from 'fast-deep-equal';

/**
 * The tab's history. Each thing that is open over a screen has an entry above the screen's own, at the same address,
 * so that Back closes it. The screens never hear of a move among these entries.
 *
 * A move through history takes time and cannot be called off, so none is begun when something is closed by hand: the
 * same click may open a dialog or follow a link. The spare entry is used again, stepped over by Back and Forward, or
 * given back once all is at rest.
 */

/** What a screen keeps for a reload, or for a return to it. */
type Kept = Readonly<Record<string, unknown>>;

interface Mark {
  /** The same on a screen's entry and on those above it. */
  readonly id: number;
  /** 0 on the screen's own. */
  readonly depth: number;
}

/** It also holds opening and closing under Safari's limit, of 100 changes to the history in 30 seconds. */
const REST_MS = 700;
/** A browser drops a move without a word if the page is being left. */
const PATIENCE_MS = 2000;

/** How to close each thing that is open, the topmost last. */
const layers: (() => void)[] = [];
let here: { id: number; depth: number; kept: Kept } = { id: 0, depth: 0, kept: {} };
/** While spare entries are being given back: what waits for it. */
let waiting: (() => void)[] | null = null;
/** The address that the last move found, if that move stayed on the screen. */
let stayedAt: string | null = null;
let rest: ReturnType<typeof setTimeout> | undefined;
let patience: ReturnType<typeof setTimeout> | undefined;

function presentEntry(): typeof here {
  const { mark, ...kept } = (history.state ?? {}) as Kept & { mark?: Mark };
  return { id: Math.random(), depth: 0, ...mark, kept };
}

/** Past their limit, some browsers throw and others do nothing. Play goes on either way. */
function write(how: 'pushState' | 'replaceState', depth: number, address?: string): boolean {
  try {
    history[how]({ ...here.kept, mark: { id: here.id, depth } }, '', address);
  } catch {
    return false;
  }
  return presentEntry().depth === depth;
}

function whenStill(act: () => void): void {
  if (waiting) waiting.push(act);
  else act();
}

function rewrite(address?: string): void {
  const { id } = here;
  whenStill(() => here.id === id && write('replaceState', here.depth, address));
}

function land(): void {
  const acts = waiting ?? [];
  waiting = null;
  clearTimeout(patience);
  for (const act of acts) act();
  settle();
}

function giveBack(): void {
  history.scrollRestoration = 'auto';
  if (here.depth <= layers.length) return;
  waiting = [];
  patience = setTimeout(land, PATIENCE_MS);
  history.go(layers.length - here.depth);
}

/** Gives each layer an entry at once, and gives back those to spare later. */
function settle(): void {
  if (waiting) return;
  if (here.depth < layers.length && presentEntry().id !== here.id) rewrite();
  while (here.depth < layers.length) {
    // Or else the return to this entry would undo any scrolling done since.
    history.scrollRestoration = 'manual';
    if (!write('pushState', here.depth + 1)) break;
    here.depth++;
  }
  clearTimeout(rest);
  rest = setTimeout(giveBack, REST_MS);
}

function closeFrom(depth: number): void {
  for (const close of layers.splice(depth).reverse()) close();
}

function arrive(move: PopStateEvent): void {
  const [left, entry] = [here, presentEntry()];
  const stays = entry.id === left.id;
  stayedAt = stays ? location.href : null;
  if (stays) move.stopImmediatePropagation();
  here = stays ? { ...entry, kept: left.kept } : entry;
  if (!isEqual(here.kept, entry.kept)) rewrite();
  if (!stays) closeFrom(0);
  else if (entry.depth > left.depth && entry.depth > layers.length) history.forward();
  else if (entry.depth < left.depth && !waiting) {
    if (layers.length === 0) history.go(-entry.depth - 1);
    else closeFrom(Math.min(entry.depth, layers.length - 1));
  }
  land();
}

/** The screen took a new address while something was open, and the entry beneath still has the old one. */
function carryAddress(change: HashChangeEvent): void {
  if (change.newURL !== stayedAt) return;
  change.stopImmediatePropagation();
  rewrite(change.oldURL);
}

/** Until the function returned is called, Back calls `close`, once all that lies over it is closed. */
export function addLayer(close: () => void, beneath: boolean): () => void {
  layers.splice(beneath ? 0 : layers.length, 0, close);
  // By then, what it replaces is gone.
  queueMicrotask(settle);
  return () => {
    if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
    queueMicrotask(settle);
  };
}

/** In place of `history.state`. */
export function keptInHistory(): Kept {
  return here.kept;
}

/** In place of `history.replaceState`, which would reach only the entry of the topmost layer. */
export function keepInHistory(kept: Kept, address?: string): void {
  here.kept = kept;
  rewrite(address);
}

/** In place of setting `location.hash`, which a move under way would undo. */
export function goTo(address: string, kept?: Kept): void {
  whenStill(() => {
    if (location.hash === address) return;
    if (kept) addEventListener('hashchange', () => keepInHistory(kept), { once: true });
    location.hash = address;
  });
}

/** To be called before anything else listens to the history. Returns how to stop. */
export function followHistory(): () => void {
  const onClick = (click: MouseEvent): void => {
    const link = click.target instanceof Element && click.target.closest('a[href^="#"]');
    if (!waiting || !link || click.defaultPrevented || click.ctrlKey || click.metaKey || click.shiftKey)
      return;
    click.preventDefault();
    goTo(link.getAttribute('href')!);
  };
  const listening = new AbortController();
  addEventListener('popstate', arrive, listening);
  addEventListener('hashchange', carryAddress, listening);
  addEventListener('click', onClick, listening);
  addEventListener('beforeunload', () => clearTimeout(rest), listening);
  here = presentEntry();
  settle();
  return () => listening.abort();
}

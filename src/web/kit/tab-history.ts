import isEqual from 'fast-deep-equal';

/**
 * The tab's history. Each thing that is open over a screen has an entry above the screen's own, at the same address,
 * so that Back closes it. The screens never hear of a move among these entries.
 *
 * `history.go` is asynchronous and cannot be cancelled, so it is not called when something is closed by hand: the
 * same click may open a dialog or follow a link. The spare entry is reused, skipped by Back and Forward, or dropped
 * after `REST_MS` without a change.
 */

/** What a screen keeps for a reload, or for a return to it. */
type Kept = Readonly<Record<string, unknown>>;

interface EntryMark {
  /** The same on a screen's entry and on those above it. */
  readonly id: number;
  /** 0 on the screen's own entry, and one more for each thing that is open. */
  readonly depth: number;
}

/**
 * The wait before spare entries are dropped. It also keeps under Safari's limit of 100 history changes in 30
 * seconds.
 */
const REST_MS = 700;
/** The longest wait for `history.go`, which a browser ignores silently if the page is being left. */
const MOVE_TIMEOUT_MS = 2000;

/** How to close each thing that is open, the topmost last. */
const layers: (() => void)[] = [];
let here: { id: number; depth: number; kept: Kept } = { id: 0, depth: 0, kept: {} };
/** While spare entries are being dropped, the calls that wait for that to end; otherwise null. */
let waiting: (() => void)[] | null = null;
/** The address that the last move found, if that move stayed on the screen. */
let stayedAt: string | null = null;
let restTimer: ReturnType<typeof setTimeout> | undefined;
let moveTimer: ReturnType<typeof setTimeout> | undefined;

function presentEntry(): typeof here {
  const { mark, ...kept } = (history.state ?? {}) as Kept & { mark?: EntryMark };
  return { id: Math.random(), depth: 0, ...mark, kept };
}

/** Past their limit of history changes, some browsers throw and others do nothing. Play goes on either way. */
function write(how: 'pushState' | 'replaceState', depth: number, address?: string): boolean {
  try {
    history[how]({ ...here.kept, mark: { id: here.id, depth } }, '', address);
  } catch {
    return false;
  }
  return presentEntry().depth === depth;
}

function afterMove(act: () => void): void {
  if (waiting) waiting.push(act);
  else act();
}

function rewrite(address?: string): void {
  const { id } = here;
  afterMove(() => here.id === id && write('replaceState', here.depth, address));
}

function finishMove(): void {
  const acts = waiting ?? [];
  waiting = null;
  clearTimeout(moveTimer);
  for (const act of acts) act();
  syncEntries();
}

function dropSpareEntries(): void {
  history.scrollRestoration = 'auto';
  if (here.depth <= layers.length) return;
  waiting = [];
  moveTimer = setTimeout(finishMove, MOVE_TIMEOUT_MS);
  history.go(layers.length - here.depth);
}

/** Gives each layer an entry at once, and drops any spare entries later. */
function syncEntries(): void {
  if (waiting) return;
  if (here.depth < layers.length && presentEntry().id !== here.id) rewrite();
  while (here.depth < layers.length) {
    // Or else the return to this entry would undo any scrolling done since.
    history.scrollRestoration = 'manual';
    if (!write('pushState', here.depth + 1)) break;
    here.depth++;
  }
  clearTimeout(restTimer);
  restTimer = setTimeout(dropSpareEntries, REST_MS);
}

function closeFrom(depth: number): void {
  for (const close of layers.splice(depth).reverse()) close();
}

function onPopState(move: PopStateEvent): void {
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
  finishMove();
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
  // Deferred, so that a layer that closes in the same render has gone and its entry is reused.
  queueMicrotask(syncEntries);
  return () => {
    if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
    queueMicrotask(syncEntries);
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
  afterMove(() => {
    if (location.hash === address) return;
    if (kept) addEventListener('hashchange', () => keepInHistory(kept), { once: true });
    location.hash = address;
  });
}

/** To be called before anything else listens to the history. Returns a function that stops it. */
export function followHistory(): () => void {
  const onClick = (click: MouseEvent): void => {
    const link = click.target instanceof Element && click.target.closest('a[href^="#"]');
    if (!waiting || !link || click.defaultPrevented || click.ctrlKey || click.metaKey || click.shiftKey)
      return;
    click.preventDefault();
    goTo(link.getAttribute('href')!);
  };
  const listening = new AbortController();
  addEventListener('popstate', onPopState, listening);
  addEventListener('hashchange', carryAddress, listening);
  addEventListener('click', onClick, listening);
  addEventListener('beforeunload', () => clearTimeout(restTimer), listening);
  here = presentEntry();
  syncEntries();
  return () => listening.abort();
}

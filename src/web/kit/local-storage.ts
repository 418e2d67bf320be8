// `localStorage` that never throws. What it refuses to store is kept in memory for as long as the page lives.
const unstored = new Map<string, string>();

/** A key that includes the page's path, since one origin may carry several servers. */
export function storageKeyOf(kind: 'seat' | 'claim' | 'outbox' | 'replay' | 'witness', name = ''): string {
  return `quatre-bras-${kind} ${new URL('.', location.href).pathname} ${name}`;
}

/** The key that is set while the computer is paused in a saved game. */
export function pauseItemOf(game: string): string {
  return `quatre-bras-paused ${game}`;
}

export function read(item: string): string | null {
  try {
    return unstored.get(item) ?? localStorage.getItem(item);
  } catch {
    return null;
  }
}

/** Null removes the item. */
export function write(item: string, value: string | null): void {
  unstored.delete(item);
  try {
    if (value === null) localStorage.removeItem(item);
    else localStorage.setItem(item, value);
  } catch {
    if (value !== null) unstored.set(item, value);
  }
}

export function items(): string[] {
  try {
    return [...new Set([...unstored.keys(), ...Object.keys(localStorage)])];
  } catch {
    return [...unstored.keys()];
  }
}

/** Whether an item will outlive the page. */
export function isKept(item: string): boolean {
  return !unstored.has(item);
}

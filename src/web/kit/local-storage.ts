// The browser's small storage. What it will not take is kept for as long as the page lives.
const unstored = new Map<string, string>();

/** One origin may carry several servers, under different paths. */
export function itemNamed(kind: 'seat' | 'claim' | 'outbox' | 'replay' | 'witness', name = ''): string {
  return `quatre-bras-${kind} ${new URL('.', location.href).pathname} ${name}`;
}

/** It is there while the computer is paused in that saved game. */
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

/** Null takes the item out. */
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

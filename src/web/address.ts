const PREFIX = '#game-';

/** The id of the game that the page's address names, so that a reload reopens it. */
export function gameInAddress(): string | null {
  return location.hash.startsWith(PREFIX) ? location.hash.slice(PREFIX.length) : null;
}

/** With null, the home screen's. */
export function addressOf(id: string | null): string {
  return id === null ? '#' : PREFIX + id;
}

const GAME = '#game-';
const REPLAY = '#replay-';
const EDITOR = '#editor';

export const TUTORIAL_ADDRESS = '#tutorial';

/** The screen that the page's address names, so that a reload reopens it. */
export type Place =
  | { readonly screen: 'home' }
  | { readonly screen: 'tutorial' }
  | { readonly screen: 'editor'; readonly id: string | null }
  | { readonly screen: 'game' | 'replay'; readonly id: string };

export function placeInAddress(): Place {
  const { hash } = location;
  if (hash.startsWith(GAME)) return { screen: 'game', id: hash.slice(GAME.length) };
  if (hash.startsWith(REPLAY)) return { screen: 'replay', id: hash.slice(REPLAY.length) };
  if (hash.startsWith(EDITOR)) return { screen: 'editor', id: hash.slice(EDITOR.length + 1) || null };
  return { screen: hash === TUTORIAL_ADDRESS ? 'tutorial' : 'home' };
}

/** With null, the home screen's. */
export function addressOf(id: string | null): string {
  return id === null ? '#' : GAME + id;
}

export function replayAddressOf(id: string): string {
  return REPLAY + id;
}

/** With null, that of the list of edited battles. */
export function editorAddressOf(id: string | null): string {
  return id === null ? EDITOR : `${EDITOR}-${id}`;
}

import { SIDE_NAMES, type SideName } from '../../battle/index.ts';

const GAME = '#game-';
const REPLAY = '#replay-';
const REVIEW = '#review-';
const EDITOR = '#editor';
/** Keys go after the `#`, which a browser sends to no server and puts in no referrer. */
const ONLINE = /^#(online|seat|invitation)-(\w*)(?:-(\w+))?/;

export const TUTORIAL_ADDRESS = '#tutorial';

export interface OnlineAddress {
  readonly screen: 'online';
  readonly kind: 'game' | 'invitation';
  /** A game's id, a seat's token or an invitation. */
  readonly key: string;
  /** With a game's id: the seat to take, if this browser holds it. */
  readonly side: SideName | null;
}

/** The screen that the page's address names, so that a reload reopens it. */
type Address =
  | OnlineAddress
  | { readonly screen: 'home' }
  | { readonly screen: 'tutorial' }
  | { readonly screen: 'editor'; readonly id: string | null }
  | { readonly screen: 'game' | 'replay' | 'review'; readonly id: string };

export function currentAddress(): Address {
  const { hash } = location;
  if (hash.startsWith(GAME)) return { screen: 'game', id: hash.slice(GAME.length) };
  if (hash.startsWith(REPLAY)) return { screen: 'replay', id: hash.slice(REPLAY.length) };
  if (hash.startsWith(REVIEW)) return { screen: 'review', id: hash.slice(REVIEW.length) };
  if (hash.startsWith(EDITOR)) return { screen: 'editor', id: hash.slice(EDITOR.length + 1) || null };
  const [, prefix, key, named] = ONLINE.exec(hash) ?? [];
  if (prefix) {
    const side = SIDE_NAMES.find((name) => name === named) ?? null;
    return { screen: 'online', kind: prefix === 'invitation' ? prefix : 'game', key, side };
  }
  return { screen: hash === TUTORIAL_ADDRESS ? 'tutorial' : 'home' };
}

/** A saved game's address; with null, the home screen's. */
export function gameAddressOf(id: string | null): string {
  return id === null ? '#' : GAME + id;
}

export function replayAddressOf(id: string): string {
  return REPLAY + id;
}

export function reviewAddressOf(id: string): string {
  return REVIEW + id;
}

/** A draft's address; with null, that of the list of edited battles. */
export function editorAddressOf(id: string | null): string {
  return id === null ? EDITOR : `${EDITOR}-${id}`;
}

/** An online game's address; without a side, for a spectator. */
export function onlineAddressOf(game: string, side: SideName | null): string {
  return `#online-${game}${side === null ? '' : `-${side}`}`;
}

export function seatAddressOf(token: string): string {
  return `#seat-${token}`;
}

export function invitationAddressOf(invitation: string): string {
  return `#invitation-${invitation}`;
}

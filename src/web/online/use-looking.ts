import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RemoteGame } from './remote-game.ts';
import { eventsOf, type Sight } from './sight.ts';

/** Each telling is a write on the server, so those of a live game are gathered. */
const TELL_AFTER_MS = 2000;

export interface Looking {
  /** The first entry that the player has not looked at; null if he is up to date. */
  readonly since: number | null;
  readonly catchUp: () => void;
  readonly unreadChat: number;
}

function useHidden(): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const follow = (): void => setHidden(document.hidden);
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, []);
  return hidden;
}

/** How many entries there were once the seat's last gesture had played out: it has looked at those. */
function afterOwnGesture({ entries, view }: Sight): number {
  const own = entries.findLastIndex(({ side, follows }) => side === view.side && !follows);
  if (own < 0) return 0;
  // What the seat's standing orders did for it, later, is news to it.
  const next = entries.findIndex(({ follows }, place) => place > own && !follows);
  return next < 0 ? entries.length : next;
}

/** Keeps track of what a seat has looked at, across visits and devices. */
export function useLooking(game: RemoteGame, readingChat: boolean): Looking {
  const [sight, seat] = [game.sight!, game.welcome!.seat];
  const { entries } = sight;
  const hidden = useHidden();
  const [, redraw] = useState(0);
  const looked = useRef({
    entries: seat?.looked.entries ?? 0,
    chat: seat?.looked.chat ?? 0,
    away: true,
  }).current;

  looked.entries = Math.min(entries.length, Math.max(looked.entries, afterOwnGesture(sight)));
  const missed = eventsOf(entries.slice(looked.entries)).length > 0;
  // What comes while the player is watching is news; only what came while he was away waits for his word.
  looked.away = hidden || game.status !== 'connected' || (looked.away && missed);
  if (!looked.away) looked.entries = entries.length;
  if (readingChat && !hidden) looked.chat = game.chat.length;

  const told = useRef(seat?.looked);
  const tell = (): void => {
    if (!told.current || game.status !== 'connected') return;
    const known = Math.max(told.current.entries, afterOwnGesture(game.sight!));
    if (looked.entries === known && looked.chat === told.current.chat) return;
    told.current = { entries: looked.entries, chat: looked.chat };
    game.look(looked.entries, looked.chat);
  };
  useEffect(() => {
    const timer = setTimeout(tell, hidden ? 0 : TELL_AFTER_MS);
    return () => clearTimeout(timer);
  }, [looked.entries, looked.chat, hidden, game.status]);
  useLayoutEffect(() => {
    addEventListener('pagehide', tell);
    return () => {
      removeEventListener('pagehide', tell);
      tell();
    };
  }, []);

  return {
    since: seat && looked.away && missed ? looked.entries : null,
    catchUp: () => {
      looked.entries = entries.length;
      redraw((count) => count + 1);
    },
    unreadChat: game.chat.slice(looked.chat).filter(({ side }) => side !== seat?.side).length,
  };
}

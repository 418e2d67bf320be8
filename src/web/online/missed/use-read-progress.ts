import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isNote } from '../../../rules/index.ts';
import { useUnattended } from '../../kit/use-unattended.ts';
import { eventsOf, type ReceivedGame } from '../connection/received-game.ts';
import type { RemoteGame } from '../connection/remote-game.ts';

/** Each `looked` message is a write on the server, so they are debounced. */
const TELL_AFTER_MS = 2000;

export interface ReadProgress {
  /** The first entry that the player has not looked at; null if he is up to date. */
  readonly since: number | null;
  readonly catchUp: () => void;
  readonly unreadChat: number;
}

/**
 * The count of entries after the player's last gesture and its forced steps. His deputy's actions are not his
 * gestures.
 */
export function afterOwnGesture({ entries, view }: ReceivedGame): number {
  const own = entries.findLastIndex(
    ({ side, follows, events }) => side === view.side && !follows && !events.some(isNote),
  );
  if (own < 0) return 0;
  const next = entries.findIndex(
    ({ follows, events }, index) => index > own && (!follows || events[0]?.type === 'inAbsence'),
  );
  return next < 0 ? entries.length : next;
}

/** Keeps track of what a seat has looked at, across visits and devices. */
export function useReadProgress(game: RemoteGame, readingChat: boolean): ReadProgress {
  const [received, seat] = [game.received!, game.welcome!.seat];
  const { entries } = received;
  const away = useUnattended();
  const [, redraw] = useState(0);
  const state = useRef({ behind: true, untold: false }).current;
  const read = (upTo: number, chat = game.looked.chat): void => {
    if (upTo === game.looked.entries && chat === game.looked.chat) return;
    // The server need not be told of the seat's own gestures: every page counts them as read.
    state.untold ||= upTo > afterOwnGesture(received) || chat !== game.looked.chat;
    game.looked = { entries: upTo, chat };
  };

  read(Math.max(game.looked.entries, afterOwnGesture(received)));
  const missed = eventsOf(entries.slice(game.looked.entries)).length > 0;
  // Entries that come while the player watches are read at once. Those that came while he was away wait for "Seen".
  state.behind = away || game.status !== 'connected' || (state.behind && missed);
  read(
    state.behind ? game.looked.entries : entries.length,
    readingChat && !away ? game.chat.length : undefined,
  );

  const tell = (): void => {
    if (!seat || !state.untold || game.status !== 'connected') return;
    state.untold = false;
    game.tellLooked();
  };
  useEffect(() => {
    const timer = setTimeout(tell, away ? 0 : TELL_AFTER_MS);
    return () => clearTimeout(timer);
  }, [game.looked, away, game.status]);
  useLayoutEffect(() => {
    addEventListener('pagehide', tell);
    return () => {
      removeEventListener('pagehide', tell);
      tell();
    };
  }, []);

  return {
    since: seat && state.behind && missed ? game.looked.entries : null,
    catchUp: () => {
      read(entries.length);
      redraw((count) => count + 1);
    },
    unreadChat: game.chat.slice(game.looked.chat).filter(({ side }) => side !== seat?.side).length,
  };
}

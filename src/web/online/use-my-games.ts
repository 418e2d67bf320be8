import { useEffect, useState } from 'preact/hooks';
import { MAX_GAMES_LISTED, type Answers } from '../../table/index.ts';
import { ask } from './api.ts';
import { heldSeats, type HeldSeat } from './keyring.ts';

const REFRESH_MS = 20_000;

export interface MyGame {
  readonly seat: HeldSeat;
  readonly listing: Answers['list'][number];
}

interface MyGames {
  readonly games: readonly MyGame[];
  /** Why the list could not be brought up to date. */
  readonly error: unknown;
  readonly refresh: () => void;
}

/** Those that wait for the player come first, and finished ones last. */
function rankOf({ listing }: MyGame): [number, number] {
  if ('fault' in listing) return [3, 0];
  return [listing.asked !== null || listing.rematchOffered ? 0 : listing.result ? 2 : 1, -listing.changedAt];
}

async function fetchGames(): Promise<MyGame[]> {
  const seats = heldSeats();
  const listings: MyGame['listing'][] = [];
  for (let from = 0; from < seats.length; from += MAX_GAMES_LISTED) {
    const tokens = seats.slice(from, from + MAX_GAMES_LISTED).map(({ token }) => token);
    listings.push(...(await ask('list', { tokens })));
  }
  return seats
    .map((seat, place) => ({ seat, listing: listings[place] }))
    .sort((a, b) => rankOf(a)[0] - rankOf(b)[0] || rankOf(a)[1] - rankOf(b)[1]);
}

export function useMyGames(): MyGames {
  const [state, setState] = useState<Omit<MyGames, 'refresh'>>({ games: [], error: null });
  const refresh = (): void =>
    void fetchGames().then(
      (games) => setState({ games, error: null }),
      (error: unknown) => setState(({ games }) => ({ games, error })),
    );
  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
  return { ...state, refresh };
}

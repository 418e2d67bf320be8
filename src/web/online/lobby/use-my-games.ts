import { createContext } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { SIDE_NAMES } from '../../../battle/index.ts';
import { isEqual } from '../../../record/index.ts';
import { MAX_GAMES_LISTED, type Answers, type GameSummary } from '../../../table/index.ts';
import { heldSeats, noteOnSeat, type HeldSeat } from '../../storage/seats/held-seats.ts';
import type { WaitingTurn } from '../alerts/in-page.ts';
import { relinkKindOf, unreadRelinks, type GameNews } from '../alerts/news.ts';
import { ask, RequestFailure, SLOW_MS } from '../connection/api.ts';
import type { Hosting } from '../connection/use-hosting.ts';

const REFRESH_MS = 20_000;
const RETRY_MS = 5000;
const SILENCE = new RequestFailure(null);

export interface MyGame {
  readonly seat: HeldSeat;
  readonly listing: Answers['list'][number];
}

export interface MyGamesList {
  readonly games: readonly MyGame[];
  /** False until the first list has come. */
  readonly answered: boolean;
  /** Why the list could not be brought up to date, or not promptly. */
  readonly error: unknown;
  readonly refresh: () => void;
}

/** Shares one polled list between the parts of the home screen. */
export const MyGamesAtHome = createContext<MyGamesList | null>(null);

export function opponentIn({ names, side }: Pick<GameSummary, 'names' | 'side'>): string | null {
  return names[SIDE_NAMES.find((other) => other !== side)!];
}

/** The games in which it is the player's turn. One that has no opponent yet does not count. */
export function waitingTurnsIn(games: readonly MyGame[]): WaitingTurn[] {
  return games.flatMap(({ seat, listing }) =>
    'fault' in listing || listing.asked === null || listing.state !== 'underWay'
      ? []
      : { seat, asked: listing.asked, opponent: opponentIn(listing) },
  );
}

export function newsOfGames({ seat, listing }: MyGame): GameNews[] {
  if ('fault' in listing) {
    const { fault } = listing;
    const isNews = (fault === 'relinked' || fault === 'deleted') && seat.sawFault !== fault;
    return isNews ? [{ kind: fault, seat, opponent: seat.about?.opponent ?? null }] : [];
  }
  const kinds = [
    listing.unreadEnd && !seat.sawEnd && (listing.resigned ? 'resigned' : 'ended'),
    listing.rematchOffered && !seat.sawOffer && 'rematch',
    ...unreadRelinks(listing.relinks, seat).map((relink) => relinkKindOf(relink, seat)),
  ] as const;
  return [...new Set(kinds)].flatMap((kind) => (kind ? { kind, seat, opponent: opponentIn(listing) } : []));
}

export function waitsForPlayer(game: MyGame): boolean {
  return waitingTurnsIn([game]).length > 0 || newsOfGames(game).length > 0;
}

/** News comes first, then the games that wait for the player, and finished ones last. */
function rankOf(game: MyGame): [number, number] {
  const { listing } = game;
  const age = 'fault' in listing ? 0 : -listing.changedAt;
  if (waitsForPlayer(game)) return [newsOfGames(game).length > 0 ? 0 : 1, age];
  return ['fault' in listing ? 4 : listing.result ? 3 : 2, age];
}

/** Stores what names the game with its seat, and clears each `saw…` flag whose event is undone, since it may recur. */
function refreshNotes(seat: HeldSeat, listing: GameSummary): void {
  const notes = {
    about: { battle: listing.battle, scenario: listing.scenario, opponent: opponentIn(listing) },
    ...(!isEqual(listing.armies, seat.armies) && { armies: listing.armies }),
    ...(seat.sawOffer && !listing.rematchOffered && { sawOffer: false }),
    ...(seat.sawEnd && !listing.result && { sawEnd: false }),
    ...(seat.sawFault && { sawFault: undefined }),
  };
  if (!isEqual(notes, { about: seat.about })) noteOnSeat(seat, notes);
}

async function fetchGames(except?: string): Promise<MyGame[]> {
  const seats = heldSeats().filter(({ game }) => game !== except);
  const listings: MyGame['listing'][] = [];
  for (let from = 0; from < seats.length; from += MAX_GAMES_LISTED) {
    const tokens = seats.slice(from, from + MAX_GAMES_LISTED).map(({ token }) => token);
    listings.push(...(await ask('list', { tokens })));
  }
  const games = seats.map((seat, index) => ({ seat, listing: listings[index] }));
  for (const { seat, listing } of games) if (!('fault' in listing)) refreshNotes(seat, listing);
  return games.sort((a, b) => rankOf(a)[0] - rankOf(b)[0] || rankOf(a)[1] - rankOf(b)[1]);
}

/** Polls the server for this browser's games, but for the one whose id is `except`, once `hosting` is true. */
export function useMyGames(except?: string, hosting: Hosting = true): MyGamesList {
  const [state, setState] = useState<Omit<MyGamesList, 'refresh'>>({
    games: [],
    answered: false,
    error: null,
  });
  const poll = useRef({ latest: 0, next: undefined as ReturnType<typeof setTimeout> | undefined }).current;
  const stop = (): void => {
    poll.latest++;
    clearTimeout(poll.next);
  };
  const refresh = (): void => {
    stop();
    const own = poll.latest;
    const fail = (error: unknown): void => setState((known) => ({ ...known, error }));
    const finish = (wait: number, tell: () => void): void => {
      if (own !== poll.latest) return;
      clearTimeout(poll.next);
      poll.next = setTimeout(refresh, wait);
      tell();
    };
    poll.next = setTimeout(() => fail(SILENCE), SLOW_MS);
    fetchGames(except).then(
      (games) => finish(REFRESH_MS, () => setState({ games, answered: true, error: null })),
      (error: unknown) => finish(RETRY_MS, () => fail(error)),
    );
  };
  useEffect(() => {
    if (hosting !== true) return undefined;
    refresh();
    document.addEventListener('visibilitychange', refresh);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [hosting === true]);
  return { ...state, error: hosting === 'silent' ? SILENCE : state.error, refresh };
}

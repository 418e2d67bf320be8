// News of a game other than "your turn". Each item is shown until the player has seen it on this device.
import { useEffect } from 'preact/hooks';
import type { Relink, Seat } from '../../../table/index.ts';
import type { Text } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { isInBackground } from '../../kit/use-unattended.ts';
import { heldSeat, noteOnSeat, type HeldSeat } from '../../storage/seats/held-seats.ts';
import { shouldPageNotify } from './choice.ts';
import { notify, useTurnAlerts, type WaitingTurn } from './in-page.ts';

/** Stored as a seat's `alerted` once a resignation has been notified. No revision has this number. */
const ENDED = -1;

export interface GameNews {
  /** `relinked` and `deleted` are errors that the server returns: this browser's key no longer opens the seat. */
  readonly kind: 'resigned' | 'ended' | 'rematch' | 'ownRelink' | 'relink' | 'relinked' | 'deleted';
  readonly seat: Seat;
  readonly opponent: string | null;
}

export function describeNews({ t }: Text, { kind, opponent }: GameNews): string {
  return t(`app.online.news.${kind}`, { name: opponent ?? '' });
}

export function unreadRelinks(
  relinks: readonly Relink[],
  { sawRelink = 0 }: Pick<HeldSeat, 'sawRelink'>,
): Relink[] {
  return relinks.filter(({ at }) => at > sawRelink);
}

export function relinkKindOf({ side }: Relink, seat: Seat): 'ownRelink' | 'relink' {
  return side === seat.side ? 'ownRelink' : 'relink';
}

/**
 * `useTurnAlerts`, with the first news ahead of the turn in the tab's title, and a notification of each resignation.
 */
export function useGameAlerts(
  waitingTurns: readonly WaitingTurn[],
  news: readonly GameNews[],
  elsewhere = false,
): void {
  const text = useText();
  useTurnAlerts(waitingTurns, elsewhere, news.length > 0 ? describeNews(text, news[0]) : null);
  const resignations = news.filter(({ kind }) => kind === 'resigned');
  useEffect(() => {
    for (const each of resignations) {
      if (heldSeat(each.seat)?.alerted === ENDED) continue;
      noteOnSeat(each.seat, { alerted: ENDED });
      if (isInBackground() && shouldPageNotify(each.seat))
        notify(describeNews(text, each), text.t('refusals.reason.gameOver'), each.seat);
    }
  }, [resignations.map(({ seat }) => seat.token).join()]);
}

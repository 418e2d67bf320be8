import { useEffect } from 'preact/hooks';
import type { Seat } from '../../../table/index.ts';
import { useText } from '../../kit/language.tsx';
import { goTo } from '../../kit/tab-history.ts';
import { useTabTitle } from '../../kit/tab-title.ts';
import { isInBackground } from '../../kit/use-unattended.ts';
import { addressOfSeat, heldSeat, noteOnSeat } from '../../storage/seats/held-seats.ts';
import { shouldPageNotify } from './choice.ts';
import { useSeatsAlerted } from './use-seats-alerted.ts';

/** A game that waits for one of this browser's seats. */
export interface WaitingTurn {
  readonly seat: Seat;
  /** The revision at which the wait began, which tells it from the next. */
  readonly asked: number;
  readonly opponent: string | null;
}

/** Null if the browser has no notifications: over plain HTTP, and on iOS outside an installed app. */
export function notificationPermission(): NotificationPermission | null {
  return 'Notification' in window && isSecureContext ? Notification.permission : null;
}

export function notify(title: string, body: string, seat: Seat): void {
  if (notificationPermission() !== 'granted') return;
  const options = {
    body,
    tag: `${seat.game} ${seat.side}`,
    renotify: true,
    icon: 'icon-192.png',
    data: addressOfSeat(seat),
  };
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => {
      if (location.hash !== addressOfSeat(seat)) goTo(addressOfSeat(seat));
      focus();
      notification.close();
    };
  } catch {
    // On Android only a service worker may show one.
    void navigator.serviceWorker
      ?.getRegistration()
      .then((worker) => worker?.showNotification(title, options));
  }
}

/**
 * Shows "Your turn" in the tab's title while a game waits. For a seat without push alerts, also shows one
 * notification for each wait, across tabs and reloads.
 */
export function useTurnAlerts(
  waitingTurns: readonly WaitingTurn[],
  elsewhere: boolean,
  newsTitle: string | null,
): void {
  const { t, language } = useText();
  useSeatsAlerted(language);
  const turn =
    waitingTurns.length > 0 && t(elsewhere ? 'app.online.yourTurnElsewhere' : 'app.online.yourTurn');
  const title = [newsTitle, turn].filter(Boolean).join(' · ');
  useTabTitle('news', title && `● ${title}`);

  useEffect(() => {
    for (const { seat, asked, opponent } of waitingTurns) {
      // With no opponent yet, the notification waits until one takes the seat.
      if (opponent === null || heldSeat(seat)?.alerted === asked) continue;
      noteOnSeat(seat, { alerted: asked });
      if (isInBackground() && shouldPageNotify(seat))
        notify(t('app.online.yourTurn'), t('app.online.notification', { name: opponent }), seat);
    }
  }, [waitingTurns.map(({ seat, asked, opponent }) => `${seat.token} ${asked} ${opponent}`).join()]);
}

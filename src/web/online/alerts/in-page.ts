import { useEffect } from 'preact/hooks';
import type { Seat } from '../../../table/index.ts';
import { useText } from '../../kit/language.tsx';
import { goTo } from '../../kit/tab-history.ts';
import { useTabTitle } from '../../kit/tab-title.ts';
import { isInBackground } from '../../kit/use-unattended.ts';
import { addressOfSeat, heldSeat, note } from '../../storage/seats/held-seats.ts';
import { isPagesToTell } from './choice.ts';
import { useSeatsAlerted } from './use-seats-alerted.ts';

/** A game that waits for one of this browser's seats. */
export interface Call {
  readonly seat: Seat;
  /** Tells this wait from the next. */
  readonly asked: number;
  readonly opponent: string | null;
}

/** Browsers have none on plain HTTP, and iOS only in an installed app. */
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
 * The title says it for as long as it is so. Where the server cannot alert this device, the page's own notification
 * says it once, whatever the tabs and reloads.
 */
export function useAlerts(calls: readonly Call[], elsewhere: boolean, lead: string | null): void {
  const { t, language } = useText();
  useSeatsAlerted(language);
  const turn = calls.length > 0 && t(elsewhere ? 'app.online.yourTurnElsewhere' : 'app.online.yourTurn');
  const title = [lead, turn].filter(Boolean).join(' · ');
  useTabTitle('news', title && `● ${title}`);

  useEffect(() => {
    for (const { seat, asked, opponent } of calls) {
      // Whoever moves first is told when the other has sat down.
      if (opponent === null || heldSeat(seat)?.alerted === asked) continue;
      note(seat, { alerted: asked });
      if (isInBackground() && isPagesToTell(seat))
        notify(t('app.online.yourTurn'), t('app.online.notification', { name: opponent }), seat);
    }
  }, [calls.map(({ seat, asked, opponent }) => `${seat.token} ${asked} ${opponent}`).join()]);
}

import { useEffect, useState } from 'preact/hooks';
import type { Answers } from '../../../table/index.ts';
import { useText } from '../../kit/language.tsx';
import { CHOICE, chooseAlerts, hasPushedSeats, wantsAlerts } from './choice.ts';
import { syncSubscription, sendTest, type AlertStatus } from './device.ts';
import { notificationPermission } from './in-page.ts';

interface State {
  /** Null until it is known. */
  readonly status: AlertStatus | null;
  readonly busy?: boolean;
  /** The browser's permission prompt was dismissed. */
  readonly unanswered?: boolean;
  readonly tested?: Answers['testAlert'];
  readonly error?: unknown;
}

interface AlertChoice extends State {
  readonly permission: NotificationPermission | null;
  readonly isWanted: boolean;
  readonly toggle: () => void;
  readonly test: () => void;
  readonly retry: () => void;
}

/**
 * The setters of every mounted copy: the choice may be on screen twice, in the start panel and in the game's dialog.
 */
const setters = new Set<(state: State) => void>();

export function useAlertChoice(): AlertChoice {
  const { language } = useText();
  const [state, setState] = useState<State>(() => ({ status: hasPushedSeats() ? 'on' : null }));
  const permission = notificationPermission();
  const isWanted = wantsAlerts() && permission === 'granted';
  const setEverywhere = (next: State): void => setters.forEach((set) => set(next));
  const fail = (error: unknown): State => ({ status: hasPushedSeats() ? 'on' : null, error });
  const sync = async (): Promise<State> => ({ status: await syncSubscription(language) });
  const attempt = (work: () => Promise<State>) => (): void => {
    if (state.busy) return;
    setEverywhere({ status: state.status, busy: true });
    void work().catch(fail).then(setEverywhere);
  };

  useEffect(() => {
    const listening = new AbortController();
    const look = (): void => {
      if (wantsAlerts()) void sync().catch(fail).then(setState);
      else setState({ status: 'off' });
    };
    setters.add(setState);
    if (wantsAlerts()) look();
    // Follows a choice made in another tab.
    addEventListener('storage', ({ key }) => key === CHOICE && look(), listening);
    // The permission may have been changed in the browser's settings.
    addEventListener('focus', () => setState((known) => ({ ...known })), listening);
    return () => {
      setters.delete(setState);
      listening.abort();
    };
  }, []);

  return {
    ...state,
    permission,
    isWanted,
    toggle: attempt(async () => {
      // Safari asks only if nothing has been awaited since the click.
      const answer = isWanted ? 'granted' : await Notification.requestPermission();
      if (answer !== 'granted') return { status: 'off', unanswered: answer === 'default' };
      chooseAlerts(!isWanted);
      return sync();
    }),
    test: attempt(async () => {
      const tested = await sendTest(language);
      return tested ? { status: 'on', tested } : sync();
    }),
    retry: attempt(sync),
  };
}

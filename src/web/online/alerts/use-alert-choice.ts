import { useEffect, useState } from 'preact/hooks';
import type { Answers } from '../../../table/index.ts';
import { useText } from '../../kit/language.tsx';
import { CHOICE, chooseAlerts, isCovered, wantsAlerts } from './choice.ts';
import { keepInStep, sendTest, type AlertStatus } from './device.ts';
import { notificationPermission } from './in-page.ts';

interface State {
  /** Null until it is known. */
  readonly status: AlertStatus | null;
  readonly busy?: boolean;
  /** The browser's question was closed without an answer. */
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

/** The choice may be on the screen twice, in the greeting and in the dialog over it. */
const shown = new Set<(state: State) => void>();

export function useAlertChoice(): AlertChoice {
  const { language } = useText();
  const [state, setState] = useState<State>(() => ({ status: isCovered() ? 'on' : null }));
  const permission = notificationPermission();
  const isWanted = wantsAlerts() && permission === 'granted';
  const tell = (next: State): void => shown.forEach((set) => set(next));
  const fail = (error: unknown): State => ({ status: isCovered() ? 'on' : null, error });
  const step = async (): Promise<State> => ({ status: await keepInStep(language) });
  const attempt = (work: () => Promise<State>) => (): void => {
    if (state.busy) return;
    tell({ status: state.status, busy: true });
    void work().catch(fail).then(tell);
  };

  useEffect(() => {
    const listening = new AbortController();
    const look = (): void => {
      if (wantsAlerts()) void step().catch(fail).then(setState);
      else setState({ status: 'off' });
    };
    shown.add(setState);
    if (wantsAlerts()) look();
    // Another tab has chosen.
    addEventListener('storage', ({ key }) => key === CHOICE && look(), listening);
    // The permission may have been changed in the browser's settings.
    addEventListener('focus', () => setState((known) => ({ ...known })), listening);
    return () => {
      shown.delete(setState);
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
      return step();
    }),
    test: attempt(async () => {
      const tested = await sendTest(language);
      return tested ? { status: 'on', tested } : step();
    }),
    retry: attempt(step),
  };
}

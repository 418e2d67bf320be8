import type { JSX } from 'preact';
import type { Text } from '../../../text/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { describeFailure, RequestFailure } from '../connection/api.ts';
import './alerts.css';
import { canPush } from './device.ts';
import { useAlertChoice } from './use-alert-choice.ts';

type Choice = ReturnType<typeof useAlertChoice>;

/** An iPad's user agent says Macintosh. */
function isAppleMobile(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** The state of alerts on this device, in a sentence or two. */
function describeChoice(text: Text, choice: Choice): string[] {
  const { t } = text;
  const { permission, isWanted, status, tested, error } = choice;
  const inTab = t('app.online.notifications.granted');
  if (permission === null)
    return [t('app.online.notifications.none'), ...(isSecureContext ? [] : [t('app.alerts.plainHttp')])];
  if (permission === 'denied') return [t('app.online.notifications.denied'), t('app.alerts.denied')];
  if (choice.unanswered) return [t('app.alerts.unanswered')];
  if (!isWanted) return [t('app.alerts.about')];
  if (error !== undefined) {
    const why = error instanceof RequestFailure ? describeFailure(text, error) : t('app.alerts.noService');
    return status === 'on' ? [why] : [why, inTab];
  }
  if (tested) return [t(`app.alerts.tested.${tested.outcome}`, { status: tested.status })];
  if (status === 'notHosted') return [t('app.alerts.notHosted'), inTab];
  if (status === 'noService') return [t('app.alerts.noService'), inTab];
  return [t(status === 'on' && !choice.busy ? 'app.alerts.on' : 'app.alerts.working')];
}

/** Turns alerts on and off for this device, tests them, and says why they cannot work. */
export function AlertChoice(): JSX.Element {
  const text = useText();
  const { t } = text;
  const choice = useAlertChoice();
  const { permission, isWanted, status, busy, error } = choice;
  const mayRetry = status === 'noService' || (status !== 'on' && error !== undefined);
  // Not `disabled`, which would lose the focus. `promptChanged` stops a double click from toggling twice.
  const button = (control: string, label: string, act: () => void): JSX.Element => (
    <button
      key={control}
      data-control={control}
      aria-disabled={busy}
      onClick={() => (promptChanged(), act())}
    >
      {label}
    </button>
  );
  return (
    <div class="alert-choice" data-alerts={busy ? 'busy' : isWanted ? status : 'off'}>
      {(permission === 'default' || permission === 'granted') && (
        <div>
          {button(
            'notify',
            t(isWanted ? 'app.alerts.turnOff' : 'app.online.notifications.ask'),
            choice.toggle,
          )}
          {isWanted && status === 'on' && button('test-alert', t('app.alerts.test'), choice.test)}
          {isWanted && mayRetry && button('retry-alerts', t('app.alerts.retry'), choice.retry)}
        </div>
      )}
      <p class="quiet" role="status">
        {describeChoice(text, choice).join(' ')}
      </p>
      <details open={isAppleMobile() && isSecureContext && !canPush()}>
        <summary>{t('app.alerts.iphone')}</summary>
        <p class="quiet">{t('app.alerts.iphoneNeeds')}</p>
      </details>
    </div>
  );
}

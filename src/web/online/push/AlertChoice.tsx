import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../../language.tsx';
import { notificationPermission } from '../alerts.ts';

export function AlertChoice(): JSX.Element {
  const { t } = useText();
  const [permission, setPermission] = useState(notificationPermission);
  if (permission !== 'default')
    return <p class="quiet">{t(`app.online.notifications.${permission ?? 'none'}`)}</p>;
  return (
    <button data-control="notify" onClick={() => void Notification.requestPermission().then(setPermission)}>
      {t('app.online.notifications.ask')}
    </button>
  );
}

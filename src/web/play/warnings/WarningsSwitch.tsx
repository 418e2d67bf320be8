import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { View } from '../../../rules/index.ts';
import { useText } from '../../kit/language.tsx';
import { setPreference, usePreference } from '../../kit/preferences.ts';
import './warnings.css';

/** The link beside a warning that turns warnings off. It stays until the next action, to turn them back on. */
export function WarningsSwitch({
  shown,
  isWarning,
}: {
  shown: View;
  isWarning: boolean;
}): JSX.Element | null {
  const { t } = useText();
  const isOn = usePreference('warnings');
  const [pressed, setPressed] = useState(false);
  useLayoutEffect(() => setPressed(false), [shown]);
  if (!isWarning && !(pressed && !isOn)) return null;
  const toggle = (): void => {
    setPressed(true);
    setPreference('warnings', !isOn);
  };
  return (
    <p class="warnings-switch">
      {!isOn && <span role="status">{t('app.warnings.areOff')} </span>}
      <button class="link" data-control="warnings" onClick={toggle}>
        {t(isOn ? 'app.warnings.turnOff' : 'app.warnings.turnOn')}
      </button>
    </p>
  );
}

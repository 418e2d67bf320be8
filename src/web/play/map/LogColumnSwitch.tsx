import type { JSX } from 'preact';
import { useText } from '../../kit/language.tsx';
import { setPreference, usePreference } from '../../kit/preferences.ts';

/** Gives the inspector and the log a column of their own, on a screen that is wide enough for it. */
export function LogColumnSwitch(): JSX.Element {
  const label = useText().t('app.panel.logColumn');
  const open = usePreference('logColumn');
  return (
    <button
      class="qb-tool log-column-switch"
      data-panel="log-column"
      aria-expanded={open}
      aria-label={label}
      title={label}
      onClick={() => setPreference('logColumn', !open)}
    >
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <path d={`M-9-7H9V7H-9ZM-3-7V7${open ? 'M4.5-3L1.5 0L4.5 3' : 'M1.5-3L4.5 0L1.5 3'}`} />
      </svg>
    </button>
  );
}

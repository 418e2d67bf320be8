import type { JSX } from 'preact';
import { useText } from '../../kit/language.tsx';
import { setPreference } from '../../kit/preferences.ts';

/** Turns briefings and dispatches off, for every game in this browser. */
export function TurnOff(): JSX.Element {
  const { t } = useText();
  return (
    <button
      class="link"
      data-briefing="off"
      title={t('app.briefing.backOn')}
      onClick={() => setPreference('dispatches', false)}
    >
      {t('app.briefing.turnOff')}
    </button>
  );
}

import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GameEvent } from '../../../rules/index.ts';
import { usePreference } from '../../kit/preferences.ts';
import type { Deciding } from '../decisions/deciding.ts';
import type { Warner } from './warner.ts';

/** The decision with its warnings, if the game allows them and the player wants them. `events` are null unless he may undo. */
export function useWarnings(
  deciding: Deciding | null,
  allowed: boolean,
  events: readonly GameEvent[] | null,
): Deciding | null {
  const isOn = usePreference('warnings') && allowed;
  const [warner, setWarner] = useState<Warner | null>(null);
  useEffect(() => {
    if (!isOn || warner) return;
    // Should the code not come, play goes on without it.
    import('./warner.ts').then(
      ({ Warner }) => setWarner(new Warner()),
      () => undefined,
    );
  }, [isOn]);
  return useMemo(
    () => (deciding && isOn && warner ? warner.warn(deciding, events) : deciding),
    [deciding, isOn, warner],
  );
}

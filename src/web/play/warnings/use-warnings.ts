import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GameEvent } from '../../../rules/index.ts';
import { usePreference } from '../../kit/preferences.ts';
import type { Deciding } from '../decisions/deciding.ts';
import type { WarningTracker } from './warning-tracker.ts';

/**
 * Adds warnings to a decision, if the game allows them and the player wants them. `events` is null unless he
 * may undo.
 */
export function useWarnings(
  deciding: Deciding | null,
  allowed: boolean,
  events: readonly GameEvent[] | null,
): Deciding | null {
  const isOn = usePreference('warnings') && allowed;
  const [tracker, setTracker] = useState<WarningTracker | null>(null);
  useEffect(() => {
    if (!isOn || tracker) return;
    // If the chunk fails to load, play goes on without warnings.
    import('./warning-tracker.ts').then(
      ({ WarningTracker }) => setTracker(new WarningTracker()),
      () => undefined,
    );
  }, [isOn]);
  return useMemo(
    () => (deciding && isOn && tracker ? tracker.warn(deciding, events) : deciding),
    [deciding, isOn, tracker],
  );
}

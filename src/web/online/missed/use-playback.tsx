import { useMemo, useState } from 'preact/hooks';
import { prefersReducedMotion } from '../../board/camera.ts';
import type { Moment } from '../../debrief/replay/moments.ts';
import { stopsOf } from '../../debrief/replay/stops.ts';
import { usePlayhead } from '../../debrief/replay/use-playhead.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { useBack } from '../../kit/use-back.ts';
import type { Session } from '../../play/session/session.ts';
import { eventsOf, restoredAt, type ReceivedGame } from '../connection/received-game.ts';
import { momentsSince } from './moments.ts';
import { PlaybackControls, PlaybackSidebar } from './Playback.tsx';

interface Playback {
  /** Null unless the past is being played back. */
  readonly past: Session | null;
  readonly playFrom: (since: number) => void;
}

const NO_AIDS = { warnings: false, subordinates: false };

function ignore(): void {}

/** A shock or a formation's march takes longer to read than one line. */
function weightOf({ events }: Moment): number {
  return Math.min(3, 1 + events.length / 3);
}

/** Plays the history back on the table. What the server sends meanwhile is added to its end. */
export function usePlayback(received: ReceivedGame, present: Session): Playback {
  const { t } = useText();
  const [opened, setOpened] = useState<{ since: number; restored: number } | null>(null);
  // A restore takes away the history that was being shown, and so may an undo.
  const isOpen = opened?.restored === restoredAt(received) && opened.since < received.entries.length;
  if (opened && !isOpen) setOpened(null);
  const since = isOpen ? opened.since : null;
  const moments = useMemo(
    () => (since === null ? [] : momentsSince(received, since)),
    [received.entries, since],
  );
  const stops = useMemo(() => stopsOf(moments), [moments]);
  const playhead = usePlayhead(stops, 0, (at) => weightOf(moments[at]));
  const moment = moments.at(playhead.at);
  const events = useMemo(
    () => [
      ...received.opening,
      ...eventsOf(received.entries.slice(0, since ?? 0)),
      ...moments.slice(0, playhead.at + 1).flatMap((each) => each.events),
    ],
    [moment],
  );
  const close = (): void => {
    // The prompt's buttons come back under the same finger.
    promptChanged();
    setOpened(null);
  };
  useBack(isOpen, close);

  const playFrom = (from: number): void => {
    promptChanged();
    setOpened({ since: from, restored: restoredAt(received) });
    playhead.go(0);
    if (!prefersReducedMotion()) playhead.togglePlay();
  };
  if (!moment) return { past: null, playFrom };
  const past: Session = {
    ...present,
    shown: moment.view,
    events,
    news: moment.events,
    side: null,
    deciding: null,
    refusal: null,
    undoer: null,
    waiting: t('app.missed.playback'),
    aids: NO_AIDS,
    respond: ignore,
    undo: ignore,
    endActivation: ignore,
    playback: {
      attacks: moment.attacks,
      promptPanel: <PlaybackSidebar moment={moment} playhead={playhead} />,
      controls: <PlaybackControls moments={moments} stops={stops} playhead={playhead} onClose={close} />,
    },
  };
  return { past, playFrom };
}

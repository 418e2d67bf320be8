import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { replayAddressOf } from '../../kit/address.ts';
import { goTo, keepInHistory, keptInHistory } from '../../kit/tab-history.ts';
import { stepFrom, type Stops, type Stride } from './stops.ts';

/** How long each moment is shown, in milliseconds. */
export const SPEEDS = { slow: 2000, normal: 900, fast: 250 } as const;
export type Speed = keyof typeof SPEEDS;

/** Browsers limit how often a page may rewrite its history. */
const DEBOUNCE_MS = 300;

/** The moment that a replay shows, and the ways to move to another. */
export interface Playhead {
  readonly at: number;
  readonly last: number;
  /** The slider is being dragged. */
  readonly scrubbed: boolean;
  readonly playing: boolean;
  readonly speed: Speed;
  readonly go: (at: number) => void;
  readonly scrub: (at: number) => void;
  readonly step: (stride: Stride, forward: boolean) => void;
  readonly togglePlay: () => void;
  readonly setSpeed: (speed: Speed) => void;
}

function momentInHistory(last: number): number {
  const at = keptInHistory().moment;
  return typeof at === 'number' && at <= last ? at : 0;
}

/** Opens a game's replay at one of its moments. */
export function watchFrom(id: string, at: number): void {
  goTo(replayAddressOf(id), { moment: at });
}

/** Keeps the moment in the tab's history, so that a reload, or Back from a branch, returns to it. */
function useHistory(at: number): void {
  useLayoutEffect(() => {
    const { hash } = location;
    const timer = setTimeout(() => location.hash === hash && keepInHistory({ moment: at }), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [at]);
}

/** `weightOf` multiplies the time for which a moment is shown. `stops` may change during playback. */
export function usePlayhead(stops: Stops, first = 0, weightOf: (at: number) => number = () => 1): Playhead {
  const last = stops.action.length - 1;
  const [state, setState] = useState({ at: first, scrubbed: false, playing: false });
  const [speed, setSpeed] = useState<Speed>('normal');
  const at = Math.max(0, Math.min(state.at, last));
  const playing = state.playing && at < last;
  useEffect(() => {
    if (!playing) return;
    const advance = (): void =>
      setState((now) =>
        now.playing ? { at: now.at + 1, scrubbed: false, playing: now.at + 1 < last } : now,
      );
    const timer = setTimeout(advance, SPEEDS[speed] * weightOf(at));
    return () => clearTimeout(timer);
  }, [at, playing, speed]);

  return {
    ...state,
    at,
    playing,
    last,
    speed,
    setSpeed,
    go: (to) => setState({ at: to, scrubbed: false, playing: false }),
    scrub: (to) => setState({ at: to, scrubbed: true, playing: false }),
    step: (stride, forward) =>
      setState((now) => ({ at: stepFrom(stops, now.at, stride, forward), scrubbed: false, playing: false })),
    togglePlay: () =>
      setState((now) => ({
        ...now,
        at: now.at >= last ? 0 : now.at,
        playing: now.at >= last || !now.playing,
      })),
  };
}

/** A playhead whose position is kept in the tab's history. */
export function useKeptPlayhead(stops: Stops): Playhead {
  const playhead = usePlayhead(stops, momentInHistory(stops.action.length - 1));
  useHistory(playhead.at);
  return playhead;
}

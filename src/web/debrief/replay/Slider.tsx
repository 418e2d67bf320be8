import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Branch } from '../../../record/index.ts';
import { useText } from '../../kit/language.tsx';
import { momentAfter, type Moment } from './moments.ts';
import type { Stops } from './stops.ts';
import type { Playhead } from './use-playhead.ts';
import { describeTurn } from './wording.ts';

export interface SliderProps {
  readonly moments: readonly Moment[];
  readonly stops: Stops;
  readonly branches: readonly Branch[];
  readonly playhead: Playhead;
}

/** On a small screen, a turn is numbered only if it takes this share of the slider. */
const MIN_LABEL_SHARE = 0.035;

/** The whole game on one line, with a mark for each turn and each point at which it branched. */
export function Slider({
  moments,
  stops,
  branches,
  playhead: { at, last, scrub, go },
}: SliderProps): JSX.Element {
  const text = useText();
  const { t } = text;
  const marks = useMemo(() => {
    const placed = (stop: number): { left: string } => ({ left: `${(100 * stop) / last}%` });
    return (
      <div class="marks" aria-hidden="true">
        {stops.turn.map((stop, index) => (
          <span
            key={stop}
            class="turn-mark"
            style={placed(stop)}
            data-tight={(stops.turn[index + 1] ?? Infinity) - stop < MIN_LABEL_SHARE * last}
          >
            {moments[stop].turn}
          </span>
        ))}
        {branches.map(({ after }) => (
          <span key={`branch ${after}`} class="branch-mark" style={placed(momentAfter(moments, after))} />
        ))}
      </div>
    );
  }, [moments]);
  return (
    <div class="slider">
      {marks}
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={t('app.debrief.replay.slider')}
        aria-valuetext={`${describeTurn(text, moments[at])} · ${t('app.debrief.replay.place', { at, last })}`}
        onInput={({ currentTarget }) => scrub(currentTarget.valueAsNumber)}
        onChange={({ currentTarget }) => go(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useText } from '../../kit/language.tsx';
import './replay-controls.css';
import { Slider, type SliderProps } from './Slider.tsx';
import { STRIDES, type Stride } from './stops.ts';
import { SPEEDS, type Playhead, type Speed } from './use-playhead.ts';

const ICONS = {
  action: 'M-2-5L3 0L-2 5',
  marker: 'M-5-5L0 0L-5 5M1-5L6 0L1 5',
  turn: 'M-4-5L1 0L-4 5M5-5V5',
  play: 'M-4-7L7 0L-4 7Z',
  pause: 'M-5-6H-2V6H-5ZM2-6H5V6H2Z',
};

function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg viewBox="-9 -8 18 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

function Step({
  playhead,
  stride,
  way,
}: {
  playhead: Playhead;
  stride: Stride;
  way: 'back' | 'forward';
}): JSX.Element {
  const { t } = useText();
  const label = t(`app.debrief.replay.${way}.${stride}`);
  return (
    <button
      data-step={stride}
      data-way={way}
      aria-label={label}
      title={label}
      // Not `disabled`, which would drop the focus at either end.
      aria-disabled={playhead.at === (way === 'back' ? 0 : playhead.last)}
      onClick={() => playhead.step(stride, way === 'forward')}
    >
      <Icon name={stride} />
      <small>{t(`app.debrief.replay.stride.${stride}`)}</small>
    </button>
  );
}

/** The slider, the speed and the step buttons. `children` is the button that leaves the replay. */
export function ReplayControls({
  children,
  ...props
}: SliderProps & { children: ComponentChildren }): JSX.Element {
  const { t } = useText();
  const { playhead } = props;
  const toggle = playhead.playing ? 'pause' : 'play';
  return (
    <footer class="replay-controls">
      <Slider {...props} />
      <select
        aria-label={t('app.debrief.replay.speed')}
        value={playhead.speed}
        onChange={({ currentTarget }) => playhead.setSpeed(currentTarget.value as Speed)}
      >
        {(Object.keys(SPEEDS) as Speed[]).map((speed) => (
          <option key={speed} value={speed}>
            {t(`app.debrief.replay.speeds.${speed}`)}
          </option>
        ))}
      </select>
      <div class="strides">
        {STRIDES.toReversed().map((stride) => (
          <Step key={stride} playhead={playhead} stride={stride} way="back" />
        ))}
        <button
          class="primary"
          data-control="play"
          aria-label={t(`app.debrief.replay.${toggle}`)}
          title={t(`app.debrief.replay.${toggle}`)}
          onClick={playhead.togglePlay}
        >
          <Icon name={toggle} />
        </button>
        {STRIDES.map((stride) => (
          <Step key={stride} playhead={playhead} stride={stride} way="forward" />
        ))}
      </div>
      {children}
    </footer>
  );
}

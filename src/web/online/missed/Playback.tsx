import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Moment } from '../../debrief/replay/moments.ts';
import { ReplayControls } from '../../debrief/replay/ReplayControls.tsx';
import type { SliderProps } from '../../debrief/replay/Slider.tsx';
import { useKeys } from '../../debrief/replay/use-keys.ts';
import type { Playhead } from '../../debrief/replay/use-playhead.ts';
import { useText } from '../../kit/language.tsx';
import { EventLine } from '../../play/log/EventLine.tsx';
import './playback.css';

/** Replaces the prompt during playback. Screen readers announce its lines only when stepping by hand. */
export function PlaybackSidebar({ moment, playhead }: { moment: Moment; playhead: Playhead }): JSX.Element {
  const { t } = useText();
  const { at, last, playing, scrubbed } = playhead;
  return (
    <section class="prompt playback" data-moment={at} data-last={last}>
      <div class="question">
        <h2>
          {t('app.missed.playback')} <span class="stage">{t('app.debrief.replay.place', { at, last })}</span>
        </h2>
      </div>
      <div class="lines" aria-live={playing || scrubbed ? 'off' : 'polite'}>
        {at === 0 && <p>{t('app.missed.lastSeen')}</p>}
        {moment.events.map((event) => (
          <EventLine battle={moment.view.battle} event={event} />
        ))}
      </div>
    </section>
  );
}

interface Props extends Omit<SliderProps, 'branches'> {
  readonly onClose: () => void;
}

export function PlaybackControls({ onClose, ...props }: Props): JSX.Element {
  const { t } = useText();
  const { playhead } = props;
  const leave = useRef<HTMLButtonElement>(null);
  useKeys(playhead, onClose);
  useLayoutEffect(() => {
    // The button that opened the playback is gone.
    leave.current!.parentElement!.querySelector<HTMLElement>('[data-control=play]')!.focus();
  }, []);
  return (
    <ReplayControls {...props} branches={[]}>
      <button ref={leave} data-control="skip" aria-keyshortcuts="Escape" onClick={onClose}>
        {t(playhead.at < playhead.last ? 'app.missed.skip' : 'app.missed.resume')}
      </button>
    </ReplayControls>
  );
}

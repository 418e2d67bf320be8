import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Branch } from '../../../record/index.ts';
import { useText } from '../../kit/language.tsx';
import { EventLine } from '../../play/log/EventLine.tsx';
import type { Moment } from './moments.ts';
import type { Playhead } from './use-playhead.ts';

interface Props {
  readonly moment: Moment;
  readonly playhead: Playhead;
  /** Every change of seed in the game, and the one at this moment, if any. */
  readonly branches: readonly Branch[];
  readonly branch: Branch | undefined;
}

/** The log lines of this moment. Screen readers announce them, except during playback or a drag. */
export function MomentEvents({ moment, playhead, branches, branch }: Props): JSX.Element {
  const { t } = useText();
  const { at, last, playing, scrubbed } = playhead;
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => void (pane.current!.scrollTop = 0), [moment]);
  const lines = useMemo(
    () => moment.events.map((event) => <EventLine battle={moment.view.battle} event={event} />),
    [moment],
  );
  return (
    <section class="moment-events" ref={pane} tabIndex={0} aria-label={t('app.debrief.replay.happened')}>
      <h2>
        {t('app.debrief.replay.happened')} <small>{t('app.debrief.replay.place', { at, last })}</small>
      </h2>
      <div aria-live={playing || scrubbed ? 'off' : 'polite'}>
        {lines}
        {branch && (
          <p class="alert">{t(`app.debrief.replay.${branch.restored ? 'restored' : 'branched'}`)}</p>
        )}
      </div>
      {at === 0 && (
        <>
          <p>{t('app.debrief.replay.welcome')}</p>
          {branches.some(({ restored }) => !restored) && <p>{t('app.debrief.replay.diamond')}</p>}
          {branches.some(({ restored }) => restored) && <p>{t('app.debrief.replay.restoredDiamond')}</p>}
          <p class="quiet keys">{t('app.debrief.replay.keys')}</p>
        </>
      )}
    </section>
  );
}

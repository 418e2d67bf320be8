import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SIDE_NAMES } from '../../battle/index.ts';
import { decisionOf, WAITING } from '../../rules/index.ts';
import type { Focus } from '../board/index.ts';
import { useText } from '../language.tsx';
import { useBack } from '../parts/use-back.ts';
import type { Session } from './use-session.ts';

interface Props {
  readonly session: Session;
  readonly focus: Focus;
  /** The prompt, and what bears on it. */
  readonly desk: ComponentChildren;
  readonly annals: ComponentChildren;
  readonly controls: ComponentChildren;
}

/** Opens the papers over the map, or closes them, on a screen where they lie under it. A new prompt leaves them open. */
export const Raising = createContext<(isRaised: boolean) => void>(() => {});

/** Whether there is more to read than to find on the map. Previews do not count, or the map would resize under the mouse. */
function isForReading({ shown, deciding }: Session): boolean {
  if (!deciding) return false;
  const { odds = [], captions = [], choices = [], counters = [], warning } = deciding.offer;
  const isEntering = counters.some(({ unit }) => shown.position.hex[unit] === WAITING);
  const isListed = decisionOf(shown)!.kind === 'orders' || choices.length > 2 || isEntering;
  return (
    isListed || odds.length > 0 || warning !== undefined || captions.some(({ mark }) => mark !== 'forced')
  );
}

/** The papers and the buttons. Under an upright screen's map they take what the question needs, or all of it. */
export function DeskFrame({ session, focus, desk, annals, controls }: Props): JSX.Element {
  const { t } = useText();
  const { shown, side, deciding, waiting, playback } = session;
  const frame = useRef<HTMLDivElement>(null);
  const hint = deciding?.offer.hint;
  const isOrdering = !playback && decisionOf(shown)?.kind === 'orders';
  const [raised, setRaised] = useState<boolean | 'forReading'>(false);
  const isRaised = raised !== false;
  useBack(isRaised, () => setRaised(false));
  const handle = useRef<HTMLButtonElement>(null);
  const raise = useCallback(
    (wanted: boolean) => setRaised(wanted && handle.current!.offsetParent !== null && 'forReading'),
    [],
  );

  // While the enemy plays, the log under the desk can be read in peace; so can the orders while he seals his.
  useLayoutEffect(() => {
    if ((waiting !== null && !playback) || raised === 'forReading') return;
    // Which of the two scrolls depends on whether the log has a column of its own.
    for (const pane of frame.current!.querySelectorAll('.papers, .desk')) pane.scrollTo({ top: 0 });
  }, [isOrdering ? focus.step : shown, hint]);
  useLayoutEffect(() => {
    // The orders are a list to be gone through; all else that is asked or sought is on the map.
    const isTicking = focus.isSought && isOrdering && raised !== 'forReading';
    const isAsked = waiting === null && raised !== 'forReading';
    if (!isTicking && (isAsked || focus.isSought)) setRaised(false);
  }, [focus.key, hint]);

  // The question stays in place while the papers scroll, and the buttons give way to it.
  useLayoutEffect(() => {
    const question = frame.current!.querySelector<HTMLElement>('.question')!;
    const observer = new ResizeObserver(() =>
      frame.current!.parentElement!.style.setProperty('--question', `${question.offsetHeight}px`),
    );
    observer.observe(question);
    return () => observer.disconnect();
  }, []);

  const label = t(isRaised ? 'app.table.lower' : 'app.table.raise');
  return (
    <div
      class="desk-frame"
      ref={frame}
      data-room={isForReading(session) ? 'much' : 'little'}
      data-raised={isRaised ? '' : undefined}
    >
      <button
        class="handle"
        ref={handle}
        data-side={side === null ? undefined : SIDE_NAMES[side]}
        aria-expanded={isRaised}
        aria-label={label}
        title={label}
        onClick={() => setRaised(!isRaised)}
      >
        <svg viewBox="-10 -10 20 20" aria-hidden="true">
          <path d="M-6 0L0-6L6 0M-6 6L0 0L6 6" />
        </svg>
      </button>
      <div class="papers">
        <div class="desk">
          <Raising.Provider value={raise}>{desk}</Raising.Provider>
        </div>
        {annals}
      </div>
      {controls}
    </div>
  );
}

import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SIDE_NAMES } from '../../../battle/index.ts';
import { decisionOf, WAITING } from '../../../rules/index.ts';
import type { Focus } from '../../board/index.ts';
import { useText } from '../../kit/language.tsx';
import { useBack } from '../../kit/use-back.ts';
import type { Session } from '../session/session.ts';

interface Props {
  readonly session: Session;
  readonly focus: Focus;
  /** The prompt, and what bears on it. */
  readonly promptPanel: ComponentChildren;
  readonly logColumn: ComponentChildren;
  readonly controls: ComponentChildren;
}

/** Opens the panels over the map, or closes them, on a screen where they lie under it. A new prompt leaves them open. */
export const SidebarOpener = createContext<(isRaised: boolean) => void>(() => {});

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

/** The panels and the buttons. On an upright screen they lie under the map, and can be raised over it. */
export function Sidebar({ session, focus, promptPanel, logColumn, controls }: Props): JSX.Element {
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

  // Scrolls back to the prompt when it changes, but not while the enemy plays or seals his orders: the player may be
  // reading.
  useLayoutEffect(() => {
    if ((waiting !== null && !playback) || raised === 'forReading') return;
    // Which of the two scrolls depends on whether the log has a column of its own.
    for (const pane of frame.current!.querySelectorAll('.panels, .prompt-panel')) pane.scrollTo({ top: 0 });
  }, [isOrdering ? focus.step : shown, hint]);
  useLayoutEffect(() => {
    // Lowers the panels when the map is needed: for a new decision or a hex sought, but not while orders are being
    // ticked.
    const isTicking = focus.isSought && isOrdering && raised !== 'forReading';
    const isAsked = waiting === null && raised !== 'forReading';
    if (!isTicking && (isAsked || focus.isSought)) setRaised(false);
  }, [focus.key, hint]);

  // Gives the style sheet the question's height, so that it stays fixed while the panels scroll.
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
      class="sidebar"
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
      <div class="panels">
        <div class="prompt-panel">
          <SidebarOpener.Provider value={raise}>{promptPanel}</SidebarOpener.Provider>
        </div>
        {logColumn}
      </div>
      {controls}
    </div>
  );
}

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { FRENCH, SIDES } from '../../../battle/index.ts';
import { decisionOf, isOver } from '../../../rules/index.ts';
import { useText } from '../../kit/language.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { usePreference } from '../../kit/preferences.ts';
import { useBack } from '../../kit/use-back.ts';
import type { Session } from '../session/session.ts';
import { hasBegun } from './begun.ts';

const parts = (): Promise<typeof import('./parts.ts')> => import('./parts.ts');
const BriefingSheet = lazy(async () => (await parts()).BriefingSheet, { seesToBack: true });
const BriefingDialog = lazy(async () => (await parts()).BriefingDialog);
const Dispatches = lazy(async () => (await parts()).Dispatches);
const DispatchFlash = lazy(async () => (await parts()).DispatchFlash);

/** What the briefing and the dispatches add to the game screen. */
export interface BriefingSlots {
  readonly menu: ComponentChildren;
  readonly underPrompt: ComponentChildren;
  readonly dialog: ComponentChildren;
}

/** A click in these leaves the briefing open, so that one can change the language or copy an invitation. */
const OUTSIDE_PLAY = '.briefing-sheet, .banner, .notices, .online-card, .unkept, dialog';

/** Calls `onGesture` as soon as the player turns to the game, before the gesture takes effect. */
function useFirstGesture(onGesture: (() => void) | null): void {
  useLayoutEffect(() => {
    if (!onGesture) return;
    const isIn = ({ target }: Event, selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    const onClick = (event: Event): void => {
      // A flag of the banner brings its objective into view, which the briefing would hide.
      if (isIn(event, '.flags') || (isIn(event, '.game') && !isIn(event, OUTSIDE_PLAY))) onGesture();
    };
    const onKey = (event: KeyboardEvent): void => {
      const worksMap = /^(Arrow|Enter| )/.test(event.key) && isIn(event, '.map-area');
      const seeksMap = event.key.startsWith('Arrow') && event.target === document.body;
      const leaves = event.key === 'Escape' && !isIn(event, 'dialog, .banner:has([aria-expanded=true])');
      if (worksMap || seeksMap || leaves) onGesture();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('click', onClick, options);
    document.addEventListener('keydown', onKey, options);
    return () => listening.abort();
  });
}

/** Briefs each side before its first order, and shows each turn's dispatches. The tutorial has neither. */
export function useBriefing(
  { shown, events, side: decider, deciding }: Session,
  coached: boolean,
): BriefingSlots {
  const { t } = useText();
  const isWanted = usePreference('dispatches') && !isOver(shown);
  const [briefed, setBriefed] = useState(() => SIDES.filter((side) => hasBegun(shown, events, side)));
  const [isAsked, setAsked] = useState(false);
  const turn = decisionOf(shown)?.kind === 'deploy' ? null : shown.position.turn;
  /** The turn whose dispatches the prompt panel had no room for. */
  const [unseenOn, setUnseenOn] = useState<number | null>(null);
  // A shared screen shows the public view, so the reader is the side that decides.
  const reader = shown.side ?? (deciding && decider);
  const due = coached || reader === null || briefed.includes(reader) ? null : reader;
  const dismiss = due === null ? null : (): void => setBriefed([...briefed, due]);
  useFirstGesture(dismiss);
  useBack(isWanted && due !== null, dismiss!, { beneath: true });
  if (coached) return { menu: null, underPrompt: null, dialog: null };

  const isUnderWay = isWanted && turn !== null;
  return {
    menu: (
      <button data-open="briefing" onClick={() => setAsked(true)}>
        {t('app.briefing.title')}
      </button>
    ),
    underPrompt: isUnderWay && (
      <Dispatches shown={shown} isDeciding={deciding !== null} onUnseen={() => setUnseenOn(turn)} />
    ),
    dialog: (
      <>
        {isWanted && due !== null && <BriefingSheet shown={shown} side={due} onClose={dismiss!} />}
        {isUnderWay && turn === unseenOn && <DispatchFlash key={turn} shown={shown} />}
        {isAsked && <BriefingDialog shown={shown} first={reader ?? FRENCH} onClose={() => setAsked(false)} />}
      </>
    ),
  };
}

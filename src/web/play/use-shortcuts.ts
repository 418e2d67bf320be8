import { useLayoutEffect, useRef } from 'preact/hooks';
import { FACINGS } from '../../battle/index.ts';
import { isCharacter, isTextField, takeAsShortcut } from '../kit/typing.ts';
import { select } from './decisions/offer.ts';
import { OVERLAY_KEYS } from './map/overlays.ts';
import type { Session } from './session/session.ts';

const MAP_KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
/** The shortcut letters, whether or not a button claims them now. Any other character counts as stray typing. */
const LETTERS = ['a', 'f', 'm', 'r', '?', ...Object.values(OVERLAY_KEYS)];
/** The longest that the start of a word takes to type. */
const WORD_MS = 2000;

function focusMap(): void {
  document.querySelector<HTMLElement>('.map-area [role=application]')?.focus({ preventScroll: true });
}

/** The button that claims this key in `aria-keyshortcuts`. A shortcut clicks it, so the two cannot differ. */
function buttonFor({ key, shiftKey }: KeyboardEvent): HTMLElement | undefined {
  const name = /^[a-z]$/i.test(key) ? `${shiftKey ? 'Shift+' : ''}${key.toLowerCase()}` : key;
  return [...document.querySelectorAll<HTMLElement>('.game [aria-keyshortcuts]')].find((button) =>
    button.getAttribute('aria-keyshortcuts')!.split(' ').includes(name),
  );
}

/** The game's keyboard shortcuts. `undo` skips the confirmation, since Ctrl+Z is never stray typing. */
export function useShortcuts({ shown, deciding, respond }: Session, undo: () => void): void {
  const byKeyboard = useRef(false);
  /** The overlays' buttons that the latest keys have pressed. */
  const switched = useRef<{ button: HTMLElement; at: number }[]>([]);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, code, target } = event;
      if (target !== document.body) byKeyboard.current = true;
      if (isTextField(target) || event.altKey || document.querySelector('dialog[open]')) return;
      if (MAP_KEYS.includes(key) && target === document.body) return focusMap();
      // By physical key, since a French keyboard needs Shift for its digits.
      const facing = FACINGS.find((each) => code === `Digit${each + 1}` || code === `Numpad${each + 1}`);
      const isShortcut = facing !== undefined || LETTERS.includes(key.toLowerCase());
      if (event.ctrlKey || event.metaKey) return key === 'z' && !event.repeat ? undo() : undefined;
      if (key === 'Escape' && deciding) return respond(select({ orders: deciding.context.selection.orders }));
      switched.current = switched.current.filter(({ at }) => event.timeStamp - at < WORD_MS);
      // Those keys began a word after all, so switch the overlays back: typing "hello" must not hide the counters.
      if (!isShortcut && isCharacter(event))
        for (const { button } of switched.current.splice(0)) button.click();
      if (!isShortcut || !takeAsShortcut() || event.repeat) return;
      const compass = deciding?.offer.compass;
      if (facing !== undefined && compass?.facings.includes(facing)) return respond(compass.choose(facing));
      const button = buttonFor(event);
      if (button?.dataset.overlaySwitch) switched.current.push({ button, at: event.timeStamp });
      button?.click();
    };
    const listening = new AbortController();
    addEventListener('keydown', onKey, listening);
    addEventListener('pointerdown', () => (byKeyboard.current = false), listening);
    return () => listening.abort();
  });
  // The button just pressed is often removed, so the keyboard's focus goes to the map.
  useLayoutEffect(() => {
    if (byKeyboard.current && document.activeElement === document.body) focusMap();
  }, [shown, deciding]);
}

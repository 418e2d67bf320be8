// Tells keys that are meant for the app from prose that has missed its text field.

/** After this long without a letter, the next may be a shortcut again. */
const PAUSE_MS = 2000;
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock'];
const NAVIGATION_KEYS = ['Tab', 'Escape', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const BUTTON = 'button, a, summary, input';
const MAP = '[role=application]';

interface Keystroke {
  /** Space or Enter straight after Tab: meant for the button, since no sentence contains a Tab. */
  readonly aimed: boolean;
  /** It comes close behind a character that was no shortcut. */
  readonly midSentence: boolean;
}

/** The key that is being handled. */
let stroke: Keystroke | null = null;
/** When a character was last typed outside a text field; null after a navigation key or a click. */
let typedAt: number | null = null;

export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('select, textarea, input:not([type=checkbox], [type=radio])')
  );
}

export function isModifier({ key }: KeyboardEvent): boolean {
  return MODIFIERS.includes(key);
}

export function isPress({ key }: KeyboardEvent): boolean {
  return key === ' ' || key === 'Enter';
}

export function isCharacter({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  // Windows reports AltGr as Ctrl and Alt.
  return (key === 'Dead' || /^\S$/u.test(key)) && !metaKey && (!ctrlKey || altKey);
}

/** Whether what is being done now comes from a key that may have been meant for a text field. */
export function mayBeStray(): boolean {
  return stroke !== null && !stroke.aimed;
}

/** Whether the user is typing outside a text field. Space and Enter then press nothing. */
export function isTyping(): boolean {
  return typedAt !== null;
}

/** Takes the character being handled as a shortcut, unless it is part of a sentence. */
export function takeAsShortcut(): boolean {
  if (stroke?.midSentence) return false;
  typedAt = null;
  return true;
}

/**
 * Keeps the spaces and the Enter of a sentence from pressing whatever has the focus. Returns a function that
 * stops it.
 */
export function guardTyping(): () => void {
  let previous = '';
  let tabbed = false;
  let pressed: Keystroke | null = null;
  const isOn = ({ target }: Event, selector: string): boolean =>
    target instanceof Element && target.matches(selector) && !isTextField(target);
  const isStrayPress = (event: KeyboardEvent): boolean =>
    isPress(event) &&
    ((isTyping() && isOn(event, `${BUTTON}, ${MAP}`)) || (!tabbed && isOn(event, '.danger')));

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isModifier(event)) return;
    const { key, timeStamp } = event;
    stroke = {
      aimed: isPress(event) && !event.ctrlKey && !event.metaKey && previous === 'Tab' && !isOn(event, MAP),
      midSentence: typedAt !== null && timeStamp - typedAt < PAUSE_MS,
    };
    // A held Space presses its button once, so its repeats change nothing.
    if (key === ' ' && !event.repeat) pressed = stroke;
    previous = key;
    if (key === 'Tab') tabbed = true;
    if (NAVIGATION_KEYS.includes(key) || isTextField(event.target)) typedAt = null;
    else if (isCharacter(event) || (key === ' ' && isTyping())) typedAt = timeStamp;
    if (!isStrayPress(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    if (isStrayPress(event)) event.preventDefault();
    // Space presses a button as it comes up, just after this.
    const ended = (stroke = event.key === ' ' ? pressed : stroke);
    setTimeout(() => stroke === ended && (stroke = null));
  };
  const onPointer = (): void => {
    [stroke, typedAt, previous, tabbed] = [null, null, '', false];
  };
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('keyup', onKeyUp, options);
  addEventListener('pointerdown', onPointer, options);
  return () => listening.abort();
}

/** Not every browser counts a finger's taps, so a double tap is recognised by time and distance. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };

let answered = false;

/** Notes that the click being handled has changed the prompt. */
export function promptChanged(): void {
  answered = true;
}

function buttonOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest('button, a') : null;
}

/**
 * Keeps a double click, or a key held down, from answering the next prompt too. Returns a function that
 * removes the guard.
 */
export function guardPrompts(): () => void {
  let last: MouseEvent | null = null;
  let pointer = '';
  let lastPointer = '';
  const isDoubleTap = (click: MouseEvent): boolean =>
    pointer === 'touch' &&
    click.detail > 0 &&
    last !== null &&
    click.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(click.x - last.x, click.y - last.y) < DOUBLE_TAP.pixels;
  // A browser goes on counting a finger's taps across a click of the mouse, so the pointer's type must match too.
  const isRepeat = (click: MouseEvent): boolean =>
    pointer === lastPointer && (click.detail > 1 || isDoubleTap(click));
  /** The first click was on a button, and the second is on what has taken its place: a dialog, or what lay under one. */
  const hasUncovered = (click: MouseEvent): boolean => {
    const pressed = last && buttonOf(last);
    return pressed !== null && pressed !== buttonOf(click);
  };
  const onClick = (click: MouseEvent): void => {
    if (isRepeat(click) && (answered || hasUncovered(click))) {
      click.stopPropagation();
      click.preventDefault();
    } else {
      answered = false;
      // A click made by a key or by a script has no coordinates.
      if (click.detail === 0) return;
      last = click;
      lastPointer = pointer;
    }
  };
  const onKey = (key: KeyboardEvent): void => {
    if (answered && key.repeat && key.key === 'Enter') key.preventDefault();
  };
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('pointerdown', ({ pointerType }) => (pointer = pointerType), options);
  addEventListener('click', onClick, options);
  addEventListener('keydown', onKey, options);
  return () => listening.abort();
}

/** Not every browser counts a finger's taps, so those are told by time and place. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };

let answered = false;

/** Notes that the click in hand has changed the prompt. */
export function promptChanged(): void {
  answered = true;
}

/** Keeps a double click, or a key held down, from answering the next prompt too. Returns how to stop. */
export function guardPrompts(): () => void {
  let last: MouseEvent | null = null;
  let byFinger = false;
  const isRepeat = (click: MouseEvent): boolean =>
    click.detail > 1 ||
    (byFinger &&
      last !== null &&
      click.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(click.x - last.x, click.y - last.y) < DOUBLE_TAP.pixels);
  const onClick = (click: MouseEvent): void => {
    if (answered && isRepeat(click)) {
      click.stopPropagation();
      click.preventDefault();
    } else {
      answered = false;
      last = click;
    }
  };
  const onKey = (key: KeyboardEvent): void => {
    if (answered && key.repeat && key.key === 'Enter') key.preventDefault();
  };
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('pointerdown', ({ pointerType }) => (byFinger = pointerType === 'touch'), options);
  addEventListener('click', onClick, options);
  addEventListener('keydown', onKey, options);
  return () => listening.abort();
}

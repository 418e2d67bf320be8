import { useLayoutEffect } from 'preact/hooks';
import type { Playhead } from './use-playhead.ts';

function commandOf({ key, shiftKey, target }: KeyboardEvent, cursor: Playhead): (() => void) | null {
  switch (key) {
    case 'ArrowLeft':
    case 'ArrowRight':
      return () => cursor.step(shiftKey ? 'marker' : 'action', key === 'ArrowRight');
    case 'PageUp':
    case 'PageDown':
      return () => cursor.step('turn', key === 'PageDown');
    case 'Home':
    case 'End':
      return () => cursor.go(key === 'Home' ? 0 : cursor.last);
    case ' ':
      return (target as Element).closest('button, summary') ? null : cursor.togglePlay;
    default:
      return null;
  }
}

/** The replay's keys work wherever the focus is, except in what has its own use for them. */
export function useKeys(cursor: Playhead, onEscape: (() => void) | null = null): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (document.querySelector('dialog[open], :is(select, textarea, input:not([type=range])):focus'))
        return;
      const command = event.key === 'Escape' ? onEscape : commandOf(event, cursor);
      if (!command) return;
      event.preventDefault();
      if (!(event.repeat && event.key === ' ')) command();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [cursor.last]);
}

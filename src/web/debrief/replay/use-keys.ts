import { useLayoutEffect } from 'preact/hooks';
import type { Playhead } from './use-playhead.ts';

function commandOf({ key, shiftKey, target }: KeyboardEvent, playhead: Playhead): (() => void) | null {
  switch (key) {
    case 'ArrowLeft':
    case 'ArrowRight':
      return () => playhead.step(shiftKey ? 'marker' : 'action', key === 'ArrowRight');
    case 'PageUp':
    case 'PageDown':
      return () => playhead.step('turn', key === 'PageDown');
    case 'Home':
    case 'End':
      return () => playhead.go(key === 'Home' ? 0 : playhead.last);
    case ' ':
      return (target as Element).closest('button, summary') ? null : playhead.togglePlay;
    default:
      return null;
  }
}

/** The replay's keys work wherever the focus is, except in a dialog or a form field. */
export function useKeys(playhead: Playhead, onEscape: (() => void) | null = null): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (document.querySelector('dialog[open], :is(select, textarea, input:not([type=range])):focus'))
        return;
      const command = event.key === 'Escape' ? onEscape : commandOf(event, playhead);
      if (!command) return;
      event.preventDefault();
      if (!(event.repeat && event.key === ' ')) command();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [playhead.last]);
}

import isEqual from 'fast-deep-equal';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { checkBattle, type BattleData } from '../../battle/index.ts';
import { battleSchema } from '../../battle/schema/battle.ts';
import { describeCause } from '../../text/index.ts';
import { useText } from '../language.tsx';
import type { Draft } from './storage/draft.ts';

export interface Editing {
  readonly edit: (next: BattleData) => string | null;
  readonly step: (way: 'undo' | 'redo') => void;
  readonly save: () => void;
}

/** Edits a draft, saves it at each change, and takes the keys for undo and redo. */
export function useDraft(draft: Draft): Editing {
  const text = useText();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    draft.onChange = redraw;
    return () => void (draft.onChange = null);
  }, [draft]);
  const save = (): void => {
    void draft.save();
    redraw();
  };
  const step: Editing['step'] = (way) => {
    const { data } = draft;
    draft.history[way]();
    if (draft.data !== data) save();
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      // Text that is still being typed has an undo of its own.
      const isTyping = event.target instanceof Element && event.target.closest('[data-typing], dialog');
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || isTyping) return;
      event.preventDefault();
      step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const edit: Editing['edit'] = (next) => {
    if (!battleSchema.safeParse(next).success) return describeCause(text, checkBattle(next).faults[0]);
    if (isEqual(next, draft.data)) return null;
    draft.history.push(next);
    save();
    return null;
  };
  return { edit, step, save };
}

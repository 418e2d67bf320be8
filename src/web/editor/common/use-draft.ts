import isEqual from 'fast-deep-equal';
import { useLayoutEffect } from 'preact/hooks';
import { idAfterEdit } from '../../../battle/blank.ts';
import { checkBattle, type BattleData } from '../../../battle/index.ts';
import { battleSchema } from '../../../battle/schema/battle.ts';
import { describeCause, type Text } from '../../../text/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import type { EditNews } from '../../kit/UndoNotice.tsx';
import type { Draft } from '../../storage/battles/draft.ts';
import { withMarkersFollowing, type Followed } from '../edits/markers.ts';
import { useRedraw } from './use-redraw.ts';

/** Each change is one step of undo. It returns why a battle that is not well formed was refused. */
export interface Edits {
  /**
   * An edit by hand: activation markers move with their formations. `removed` names what it deletes, for the undo
   * notice.
   */
  readonly edit: (next: BattleData, removed?: string) => string | null;
  /** An import or a quick fix, which is taken just as it is. */
  readonly replace: (next: BattleData, news?: EditNews) => string | null;
}

export interface DraftControls extends Edits {
  readonly step: (way: 'undo' | 'redo') => void;
  readonly save: () => void;
  /** The notice of the last change, which one undo takes back. */
  readonly news: EditNews | null;
  readonly dismissNews: () => void;
}

/** Each change's notice, keyed by the battle that resulted, so that it follows undo and redo. */
const newsOf = new WeakMap<BattleData, EditNews>();

const MOST_NAMED = 8;

function describeFollowed({ t }: Text, data: BattleData, moved: readonly Followed[]): string {
  const names = new Map([...data.formations, ...data.specialMarkers].map(({ id, name }) => [id, name]));
  const each = new Set(moved.map(({ id, turns }) => `${names.get(id) ?? id} (${turns.join(', ')})`));
  const named = [...each].slice(0, MOST_NAMED).join(', ');
  return t('app.editor.news.followed', { markers: each.size > MOST_NAMED ? `${named}, …` : named });
}

/** Text that is being typed is entered when the page is left, hidden or closed. */
function useLeaving(draft: Draft): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const enter = (): void => draft.pending.enter();
    const close = (): void => {
      enter();
      draft.backUp();
    };
    addEventListener('popstate', enter, listening);
    document.addEventListener('visibilitychange', enter, listening);
    addEventListener('pagehide', close, listening);
    return () => listening.abort();
  }, [draft]);
}

/** Edits a draft, saves it at each change, and takes the keys for undo and redo. */
export function useDraft(draft: Draft, standard: BattleData): DraftControls {
  const text = useText();
  const redraw = useRedraw();
  useLayoutEffect(() => {
    draft.onChange = draft.pending.onChange = redraw;
    return () => void (draft.onChange = draft.pending.onChange = null);
  }, [draft]);
  useLeaving(draft);
  const save = (): void => {
    void draft.save();
    redraw();
  };
  const saveChange = (before: BattleData): void => {
    const id = idAfterEdit(standard, before, draft.data);
    if (id !== null || before.name !== draft.data.name) draft.wantedId = id;
    save();
  };
  const step: DraftControls['step'] = (way) => {
    const { data } = draft;
    draft.history[way]();
    if (draft.data !== data) saveChange(data);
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

  const replace: Edits['replace'] = (given, news) => {
    const before = draft.data;
    // The id may have changed since the page was drawn.
    const next = { ...given, id: before.id };
    if (!battleSchema.safeParse(next).success) return describeCause(text, checkBattle(next).faults[0]);
    if (isEqual(next, before)) return null;
    if (news?.back) promptChanged();
    if (news) newsOf.set(next, news);
    draft.history.push(next);
    saveChange(before);
    return null;
  };
  const edit: Edits['edit'] = (next, removed) => {
    const { data, moved } = withMarkersFollowing(draft.data, next);
    const lines = [
      ...(removed === undefined ? [] : [text.t('app.editor.news.removed', { name: removed })]),
      ...(moved.length === 0 ? [] : [describeFollowed(text, data, moved)]),
    ];
    const back = removed === undefined ? undefined : 'putBack';
    return replace(data, lines.length > 0 ? { line: lines.join(' '), back } : undefined);
  };
  const dismissNews = (): void => {
    newsOf.delete(draft.data);
    redraw();
  };
  return { edit, replace, step, save, news: newsOf.get(draft.data) ?? null, dismissNews };
}

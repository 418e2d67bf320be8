import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { promptChanged } from './double-click.ts';
import { useText } from './language.tsx';

/** What an edit did that may not be on screen. */
export interface EditNews {
  readonly line: string;
  /** The label of the button that undoes it, if there is one. */
  readonly back?: 'putBack' | 'takeBack';
}

interface Props {
  readonly news: EditNews | null;
  readonly onBack: () => void;
  readonly onClose: () => void;
}

/** Says what an edit or a deletion did, and offers to undo it. */
export function UndoNotice({ news, onBack, onClose }: Props): JSX.Element {
  const { t } = useText();
  const line = useRef<HTMLElement>(null);
  // The button that was pressed may now stand for the next row, and another key would remove that too.
  useLayoutEffect(() => {
    if (news?.back && !document.activeElement?.matches('input, textarea, select, .step'))
      line.current!.focus();
  }, [news]);
  const once = (act: () => void) => () => {
    promptChanged();
    act();
  };
  return (
    <div role="status" class="announcement">
      {news && (
        <p class="notice">
          <span ref={line} tabIndex={-1}>
            {news.line}
          </span>
          {news.back && (
            <button data-control="put-back" onClick={once(onBack)}>
              {t(`app.editor.news.${news.back}`)}
            </button>
          )}
          <button aria-label={t('app.editor.news.dismiss')} onClick={once(onClose)}>
            OK
          </button>
        </p>
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { useText } from '../../kit/language.tsx';

const MOST = 100;

/** What came of a paste or an import: a sentence, then a line for each fault. */
export interface ImportOutcome {
  readonly heading: string;
  readonly lines: readonly string[];
}

export function ImportReport({ outcome }: { outcome: ImportOutcome | null }): JSX.Element {
  const { t } = useText();
  const lines = outcome?.lines ?? [];
  return (
    <div role="status" class="remarks">
      {outcome && (
        <div class={lines.length > 0 ? 'alert' : 'done'} tabIndex={lines.length > 4 ? 0 : undefined}>
          <strong>{outcome.heading}</strong>
          {lines.slice(0, MOST).map((line) => (
            <p>{line}</p>
          ))}
          {lines.length > MOST && <p>{t('app.editor.more', { count: lines.length - MOST })}</p>}
        </div>
      )}
    </div>
  );
}

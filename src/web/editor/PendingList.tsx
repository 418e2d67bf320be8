import type { JSX } from 'preact';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import type { FieldPath, Pending, PendingItem } from '../storage/battles/pending.ts';

const LONGEST_QUOTE = 60;

interface Props {
  readonly pending: Pending;
  readonly onShow: (field: FieldPath) => void;
}

/** At the foot of every page: the refused values and unfinished rows, which the battle does not hold. */
export function PendingList({ pending, onShow }: Props): JSX.Element | null {
  const { t } = useText();
  if (pending.waiting.length === 0) return null;
  const describe = ({ label, text, reason = t('app.editor.pending.notEntered') }: PendingItem): string =>
    text === undefined
      ? t('app.editor.pending.row', { label, reason })
      : t('app.editor.pending.text', { label, reason, text: text.slice(0, LONGEST_QUOTE) });
  const discard = (field: FieldPath): void => {
    promptChanged();
    pending.drop(field);
  };
  return (
    <section class="alert pending" aria-label={t('app.editor.pending.title')}>
      <strong>{t('app.editor.pending.title')}</strong>
      {pending.waiting.map((item) => (
        <p class="notice">
          <span>{describe(item)}</span>
          <button data-control="show-pending" onClick={() => onShow(item.field)}>
            {t('app.editor.show')}
          </button>
          <button data-control="discard" onClick={() => discard(item.field)}>
            {t('app.editor.pending.discard')}
          </button>
        </p>
      ))}
    </section>
  );
}

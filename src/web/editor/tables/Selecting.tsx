import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useText } from '../../kit/language.tsx';
import { indexesBetween, type RowSelection } from './use-selection.ts';

const STEPS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1 };

interface TickProps {
  readonly rowIndex: number;
  readonly name: string;
  readonly isSelected: boolean;
  readonly actions: { readonly current: { selection: RowSelection; remove: (rowIndexes: number[]) => void } };
}

/** The arrows go from tick to tick, and select with Shift. Delete removes what is selected, and Escape lets go. */
export function RowTick({ rowIndex, name, isSelected, actions }: TickProps): JSX.Element {
  const { t } = useText();
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLInputElement>): void => {
    const { selection, remove } = actions.current;
    if (event.key === 'Escape') selection.clear();
    if (event.key === 'Delete') remove([...selection.rowIndexes]);
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const body = event.currentTarget.closest('tbody')!;
    const next = body.querySelector<HTMLElement>(`[data-row='${rowIndex + step}'] [data-control=select-row]`);
    next?.focus();
    if (next && event.shiftKey) selection.add([rowIndex, rowIndex + step]);
  };
  return (
    <input
      type="checkbox"
      data-control="select-row"
      aria-label={t('app.editor.select.row', { name })}
      checked={isSelected}
      onClick={({ shiftKey }) => actions.current.selection.toggle(rowIndex, shiftKey)}
      onKeyDown={onKeyDown}
    />
  );
}

interface Props {
  readonly selection: RowSelection;
  /** How many rows the table has, on all its pages. */
  readonly total: number;
  readonly onRemove: (rowIndexes: number[]) => void;
}

export function AllTick({ selection, total, onRemove }: Props): JSX.Element {
  const { t } = useText();
  const { size } = selection.rowIndexes;
  return (
    <input
      type="checkbox"
      data-control="select-all"
      aria-label={t('app.editor.select.all')}
      title={t('app.editor.select.all')}
      checked={size > 0 && size === total}
      indeterminate={size > 0 && size < total}
      onChange={() => (size === total ? selection.clear() : selection.add(indexesBetween(0, total - 1)))}
      onKeyDown={({ key }) => key === 'Delete' && onRemove([...selection.rowIndexes])}
    />
  );
}

/** What can be done with the selected rows. A finger has no Shift, so a button fills the gaps between them. */
export function SelectionTools({ selection, onRemove }: Omit<Props, 'total'>): JSX.Element | null {
  const { t } = useText();
  const rowIndexes = [...selection.rowIndexes];
  if (rowIndexes.length === 0) return null;
  const span = indexesBetween(Math.min(...rowIndexes), Math.max(...rowIndexes));
  return (
    <>
      <button class="danger" data-control="remove-selected" onClick={() => onRemove(rowIndexes)}>
        {t('app.editor.select.remove', { count: rowIndexes.length })}
      </button>
      <button data-control="select-none" onClick={selection.clear}>
        {t('app.editor.select.none')}
      </button>
      {span.length > rowIndexes.length && (
        <button data-control="select-between" onClick={() => selection.add(span)}>
          {t('app.editor.select.between')}
        </button>
      )}
    </>
  );
}

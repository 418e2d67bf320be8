import type { JSX } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { startsWith } from '../../../battle/faults.ts';
import type { Row } from '../../../battle/files/index.ts';
import type { BattleData } from '../../../battle/index.ts';
import { describeCause, describeFault } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { Editing, JumpTarget } from '../common/editing.ts';
import { ImportReport, type ImportOutcome } from '../common/ImportReport.tsx';
import { cellAround, focusCell, moveByKey } from './cell-focus.ts';
import { paste } from './paste.ts';
import { AllTick, SelectionTools } from './Selecting.tsx';
import { hasRemovableRows, keyOf, lackingIn, shownColumns, type TableForm } from './table-form.ts';
import { TableRow } from './TableRow.tsx';
import './tables.css';
import { useRows, type EditedRows } from './use-rows.ts';
import { useSelection } from './use-selection.ts';

/** Long tables are paged: the standard armies fit on one page, but a thousand rows would make typing slow. */
const ROWS_PER_PAGE = 120;

interface Props {
  readonly editing: Editing;
  readonly form: TableForm;
  /** What changes are marked against, if not `editing.original`. */
  readonly baseline?: BattleData | null;
  /** A picture to stand at the head of a row. */
  readonly emblemOf?: (row: Row) => JSX.Element | null;
}

function targetCell(
  form: TableForm,
  { shown, fieldOf }: EditedRows,
  { path, field }: JumpTarget,
): ReturnType<TableForm['table']['cellAt']> {
  if (!field) return form.table.cellAt(path);
  const row = shown.findIndex((_, rowIndex) => startsWith(field, fieldOf(rowIndex)));
  if (row < 0) return null;
  return { row, column: String(field.at(form.home.length + 1) ?? lackingIn(form, shown[row])[0]) };
}

/** A table to type or paste into. What differs from the standard battle is marked, with what it was. */
export function TableView({ editing, form, baseline = editing.original, emblemOf }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { jumpTarget } = editing;
  const { table } = form;
  const element = useRef<HTMLElement>(null);
  const heading = useId();
  const [outcome, setOutcome] = useState<ImportOutcome | null>(null);
  const edited = useRows(editing, form, (refusal) =>
    setOutcome(refusal === null ? null : { heading: t('app.editor.table.refused'), lines: [refusal] }),
  );
  const { rows, shown, fieldOf, store } = edited;
  const [wanted, setWanted] = useState(() => jumpTarget && targetCell(form, edited, jumpTarget));
  const [chosenPage, setPage] = useState(Math.floor((wanted?.row ?? 0) / ROWS_PER_PAGE));
  const [originals, key] = [baseline ? table.rowsOf(baseline) : [], keyOf(form)];
  const selection = useSelection(JSON.stringify(key ? shown.map((row) => row[key]) : shown));
  const firstColumn = table.columns.find(({ name }) => name !== key)!.name;
  const pages = Math.ceil(shown.length / ROWS_PER_PAGE);
  const first = Math.max(0, Math.min(chosenPage, pages - 1)) * ROWS_PER_PAGE;
  const faults = editing.faults.flatMap((fault) =>
    [table.cellAt(fault.path) ?? []].flat().map((cell) => ({ ...cell, fault })),
  );
  useEffect(() => void (wanted && focusCell(element.current!, wanted.row, wanted.column)), [wanted]);
  // The jump may be to the table itself: focus then goes to the button that adds a row.
  useEffect(() => {
    if (!wanted && jumpTarget?.path.at(-1) === table.name)
      element.current!.querySelector<HTMLElement>('[data-control=add-row]')?.focus();
  }, []);

  // On the document, since a list or a tick box that has the focus is not sent the event.
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      const focus = document.activeElement;
      // From the button that adds a row, it goes below the last: an empty table has no cell to paste into.
      const below = focus?.matches('[data-control=add-row]') && { row: rows.length, column: firstColumn };
      const from = element.current!.contains(focus) && (cellAround(focus) ?? below);
      const clipboard = event.clipboardData?.getData('text/plain') ?? '';
      if (!from || !/[\t\r\n]/.test(clipboard)) return;
      event.preventDefault();
      const pasted = paste(text, form, shown, from, clipboard);
      if ('faults' in pasted) setOutcome({ heading: t('app.editor.paste.refused'), lines: pasted.faults });
      else if ((pasted.isWhole ? edited.replace : store)(pasted.rows) === null)
        setOutcome({ heading: t('app.editor.paste.done', { count: pasted.count }), lines: pasted.remarks });
    };
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  });

  const originalOf = (row: Row, rowIndex: number): Row | null | undefined => {
    if (rowIndex === rows.length) return null;
    if (key === null) return originals.length === rows.length ? originals[rowIndex] : undefined;
    return originals.length > 0 ? (originals.find((each) => each[key] === row[key]) ?? null) : undefined;
  };
  const isFull = rows.length >= table.most;
  // A row that has not changed is not drawn again, so it must reach these through a reference.
  const remove = (rowIndexes: readonly number[]): void => {
    edited.remove(rowIndexes);
    selection.clear();
  };
  const current = { ...edited, remove, selection };
  const edits = useRef(current);
  edits.current = current;
  const add = (): void => {
    edited.add();
    setPage(pages);
    setWanted({ row: rows.length, column: firstColumn });
  };

  return (
    <section class="table-form" data-table={table.name} ref={element} aria-labelledby={heading}>
      <h2 id={heading}>{form.title}</h2>
      {form.hint && <p class="quiet hint">{form.hint}</p>}
      <ImportReport outcome={outcome} />
      <div class="table-frame" hidden={shown.length === 0}>
        <table
          aria-labelledby={heading}
          onKeyDown={moveByKey}
          onFocusIn={({ target }) => target instanceof HTMLInputElement && target.select()}
        >
          <thead>
            <tr>
              {hasRemovableRows(form) && (
                <td class="row-tools">
                  <AllTick selection={selection} total={shown.length} onRemove={remove} />
                </td>
              )}
              {shownColumns(form).map(({ name }) => (
                <th scope="col">{form.headingOf(name)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...shown.entries()]
              .slice(first, first + ROWS_PER_PAGE)
              .filter(([, row]) => !form.isElsewhere?.(row))
              .map(([rowIndex, row]) => (
                <TableRow
                  key={rowIndex}
                  form={form}
                  row={row}
                  rowIndex={rowIndex}
                  field={fieldOf(rowIndex)}
                  isUnfinished={lackingIn(form, row).length > 0}
                  original={originalOf(row, rowIndex)}
                  implied={form.implied?.(editing.data, row)}
                  faults={Object.fromEntries(
                    faults
                      .filter((each) => each.row === rowIndex)
                      .map(({ column, fault }) => [column ?? key ?? '', describeCause(text, fault)]),
                  )}
                  isFull={isFull}
                  isSelected={selection.rowIndexes.has(rowIndex)}
                  edits={edits}
                  emblemOf={emblemOf}
                />
              ))}
          </tbody>
        </table>
      </div>
      <div class="table-foot tabs" data-selecting={selection.rowIndexes.size > 0 ? '' : undefined}>
        <SelectionTools selection={selection} onRemove={remove} />
        {!table.keys && (
          <button data-control="add-row" disabled={isFull} onClick={add}>
            {t('app.editor.table.add')}
          </button>
        )}
        {pages > 1 &&
          Array.from({ length: pages }, (_, page) => (
            <button aria-pressed={page * ROWS_PER_PAGE === first} onClick={() => setPage(page)}>
              {page * ROWS_PER_PAGE + 1}–{Math.min(shown.length, (page + 1) * ROWS_PER_PAGE)}
            </button>
          ))}
      </div>
      {faults.slice(0, 3).map(({ fault }) => (
        <p class="alert">{describeFault(text, fault)}</p>
      ))}
    </section>
  );
}

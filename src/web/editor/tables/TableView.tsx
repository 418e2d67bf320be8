import type { JSX } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { startsWith } from '../../../battle/faults.ts';
import type { Row } from '../../../battle/files/index.ts';
import type { BattleData } from '../../../battle/index.ts';
import { describeCause, describeFault } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { Editing, Sought } from '../common/editing.ts';
import { Remarks, type ImportOutcome } from '../common/Remarks.tsx';
import { cellAround, focusCell, moveByKey } from './moving.ts';
import { paste } from './paste.ts';
import { AllTick, SelectionTools } from './Selecting.tsx';
import { hasRemovableRows, keyOf, lackingIn, shownColumns, type TableForm } from './table-form.ts';
import { TableRow } from './TableRow.tsx';
import './tables.css';
import { useRows, type EditedRows } from './use-rows.ts';
import { useSelection } from './use-selection.ts';

/** The standard army fits on one; a thousand units would make every key slow. */
const ROWS_TO_A_LEAF = 120;

interface Props {
  readonly editing: Editing;
  readonly sheet: TableForm;
  /** What changes are marked against, if not `editing.original`. */
  readonly baseline?: BattleData | null;
  /** A picture to stand at the head of a row. */
  readonly emblemOf?: (row: Row) => JSX.Element | null;
}

function cellSought(
  sheet: TableForm,
  { shown, fieldOf }: EditedRows,
  { path, field }: Sought,
): ReturnType<TableForm['table']['cellAt']> {
  if (!field) return sheet.table.cellAt(path);
  const row = shown.findIndex((_, place) => startsWith(field, fieldOf(place)));
  if (row < 0) return null;
  return { row, column: String(field.at(sheet.home.length + 1) ?? lackingIn(sheet, shown[row])[0]) };
}

/** A table to type or paste into. What differs from the standard battle is marked, with what it was. */
export function TableView({ editing, sheet, baseline = editing.original, emblemOf }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { sought } = editing;
  const { table } = sheet;
  const element = useRef<HTMLElement>(null);
  const heading = useId();
  const [outcome, setOutcome] = useState<ImportOutcome | null>(null);
  const edited = useRows(editing, sheet, (refusal) =>
    setOutcome(refusal === null ? null : { heading: t('app.editor.table.refused'), lines: [refusal] }),
  );
  const { rows, shown, fieldOf, store } = edited;
  const [wanted, setWanted] = useState(() => sought && cellSought(sheet, edited, sought));
  const [chosenLeaf, setLeaf] = useState(Math.floor((wanted?.row ?? 0) / ROWS_TO_A_LEAF));
  const [originals, key] = [baseline ? table.rowsOf(baseline) : [], keyOf(sheet)];
  const selection = useSelection(JSON.stringify(key ? shown.map((row) => row[key]) : shown));
  const firstColumn = table.columns.find(({ name }) => name !== key)!.name;
  const leaves = Math.ceil(shown.length / ROWS_TO_A_LEAF);
  const first = Math.max(0, Math.min(chosenLeaf, leaves - 1)) * ROWS_TO_A_LEAF;
  const faults = editing.faults.flatMap((fault) =>
    [table.cellAt(fault.path) ?? []].flat().map((cell) => ({ ...cell, fault })),
  );
  useEffect(() => void (wanted && focusCell(element.current!, wanted.row, wanted.column)), [wanted]);
  // What is sought may be the table itself, to be added to.
  useEffect(() => {
    if (!wanted && sought?.path.at(-1) === table.name)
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
      const pasted = paste(text, sheet, shown, from, clipboard);
      if ('faults' in pasted) setOutcome({ heading: t('app.editor.paste.refused'), lines: pasted.faults });
      else if ((pasted.isWhole ? edited.replace : store)(pasted.rows) === null)
        setOutcome({ heading: t('app.editor.paste.done', { count: pasted.count }), lines: pasted.remarks });
    };
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  });

  const originalOf = (row: Row, place: number): Row | null | undefined => {
    if (place === rows.length) return null;
    if (key === null) return originals.length === rows.length ? originals[place] : undefined;
    return originals.length > 0 ? (originals.find((each) => each[key] === row[key]) ?? null) : undefined;
  };
  const isFull = rows.length >= table.most;
  // A row that has not changed is not drawn again, so it must reach these through a reference.
  const remove = (places: readonly number[]): void => {
    edited.remove(places);
    selection.clear();
  };
  const current = { ...edited, remove, selection };
  const edits = useRef(current);
  edits.current = current;
  const add = (): void => {
    edited.add();
    setLeaf(leaves);
    setWanted({ row: rows.length, column: firstColumn });
  };

  return (
    <section class="sheet" data-table={table.name} ref={element} aria-labelledby={heading}>
      <h2 id={heading}>{sheet.title}</h2>
      {sheet.hint && <p class="quiet hint">{sheet.hint}</p>}
      <Remarks outcome={outcome} />
      <div class="sheet-frame" hidden={shown.length === 0}>
        <table
          aria-labelledby={heading}
          onKeyDown={moveByKey}
          onFocusIn={({ target }) => target instanceof HTMLInputElement && target.select()}
        >
          <thead>
            <tr>
              {hasRemovableRows(sheet) && (
                <td class="row-tools">
                  <AllTick selection={selection} total={shown.length} onRemove={remove} />
                </td>
              )}
              {shownColumns(sheet).map(({ name }) => (
                <th scope="col">{sheet.headingOf(name)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...shown.entries()]
              .slice(first, first + ROWS_TO_A_LEAF)
              .filter(([, row]) => !sheet.isElsewhere?.(row))
              .map(([place, row]) => (
                <TableRow
                  key={place}
                  sheet={sheet}
                  row={row}
                  place={place}
                  field={fieldOf(place)}
                  isUnfinished={lackingIn(sheet, row).length > 0}
                  original={originalOf(row, place)}
                  implied={sheet.implied?.(editing.data, row)}
                  faults={Object.fromEntries(
                    faults
                      .filter((each) => each.row === place)
                      .map(({ column, fault }) => [column ?? key ?? '', describeCause(text, fault)]),
                  )}
                  isFull={isFull}
                  isSelected={selection.places.has(place)}
                  edits={edits}
                  emblemOf={emblemOf}
                />
              ))}
          </tbody>
        </table>
      </div>
      <div class="sheet-foot tabs" data-selecting={selection.places.size > 0 ? '' : undefined}>
        <SelectionTools selection={selection} onRemove={remove} />
        {!table.keys && (
          <button data-control="add-row" disabled={isFull} onClick={add}>
            {t('app.editor.table.add')}
          </button>
        )}
        {leaves > 1 &&
          Array.from({ length: leaves }, (_, leaf) => (
            <button aria-pressed={leaf * ROWS_TO_A_LEAF === first} onClick={() => setLeaf(leaf)}>
              {leaf * ROWS_TO_A_LEAF + 1}–{Math.min(shown.length, (leaf + 1) * ROWS_TO_A_LEAF)}
            </button>
          ))}
      </div>
      {faults.slice(0, 3).map(({ fault }) => (
        <p class="alert">{describeFault(text, fault)}</p>
      ))}
    </section>
  );
}

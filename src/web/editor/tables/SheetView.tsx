import type { JSX } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { reconcileIds, type Row } from '../../../battle/files/index.ts';
import { describeCause, describeFault } from '../../../text/index.ts';
import { useText } from '../../language.tsx';
import type { Bench } from '../bench.ts';
import { Remarks, type Outcome } from '../Remarks.tsx';
import { readIn } from './finding.ts';
import { cellAround, focusCell, moveByKey } from './moving.ts';
import { paste } from './paste.ts';
import { completed, keyOf, newRow, type Sheet } from './sheet.ts';
import { SheetRow, type RowEdits } from './SheetRow.tsx';
import './tables.css';

/** The standard army fits on one; a thousand units would make every key slow. */
const ROWS_TO_A_LEAF = 120;

interface Props {
  readonly bench: Bench;
  readonly sheet: Sheet;
  /** A picture to stand at the head of a row. */
  readonly emblemOf?: (row: Row) => JSX.Element | null;
}

/** A table to type or paste into. What differs from the standard battle is marked, with what it was. */
export function SheetView({ bench, sheet, emblemOf }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { data, standard, sought } = bench;
  const { table } = sheet;
  const element = useRef<HTMLElement>(null);
  const heading = useId();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const wanted = sought && table.cellAt(sought.path);
  const [chosenLeaf, setLeaf] = useState(Math.floor((wanted?.row ?? 0) / ROWS_TO_A_LEAF));
  const [rows, originals, key] = [table.rowsOf(data), table.rowsOf(standard.data), keyOf(sheet)];
  const leaves = Math.ceil(rows.length / ROWS_TO_A_LEAF);
  const first = Math.max(0, Math.min(chosenLeaf, leaves - 1)) * ROWS_TO_A_LEAF;
  const faults = bench.faults.flatMap((fault) =>
    [table.cellAt(fault.path) ?? []].flat().map((cell) => ({ ...cell, fault })),
  );
  useEffect(() => void (wanted && focusCell(element.current!, wanted.row, wanted.column)), [sought]);

  const store = (next: readonly Row[], into = data): string | null => {
    const refusal = bench.edit(reconcileIds(table.withRows(into, next)));
    setOutcome(refusal === null ? null : { heading: t('app.editor.table.refused'), lines: [refusal] });
    return refusal;
  };
  const commit = (place: number, column: string, typed: string): string | null => {
    const { value, fault } = readIn(sheet, rows[place], column, typed);
    return fault
      ? describeCause(text, fault)
      : store(rows.with(place, completed(sheet, { ...rows[place], [column]: value })));
  };
  // On the document, since a list or a tick box that has the focus is not sent the event.
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      const from = element.current!.contains(document.activeElement) && cellAround(document.activeElement);
      const clipboard = event.clipboardData?.getData('text/plain') ?? '';
      if (!from || !/[\t\r\n]/.test(clipboard)) return;
      event.preventDefault();
      const pasted = paste(text, sheet, rows, from, clipboard);
      if ('faults' in pasted) setOutcome({ heading: t('app.editor.paste.refused'), lines: pasted.faults });
      else if (store(pasted.rows) === null)
        setOutcome({ heading: t('app.editor.paste.done', { count: pasted.count }), lines: pasted.remarks });
    };
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  });

  const originalOf = (row: Row, place: number): Row | null | undefined => {
    if (key === null) return originals.length === rows.length ? originals[place] : undefined;
    return originals.length > 0 ? (originals.find((each) => each[key] === row[key]) ?? null) : undefined;
  };
  const isFull = rows.length >= table.most;
  // A row that has not changed is not drawn again, so it must reach these through a reference.
  const edits = useRef<RowEdits>(null!);
  edits.current = {
    commit,
    copy: (place) => store(rows.toSpliced(place + 1, 0, newRow(sheet, rows, rows[place]))),
    remove: (place) => store(rows.toSpliced(place, 1), sheet.forget?.(data, String(rows[place].id))),
  };
  const add = (): void => {
    store([...rows, newRow(sheet, rows)]);
    setLeaf(leaves);
  };

  return (
    <section class="sheet" data-table={table.name} ref={element} aria-labelledby={heading}>
      <h2 id={heading}>{sheet.title}</h2>
      {sheet.hint && <p class="quiet hint">{sheet.hint}</p>}
      <Remarks outcome={outcome} />
      <div class="sheet-frame" hidden={rows.length === 0}>
        <table
          aria-labelledby={heading}
          onKeyDown={moveByKey}
          onFocusIn={({ target }) => target instanceof HTMLInputElement && target.select()}
        >
          <thead>
            <tr>
              {!table.keys && <td class="row-tools" />}
              {table.columns.map(({ name }) => (
                <th scope="col">{sheet.headingOf(name)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...rows.entries()].slice(first, first + ROWS_TO_A_LEAF).map(([place, row]) => (
              <SheetRow
                key={place}
                sheet={sheet}
                row={row}
                place={place}
                original={originalOf(row, place)}
                faults={Object.fromEntries(
                  faults
                    .filter((each) => each.row === place)
                    .map(({ column, fault }) => [column ?? key ?? '', describeCause(text, fault)]),
                )}
                isFull={isFull}
                edits={edits}
                emblemOf={emblemOf}
              />
            ))}
          </tbody>
        </table>
      </div>
      <div class="sheet-foot tabs">
        {!table.keys && (
          <button data-control="add-row" disabled={isFull} onClick={add}>
            {t('app.editor.table.add')}
          </button>
        )}
        {leaves > 1 &&
          Array.from({ length: leaves }, (_, leaf) => (
            <button aria-pressed={leaf * ROWS_TO_A_LEAF === first} onClick={() => setLeaf(leaf)}>
              {leaf * ROWS_TO_A_LEAF + 1}–{Math.min(rows.length, (leaf + 1) * ROWS_TO_A_LEAF)}
            </button>
          ))}
      </div>
      {faults.slice(0, 3).map(({ fault }) => (
        <p class="alert">{describeFault(text, fault)}</p>
      ))}
    </section>
  );
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { showCell, type Row, type CellValue } from '../../../battle/files/index.ts';
import { useText } from '../../kit/language.tsx';
import type { FieldPath } from '../../storage/battles/pending.ts';
import { CellField, optionsOf } from './CellField.tsx';
import { RowTick } from './Selecting.tsx';
import { hasRemovableRows, keyOf, shownColumns, type TableForm } from './table-form.ts';
import type { RowEdits } from './use-rows.ts';
import type { RowSelection } from './use-selection.ts';

interface Props {
  readonly form: TableForm;
  readonly row: Row;
  readonly rowIndex: number;
  readonly field: FieldPath;
  /** It lacks values, and so is not in the battle as it is shown. */
  readonly isUnfinished: boolean;
  /** The same row of the standard battle; null if it is new, and undefined if there is no telling. */
  readonly original: Row | null | undefined;
  /** The value that applies while its cell is empty. */
  readonly implied: CellValue;
  /** By column. */
  readonly faults: Readonly<Record<string, string | undefined>>;
  /** The table takes no more rows. */
  readonly isFull: boolean;
  readonly isSelected: boolean;
  readonly edits: { readonly current: RowEdits & { readonly selection: RowSelection } };
  readonly emblemOf?: (row: Row) => JSX.Element | null;
}

function Tools({
  form,
  row,
  rowIndex,
  isFull,
  isUnfinished,
  isSelected,
  edits,
  emblemOf,
}: Props): JSX.Element {
  const { t } = useText();
  const name = form.nameOf(row, rowIndex);
  const [copy, remove] = [t('app.editor.table.copy', { name }), t('app.editor.remove', { name })];
  const tick = <RowTick rowIndex={rowIndex} name={name} isSelected={isSelected} actions={edits} />;
  if (form.table.keys) return <td class="row-tools">{tick}</td>;
  return (
    <td class="row-tools">
      <div>
        {tick}
        <button
          data-control="copy-row"
          aria-label={copy}
          title={copy}
          disabled={isFull || isUnfinished}
          onClick={() => edits.current.copy(rowIndex)}
        >
          +
        </button>
        <button
          data-control="remove-row"
          aria-label={remove}
          title={remove}
          onClick={() => edits.current.remove([rowIndex])}
        >
          ×
        </button>
        {emblemOf?.(row)}
      </div>
    </td>
  );
}

function Cells(props: Props): JSX.Element {
  const { form, row, rowIndex, field, original, implied, faults, edits } = props;
  const text = useText();
  const { t, language } = text;
  const { table } = form;
  const [key, name] = [keyOf(form), form.nameOf(row, rowIndex)];
  const cellOf = (heading: string): JSX.Element => {
    const column = table.columnIn(row, heading);
    if (heading === key && table.keys) return <th scope="row">{name}</th>;
    if (!column) return <td />;
    const options = optionsOf(text, form, column);
    const [now, was] = [row, original ?? row].map((each) => showCell(each[heading], language));
    const placeholder = showCell(implied, language);
    const isChanged = now !== was && (now || placeholder) !== was;
    const before = options?.find(({ id }) => id === was)?.name ?? (was || '—');
    const label = `${name}, ${form.headingOf(heading)}`;
    return (
      <td
        data-column={heading}
        data-kind={column.barrable ? 'cost' : column.kind}
        data-changed={isChanged ? '' : undefined}
      >
        {heading === key ? (
          <input readOnly aria-label={label} aria-invalid={faults[heading] !== undefined} value={now} />
        ) : (
          <CellField
            column={column}
            options={options}
            value={row[heading]}
            placeholder={placeholder}
            field={[...field, heading]}
            label={label}
            within={form.title}
            fault={faults[heading]}
            onCommit={(typed) => edits.current.commit(rowIndex, heading, typed)}
          />
        )}
        {isChanged && <small class="was">{t('app.editor.table.was', { value: before })}</small>}
      </td>
    );
  };
  return (
    <tr
      data-row={rowIndex}
      data-unfinished={props.isUnfinished ? '' : undefined}
      data-selected={props.isSelected ? '' : undefined}
      data-key={key ? row[key] : undefined}
      data-changed={original === null ? '' : undefined}
    >
      {hasRemovableRows(form) && <Tools {...props} />}
      {shownColumns(form).map((column) => cellOf(column.name))}
    </tr>
  );
}

/** Drawn again only when what it shows has changed, or typing down a long table would lag. */
export function TableRow(props: Props): JSX.Element {
  const { form, row, rowIndex, field, original, faults, isFull, isUnfinished } = props;
  const shown = [
    row,
    original ?? String(original),
    props.implied,
    faults,
    field,
    isFull,
    isUnfinished,
    form.nameOf(row, rowIndex),
    form.references,
    form.sides,
    props.isSelected,
  ];
  return useMemo(() => <Cells {...props} />, [useText(), JSON.stringify(shown)]);
}

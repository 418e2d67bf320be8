import type { ComponentChildren, JSX } from 'preact';
import { showCell, type Row } from '../../../battle/files/index.ts';
import { useText } from '../../language.tsx';
import { CellField, optionsOf } from './CellField.tsx';
import { keyOf, type Sheet } from './sheet.ts';

interface Props {
  readonly sheet: Sheet;
  readonly row: Row;
  readonly place: number;
  /** The same row of the standard battle; null if it is new, and undefined if there is no telling. */
  readonly original: Row | null | undefined;
  readonly faultIn: (column: string) => string | undefined;
  readonly onCommit: (column: string, typed: string) => string | null;
  /** What stands before its cells. */
  readonly children: ComponentChildren;
}

export function SheetRow({ sheet, row, place, original, faultIn, onCommit, children }: Props): JSX.Element {
  const text = useText();
  const { t, language } = text;
  const { table } = sheet;
  const [key, name] = [keyOf(sheet), sheet.nameOf(row, place)];
  const cellOf = (heading: string): JSX.Element => {
    const column = table.columnIn(row, heading);
    if (heading === key && table.keys) return <th scope="row">{name}</th>;
    if (!column) return <td />;
    const options = optionsOf(text, sheet, column);
    const [now, was] = [row, original ?? row].map((each) => showCell(column, each[heading], language));
    const before = options?.find(({ id }) => id === was)?.name ?? (was || '—');
    const label = `${name}, ${sheet.headingOf(heading)}`;
    return (
      <td
        data-column={heading}
        data-kind={column.barrable ? 'cost' : column.kind}
        data-changed={now === was ? undefined : ''}
      >
        {heading === key ? (
          <input readOnly aria-label={label} aria-invalid={faultIn(heading) !== undefined} value={now} />
        ) : (
          <CellField
            column={column}
            options={options}
            value={row[heading]}
            label={label}
            fault={faultIn(heading)}
            onCommit={(typed) => onCommit(heading, typed)}
          />
        )}
        {now !== was && <small class="was">{t('app.editor.table.was', { value: before })}</small>}
      </td>
    );
  };
  return (
    <tr
      data-row={place}
      data-key={key ? row[key] : undefined}
      data-changed={original === null ? '' : undefined}
    >
      {children}
      {table.columns.map((column) => cellOf(column.name))}
    </tr>
  );
}

import type { JSX } from 'preact';
import { showCell, type Column, type CellValue } from '../../../battle/files/index.ts';
import type { Text } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { FieldPath } from '../../storage/battles/pending.ts';
import { TextField } from '../common/TextField.tsx';
import { describeChoice, type Named, type TableForm } from './table-form.ts';

export function optionsOf(text: Text, form: TableForm, column: Column): readonly Named[] | undefined {
  if (column.kind === 'choice')
    return column.choices.map((id) => ({ id, name: describeChoice(text, form.sides, id) }));
  return form.references?.[column.name];
}

interface Props {
  readonly column: Column;
  readonly options: readonly Named[] | undefined;
  readonly value: CellValue;
  readonly placeholder: string;
  readonly field: FieldPath;
  readonly label: string;
  readonly within: string;
  readonly fault: string | undefined;
  readonly onCommit: (typed: string) => string | null;
}

/** One value, in the control that suits its kind. */
export function CellField({ column, options, value, ...entry }: Props): JSX.Element {
  const { language } = useText();
  const { label, fault, onCommit } = entry;
  const shown = showCell(value, language);
  const state = { 'aria-label': label, 'aria-invalid': fault !== undefined, title: fault };
  if (column.kind === 'boolean')
    return (
      <input
        type="checkbox"
        {...state}
        checked={value === true}
        onChange={() => onCommit(showCell(!value, language))}
      />
    );
  // A phone's number pad has no minus sign, and no letters for a barred cost.
  const numeric = column.kind === 'number' && !column.barrable && !column.schema.safeParse(-1).success;
  if (!options) return <TextField {...entry} value={shown} numeric={numeric} />;
  return (
    <select
      {...state}
      value={shown}
      onChange={({ currentTarget: select }) =>
        void (onCommit(select.value) !== null && (select.value = shown))
      }
    >
      {(column.optional || shown === '') && <option value="">—</option>}
      {shown !== '' && options.every(({ id }) => id !== shown) && <option>{shown}</option>}
      {options.map(({ id, name }) => (
        <option value={id}>{name}</option>
      ))}
    </select>
  );
}

import type { JSX } from 'preact';
import { isCharacter } from '../../kit/typing.ts';

interface Props<Value> {
  readonly name: string;
  readonly label: string;
  readonly value: Value;
  /** The first option is the default. */
  readonly options: readonly (readonly [Value, string])[];
  readonly onChange: (value: Value) => void;
}

export function SelectField<Value>({ name, label, value, options, onChange }: Props<Value>): JSX.Element {
  const index = options.findIndex(([each]) => each === value);
  return (
    <label class="choice">
      <span>{label}</span>
      <select
        name={name}
        data-given={index > 0}
        value={String(value)}
        // A letter would pick an answer, which is sent at once.
        onKeyDown={(event) => isCharacter(event) && event.preventDefault()}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([each, wording]) => (
          <option key={String(each)} value={String(each)}>
            {wording}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckFieldProps {
  readonly name: string;
  readonly label: string;
  /** Null shows the mixed state. */
  readonly value: boolean | null;
  readonly onChange: (value: boolean) => void;
}

export function CheckField({ name, label, value, onChange }: CheckFieldProps): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        name={name}
        checked={value === true}
        indeterminate={value === null}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

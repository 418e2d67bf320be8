import type { JSX } from 'preact';
import type { Named } from '../tables/table-form.ts';

interface Props {
  readonly name: string;
  readonly legend: string;
  readonly options: readonly Named[];
  readonly chosen: readonly string[];
  /** The last tick cannot be taken off. */
  readonly needsOne?: boolean;
  readonly onChange: (chosen: string[]) => void;
}

/** Any of several things. One that is chosen but no longer exists is shown as a fault, to be unticked. */
export function Ticks({ name, legend, options, chosen, needsOne, onChange }: Props): JSX.Element {
  const known = new Set(options.map(({ id }) => id));
  const unknown = [...new Set(chosen)].filter((id) => !known.has(id));
  const all = [...options, ...unknown.map((id) => ({ id, name: id }))];
  const toggle = (toggled: string): void =>
    onChange(all.map(({ id }) => id).filter((id) => chosen.includes(id) !== (id === toggled)));
  return (
    <fieldset class="ticks">
      <legend>{legend}</legend>
      {all.map(({ id, name: label }) => (
        <label key={id} class="tick">
          <input
            type="checkbox"
            name={name}
            value={id}
            checked={chosen.includes(id)}
            disabled={needsOne && chosen.every((other) => other === id)}
            aria-invalid={!known.has(id)}
            onChange={() => toggle(id)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

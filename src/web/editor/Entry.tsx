import type { JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';

interface Props {
  readonly value: string;
  /** Returns why the text is refused, or null. */
  readonly onCommit: (text: string) => string | null;
  /** Its accessible name, unless a label is around it. */
  readonly label?: string;
  readonly name?: string;
  readonly numeric?: boolean;
  /** What is amiss with the value that it holds. */
  readonly fault?: string;
}

function showWhole(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** A text field that commits on Enter or on leaving. What is refused stays, with the reason, until Escape. */
export function Entry({ value, onCommit, label, numeric, fault, name }: Props): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; refusal: string | null } | null>(null);
  const reason = useId();
  useLayoutEffect(() => setTyped(null), [value]);
  const commit = ({ value: text }: HTMLInputElement): boolean => {
    const refusal = text === value ? null : onCommit(text);
    setTyped(refusal === null ? null : { text, refusal });
    return refusal === null;
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (event.key === 'Escape') setTyped(null);
    if (event.key === 'Enter' && !commit(event.currentTarget)) event.stopPropagation();
  };
  return (
    <>
      <input
        name={name}
        value={typed?.text ?? value}
        inputMode={numeric ? 'decimal' : undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        title={fault}
        aria-label={label}
        aria-invalid={Boolean(typed?.refusal ?? fault)}
        aria-describedby={typed?.refusal ? reason : undefined}
        data-typing={typed ? '' : undefined}
        onInput={(event) => setTyped({ text: event.currentTarget.value, refusal: null })}
        onBlur={(event) => void (typed && commit(event.currentTarget))}
        onKeyDown={onKeyDown}
      />
      {typed?.refusal && (
        <small ref={showWhole} id={reason} class="refusal" role="alert">
          {typed.refusal}
        </small>
      )}
    </>
  );
}

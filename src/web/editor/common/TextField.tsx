import { createContext, type JSX } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { keyOfField, type FieldPath, type Pending } from '../../storage/battles/pending.ts';
import { useRedraw } from './use-redraw.ts';

/** Gets a new value whenever the pending items change, so that every field is drawn again. */
export const PendingContext = createContext<{ readonly pending: Pending }>(null!);

interface Props {
  readonly field: FieldPath;
  readonly label: string;
  /** The table or section that holds the field, to name it in the list of pending items. */
  readonly within?: string;
  readonly value: string;
  /** Returns why the text is refused, or null. */
  readonly onCommit: (text: string) => string | null;
  readonly name?: string;
  readonly numeric?: boolean;
  /** Makes it a text area, in this language. */
  readonly prose?: string;
  /** The value that applies while the field is empty. */
  readonly placeholder?: string;
  /** What is amiss with the value that it holds. */
  readonly fault?: string;
}

function showWhole(element: HTMLElement | null): void {
  if (element?.previousElementSibling === document.activeElement)
    element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** A text field that commits on Enter or on leaving. What is refused is kept, with the reason, until Escape. */
export function TextField(props: Props): JSX.Element {
  const { field, label, within, value, onCommit, numeric, placeholder, fault, name, prose } = props;
  // The two elements take the same attributes here.
  const Input = (prose ? 'textarea' : 'input') as 'input';
  const { pending } = useContext(PendingContext);
  const redraw = useRedraw();
  const reason = useId();
  const key = keyOfField(field);
  const typed = pending.at(field);
  const item = { field, label: within ? `${within}, ${label}` : label };
  const discard = (): void => {
    pending.drop(field);
    redraw();
  };
  const commit = (): boolean => {
    const text = pending.at(field)?.text;
    if (text === undefined) return true;
    discard();
    const refusal = text === value ? null : onCommit(text);
    if (refusal !== null) pending.set({ ...item, text, reason: refusal });
    return refusal === null;
  };
  const latest = useRef(commit);
  latest.current = commit;

  // A value that is pasted over the text replaces it.
  const shown = useRef({ key, value });
  useLayoutEffect(() => {
    if (typed && shown.current.key === key && shown.current.value !== value) discard();
    shown.current = { key, value };
  }, [key, value]);

  const onInput = ({ value: text }: HTMLInputElement): void => {
    pending.set({ ...item, text }, () => latest.current());
    redraw();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') discard();
    if (event.key === 'Enter' && prose) event.preventDefault();
    if (event.key === 'Enter' && !commit()) event.stopPropagation();
  };
  return (
    <>
      <Input
        lang={prose}
        name={name}
        value={typed?.text ?? value}
        placeholder={placeholder}
        inputMode={numeric ? 'decimal' : undefined}
        autocomplete="off"
        autocapitalize={prose ? 'sentences' : 'off'}
        spellcheck={prose !== undefined}
        title={fault}
        aria-label={label}
        aria-invalid={Boolean(typed?.reason ?? fault)}
        aria-describedby={typed?.reason ? reason : undefined}
        data-field={key}
        data-typing={typed ? '' : undefined}
        onInput={(event) => onInput(event.currentTarget)}
        onBlur={() => void (pending.at(field)?.reason === undefined && commit())}
        onKeyDown={onKeyDown}
      />
      {typed?.reason && (
        <small ref={showWhole} id={reason} class="refusal" role="alert">
          {typed.reason}
        </small>
      )}
    </>
  );
}

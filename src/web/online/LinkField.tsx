import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useText } from '../language.tsx';

interface Props {
  readonly name: string;
  readonly label: string;
  /** From the `#` on. */
  readonly address: string;
}

export function isLoopback(): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
}

/** A link to pass on. */
export function LinkField({ name, label, address }: Props): JSX.Element {
  const { t } = useText();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const link = location.origin + location.pathname + address;
  const copy = async (): Promise<void> => {
    field.current!.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // Over plain HTTP there is no clipboard to write to, but the selection can still be copied.
      setCopied(document.execCommand('copy'));
    }
  };
  return (
    <div class="link-field">
      <label>
        <span>{label}</span>
        <input ref={field} readOnly data-link={name} value={link} onFocus={() => field.current!.select()} />
      </label>
      <button aria-live="polite" onClick={() => void copy()} onBlur={() => setCopied(false)}>
        {t(copied ? 'app.online.copied' : 'app.online.copy')}
      </button>
    </div>
  );
}

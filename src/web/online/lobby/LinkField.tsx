import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useText } from '../../kit/language.tsx';

interface Props {
  readonly name: string;
  readonly label: string;
  /** The link's part from the `#` on. */
  readonly address: string;
}

/** How long "Copied" shows. The page cannot tell when the clipboard changes. */
const COPIED_MS = 4000;

export function isLoopback(): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
}

/** A link, with a button that copies it. */
export function LinkField({ name, label, address }: Props): JSX.Element {
  const { t } = useText();
  const field = useRef<HTMLInputElement>(null);
  const link = location.origin + location.pathname + address;
  const [tried, setTried] = useState<{ link: string; isCopied: boolean } | null>(null);
  const isCopied = tried?.link === link ? tried.isCopied : null;
  useEffect(() => {
    if (!isCopied) return undefined;
    const forget = (): void => setTried(null);
    const timer = setTimeout(forget, COPIED_MS);
    document.addEventListener('copy', forget);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('copy', forget);
    };
  }, [tried, isCopied]);
  const copy = async (): Promise<void> => {
    field.current!.select();
    // Clears the "Copied" of any other link, as a copy by hand does.
    document.dispatchEvent(new Event('copy'));
    try {
      await navigator.clipboard.writeText(link);
      setTried({ link, isCopied: true });
    } catch {
      // Over plain HTTP there is no clipboard to write to, but the selection can still be copied.
      setTried({ link, isCopied: document.execCommand('copy') });
    }
  };
  return (
    <div class="link-field">
      <label>
        <span>{label}</span>
        <input ref={field} readOnly data-link={name} value={link} onFocus={() => field.current!.select()} />
      </label>
      <button aria-live="polite" onClick={() => void copy()}>
        {t(isCopied ? 'app.online.copied' : 'app.online.copy')}
      </button>
      {isCopied === false && <span role="alert">{t('app.online.notCopied')}</span>}
    </div>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useText } from '../../kit/language.tsx';
import { isTyping, mayBeStray } from '../../kit/typing.ts';
import type { Unconfirmed } from '../session/use-confirmation.ts';

/** Says why a key has done nothing: it waits to be confirmed, or was taken for stray typing. */
export function KeyNotice({ unconfirmed }: { unconfirmed: Unconfirmed | null }): JSX.Element {
  const { t } = useText();
  const [typing, setTyping] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['keyup', 'pointerdown'])
      addEventListener(type, () => setTyping(isTyping()), listening);
    return () => listening.abort();
  }, []);
  return (
    <div class="key-notice" aria-live="assertive">
      {unconfirmed ? (
        <p class="unconfirmed">
          <span>
            <strong>{unconfirmed.label}</strong>
            <small>{t('app.keys.unconfirmed')}</small>
          </span>
          <button
            class="primary"
            data-control="confirm"
            onClick={() => !mayBeStray() && unconfirmed.confirm()}
          >
            {t('app.keys.confirm')}
          </button>
        </p>
      ) : (
        typing && <p class="typing">{t('app.keys.typing')}</p>
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TextKey } from '../../../text/index.ts';
import { seatAddressOf } from '../../kit/address.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { goTo } from '../../kit/tab-history.ts';
import { useTyped } from '../../kit/use-typed.ts';

const ADDRESS = /#(online|seat|invitation)-[0-9a-f]{32}(-french|-allied)?\b/;
const TOKEN = /^[0-9a-f]{32}$/;

interface Props {
  /** Refuses any link but a seat's. */
  readonly seatOnly?: boolean;
  /** A token that the host has replaced, which is refused. */
  readonly ended?: string;
}

/** Opens a pasted link, even with other text around it, or a seat's bare token. */
export function PasteLink({ seatOnly = false, ended }: Props): JSX.Element {
  const { t } = useText();
  const [typed, setTyped] = useTyped('link');
  const [fault, setFault] = useState<TextKey | null>(null);
  const open = (event: Event): void => {
    event.preventDefault();
    const link = (typed ?? '').trim();
    const [address, kind] = ADDRESS.exec(TOKEN.test(link) ? seatAddressOf(link) : link) ?? [];
    if (!address) return setFault('app.online.badLink');
    if (seatOnly && kind !== 'seat') return setFault('app.online.notSeatLink');
    if (ended && address === seatAddressOf(ended)) return setFault('app.online.oldLink');
    promptChanged();
    setTyped(null);
    goTo(address);
  };
  return (
    <>
      <form class="online-form" onSubmit={open}>
        <label>
          <span>{t(seatOnly ? 'app.online.pasteSeatLink' : 'app.online.pasteLink')}</span>
          <input
            name="link"
            required
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            aria-invalid={fault !== null}
            value={typed ?? ''}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setFault(null);
            }}
          />
        </label>
        <button class={seatOnly ? 'primary' : undefined} data-control="open-link">
          {t('app.home.open')}
        </button>
      </form>
      {fault && (
        <p class="alert" role="alert">
          {t(fault)}
        </p>
      )}
    </>
  );
}

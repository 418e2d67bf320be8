import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useText } from './language.tsx';
import { useBack } from './use-back.ts';

interface Props {
  readonly name: string;
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ name, title, onClose, children }: Props): JSX.Element {
  const { t } = useText();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const isOpen = useRef(true);
  // It does not wait for the browser's `close` event, by when another dialog may have taken this one's place.
  const close = (): void => {
    if (!isOpen.current) return;
    isOpen.current = false;
    // This returns the focus to the element that had it.
    dialog.current?.close();
    onClose();
  };
  useLayoutEffect(() => dialog.current!.showModal(), []);
  useBack(true, close);
  return (
    <dialog ref={dialog} class={name} aria-labelledby={heading} onClose={close}>
      <header>
        <h2 id={heading}>{title}</h2>
        <button onClick={close}>{t('app.close')}</button>
      </header>
      <div class="leaf">{children}</div>
    </dialog>
  );
}

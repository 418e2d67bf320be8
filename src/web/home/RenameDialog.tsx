import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Dialog } from '../kit/Dialog.tsx';
import { useText } from '../kit/language.tsx';
import { useTyped } from '../kit/use-typed.ts';
import { GameNameField } from './GameNameField.tsx';

interface Props {
  readonly id: string;
  readonly name: string;
  readonly onRename: (name: string) => void;
  readonly onClose: () => void;
}

export function RenameDialog({ id, name, onRename, onClose }: Props): JSX.Element {
  const { t } = useText();
  const [edited, setTyped] = useTyped(`rename ${id}`);
  const typed = edited ?? name;
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const input = form.current!.querySelector('input')!;
    input.focus();
    input.select();
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onRename(typed);
    setTyped(null);
    // Closed by the browser, which gives the focus back to the button that opened it.
    form.current!.closest('dialog')!.close();
  };
  return (
    <Dialog name="renaming" title={t('app.home.renameTitle')} onClose={onClose}>
      <form ref={form} onSubmit={submit}>
        <GameNameField name={typed} onChange={setTyped} />
        <button class="primary">{t('app.home.rename')}</button>
      </form>
    </Dialog>
  );
}

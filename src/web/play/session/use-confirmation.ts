import { useLayoutEffect, useState } from 'preact/hooks';
import { describeAction } from '../../../text/index.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { isModifier, mayBeStray } from '../../kit/typing.ts';
import type { Deciding } from '../decisions/deciding.ts';
import { finalityOf } from '../decisions/finality.ts';
import type { Response } from '../decisions/offer.ts';
import type { Session } from './session.ts';

/** A gesture asked for by a key, which waits for confirmation because it may not be undone. */
export interface Unconfirmed {
  readonly label: string;
  readonly confirm: () => void;
}

/** Prefers the button's label, since describing the action could reveal a secret division pair. */
function labelOf({ context: { text, view }, offer }: Deciding, response: Response): string {
  const choice = offer.choices?.find((each) => each.response === response);
  if (choice) return choice.label;
  if (!('action' in response)) return text.t('app.keys.does.march');
  if (response.action.type === 'pass' && offer.pass) return offer.pass;
  return describeAction(text, view.battle, response.action).replace(/\.$/, '');
}

/** The session, with every gesture that stray typing could make final held back until Ctrl+Enter or a click. */
export function useConfirmation(session: Session): { session: Session; unconfirmed: Unconfirmed | null } {
  const { t } = useText();
  const { shown, deciding } = session;
  const [held, setHeld] = useState<{ label: string; make: (at: Session) => void } | null>(null);
  useLayoutEffect(() => setHeld(null), [shown, deciding?.context.selection]);
  const unconfirmed = held && {
    label: held.label,
    confirm: () => {
      setHeld(null);
      held.make(session);
    },
  };

  useLayoutEffect(() => {
    if (!unconfirmed) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, repeat } = event;
      if (isModifier(event) || key === 'Tab' || repeat || !mayBeStray()) return;
      const confirms = key === 'Enter' && (ctrlKey || metaKey);
      if (confirms || key === 'Escape') {
        event.preventDefault();
        event.stopPropagation();
      }
      if (confirms) unconfirmed.confirm();
      else setHeld(null);
    };
    const onPointer = ({ target }: Event): void => {
      if (!(target instanceof Element && target.closest('.unconfirmed'))) setHeld(null);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', onKey, options);
    addEventListener('pointerdown', onPointer, options);
    return () => listening.abort();
  });

  const guard = (label: string, make: (at: Session) => void) => (): void =>
    mayBeStray() ? setHeld({ label, make }) : make(session);
  const respond = (response: Response | null): void => {
    // A second click on the hex just chosen would make the move, so a double click must not count as two.
    if (
      response?.kind === 'select' &&
      ![null, deciding?.context.selection.to].includes(response.selection.to)
    )
      promptChanged();
    if (
      response &&
      deciding &&
      mayBeStray() &&
      finalityOf(deciding.context, response, deciding.orders) !== 'open'
    )
      setHeld({ label: labelOf(deciding, response), make: (at) => at.respond(response) });
    else session.respond(response);
  };
  return {
    session: {
      ...session,
      respond,
      // There is no redo, so Undo by a stray key is confirmed too.
      undo: guard(t('app.controls.undo'), (at) => at.undo()),
      endActivation: guard(t('app.controls.endActivation'), (at) => at.endActivation()),
    },
    unconfirmed,
  };
}

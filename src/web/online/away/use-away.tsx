import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { isOver } from '../../../rules/index.ts';
import { useText } from '../../kit/language.tsx';
import type { RemoteGame } from '../connection/remote-game.ts';
import type { UnsealedOrders } from './AheadForm.tsx';
import './away.css';
import { AwayDialog } from './AwayDialog.tsx';
import { AwayNote } from './AwayNote.tsx';
import { useAttention } from './use-attention.ts';

interface AwaySlots {
  readonly menu: ComponentChildren;
  readonly underPrompt: ComponentChildren;
  readonly dialog: ComponentChildren;
}

/** The "While I am away" parts of the game's screen: its menu item, its dialog, and its note under the prompt. */
export function useAway(game: RemoteGame): AwaySlots {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  // Kept here, so that closing the dialog to look at the map loses nothing.
  const unsealedState = useState<UnsealedOrders | null>(null);
  useAttention(game);
  if (!game.seat || isOver(game.received!.view)) return { menu: null, underPrompt: null, dialog: null };
  const open = (): void => setOpen(true);
  return {
    menu: (
      <button data-open="away" onClick={open}>
        {t('app.away.title')}
      </button>
    ),
    underPrompt: <AwayNote game={game} hasUnsealed={unsealedState[0] !== null} onOpen={open} />,
    dialog: isOpen && <AwayDialog game={game} unsealedState={unsealedState} onClose={() => setOpen(false)} />,
  };
}

// For a player who finds himself watching his own game.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SIDE_NAMES, type SideName } from '../../battle/index.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import { addressOfSeat, heldSeat, type HeldSeat } from '../storage/seats/held-seats.ts';
import type { RemoteGame } from './connection/remote-game.ts';
import { PasteLink } from './lobby/PasteLink.tsx';

function seatHeldIn({ welcome }: RemoteGame): HeldSeat | undefined {
  return SIDE_NAMES.flatMap((side) => heldSeat({ game: welcome!.game, side }) ?? []).at(0);
}

/** Asks for the seat's link. `side` is the one that the page's address names, if any. */
export function TakeSeat({ game, side }: { game: RemoteGame; side?: SideName }): JSX.Element {
  const { t } = useText();
  return (
    <div class="take-seat">
      <p>{t('app.online.takeSeat.how')}</p>
      <PasteLink seatOnly />
      <p class="quiet">
        {t('app.online.takeSeat.lost')}{' '}
        <code class="digits">
          games relink {game.welcome!.game} --side {side ?? SIDE_NAMES.join('|')}
        </code>
      </p>
    </div>
  );
}

type Hint = 'shown' | 'asking' | 'closed';

/** Shown to a spectator who came by a player's address, or whose browser holds one of the seats. */
export function SeatHint({ game, side }: { game: RemoteGame; side: SideName | null }): JSX.Element | null {
  const { t } = useText();
  const [state, setState] = useState<Hint>('shown');
  const held = seatHeldIn(game);
  const name = game.company!.names[held?.side ?? side ?? 'french'];
  if (state === 'closed' || name === null || !(held ?? side)) return null;
  const go = (next: Hint) => (): void => {
    promptChanged();
    setState(next);
  };
  return (
    <>
      <div class="alert notice" role="alert" data-notice="watching">
        <span>{t(held ? 'app.online.takeSeat.held' : 'app.online.takeSeat.notHeld', { name })}</span>
        <span class="ways">
          {held ? (
            <a
              class="button primary"
              data-control="take-seat"
              href={addressOfSeat(held)}
              onClick={promptChanged}
            >
              {t('app.online.takeSeat.title')}
            </a>
          ) : (
            <button class="primary" data-control="take-seat" onClick={go('asking')}>
              {t('app.online.takeSeat.title')}
            </button>
          )}
          <button onClick={go('closed')}>{t('app.close')}</button>
        </span>
      </div>
      {state === 'asking' && (
        <Dialog name="online-game" title={t('app.online.takeSeat.title')} onClose={() => setState('shown')}>
          <TakeSeat game={game} side={side!} />
        </Dialog>
      )}
    </>
  );
}

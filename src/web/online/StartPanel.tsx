import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { invitationAddressOf, seatAddressOf } from '../kit/address.ts';
import { useText } from '../kit/language.tsx';
import { AlertChoice } from './alerts/AlertChoice.tsx';
import type { RemoteGame } from './connection/remote-game.ts';
import { DicePledges } from './dice/DicePledges.tsx';
import { isLoopback, LinkField } from './lobby/LinkField.tsx';
import { opponentIn } from './lobby/use-my-games.ts';
import { Withdraw } from './lobby/Withdraw.tsx';

/**
 * Shown until a player's first gesture against his opponent: the invitation or offer, who took it, and his seat's
 * link.
 */
export function StartPanel({ game }: { game: RemoteGame }): JSX.Element | null {
  const { t } = useText();
  const { side, invitation } = game.welcome!.seat!;
  const { names, isRematch, offeredTo } = game.company!;
  const { seq } = game.received!.seat!;
  const opponent = opponentIn({ names, side });
  /** The seat's `seq` when this page last showed the other seat free. */
  const waitedAt = useRef<number | null>(null);
  if (opponent === null) waitedAt.current = seq;
  else if (seq !== 0 && seq !== waitedAt.current) return null;

  const hasWaited = waitedAt.current !== null;
  const keep = <LinkField name="keep" label={t('app.online.keepLink')} address={seatAddressOf(game.key)} />;
  const status =
    opponent === null
      ? offeredTo !== null && t('app.online.rematch.yours', { name: offeredTo })
      : hasWaited && t(isRematch ? 'app.online.rematch.accepted' : 'app.online.joined', { name: opponent });
  return (
    <section class="online-card">
      <p class="headline" role="status">
        {status}
      </p>
      {opponent === null && invitation !== null && (
        <div key="invitation">
          <LinkField
            name="invitation"
            label={t('app.online.invitationLink')}
            address={invitationAddressOf(invitation)}
          />
          {isLoopback() && <p class="quiet">{t('app.online.loopback')}</p>}
        </div>
      )}
      {opponent === null && <Withdraw isRematch={isRematch} token={() => game.key} />}
      {/* Folded, so that the secret link is not copied by mistake for the invitation. */}
      {hasWaited ? (
        <details key="keep">
          <summary>{t('app.online.ownLink')}</summary>
          {keep}
        </details>
      ) : (
        keep
      )}
      <AlertChoice />
      <DicePledges game={game} />
    </section>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SIDE_NAMES } from '../../battle/index.ts';
import { isOver } from '../../rules/index.ts';
import { invitationAddressOf } from '../address.ts';
import { GameTable, type Venue } from '../game/GameTable.tsx';
import { useText } from '../language.tsx';
import { OrdersDialog } from '../standing/OrdersDialog.tsx';
import type { Library } from '../storage/library.ts';
import { useAlerts } from './alerts.ts';
import { Chat } from './Chat.tsx';
import { GameDialog, NotifyButton } from './GameDialog.tsx';
import { isLoopback, LinkField } from './LinkField.tsx';
import { Missed } from './Missed.tsx';
import { Notices } from './Notices.tsx';
import type { RemoteGame } from './remote-game.ts';
import { Seed } from './Seed.tsx';
import { Sequel } from './Sequel.tsx';
import { useLooking } from './use-looking.ts';
import { useOnlineSession } from './use-online-session.ts';

function Inviting({ game, invitation }: { game: RemoteGame; invitation: string }): JSX.Element {
  const { t } = useText();
  return (
    <section class="inviting">
      <LinkField
        name="invitation"
        label={t('app.online.invitationLink')}
        address={invitationAddressOf(invitation)}
      />
      {isLoopback() && <p class="quiet">{t('app.online.loopback')}</p>}
      <NotifyButton />
      <Seed game={game} />
    </section>
  );
}

/** The table for a game that a server referees, from a seat or as a spectator. */
export function OnlineTable({ game, library }: { game: RemoteGame; library: Library }): JSX.Element {
  const { t } = useText();
  const session = useOnlineSession(game);
  const [dialog, setDialog] = useState<'game' | 'standing' | null>(null);
  const [chatting, setChatting] = useState(false);
  const { since, catchUp, unreadChat } = useLooking(game, chatting);
  const [sight, { seat, game: id }, { names, present, rematch }] = [
    game.sight!,
    game.welcome!,
    game.company!,
  ];
  const { view } = sight;
  const over = isOver(view);
  const enemy = SIDE_NAMES.find((side) => side !== seat?.side)!;
  const opponent = names[enemy];
  const asked = sight.seat?.asked ?? null;
  useAlerts(
    seat && asked !== null ? [{ seat: { game: id, side: seat.side, token: game.key }, asked, opponent }] : [],
  );

  const sequel = <Sequel game={game} library={library} />;
  const venue: Venue = {
    storage: game.pending ? 'saving' : 'saved',
    menu: (
      <>
        {seat && !over && (
          <button data-open="standing" onClick={() => setDialog('standing')}>
            {t('app.standing.title')}
          </button>
        )}
        <button data-open="online" onClick={() => setDialog('game')}>
          {t('app.online.menu')}
        </button>
      </>
    ),
    notices: <Notices game={game} />,
    strip: seat ? (
      <button
        class="company"
        data-open="chat"
        aria-expanded={chatting}
        onClick={() => setChatting(!chatting)}
      >
        <span
          class="presence"
          role="img"
          data-present={present[enemy] && game.status === 'connected'}
          aria-label={t(present[enemy] ? 'app.online.present' : 'app.online.absent')}
        />
        <bdi>{opponent ?? t('app.online.freeSeat')}</bdi>
        <span>· {t('app.online.chat')}</span>
        {unreadChat > 0 && <strong class="unread">{unreadChat}</strong>}
      </button>
    ) : (
      <span class="company">{t('app.online.watching')}</span>
    ),
    desk: (
      <>
        {seat?.invitation && opponent === null && !over && (
          <Inviting game={game} invitation={seat.invitation} />
        )}
        {seat && rematch.includes(enemy) && !rematch.includes(seat.side) && (
          <section class="inviting">
            <p role="alert">{t('app.online.rematchOffered', { name: opponent! })}</p>
            {sequel}
          </section>
        )}
        {since !== null && <Missed sight={sight} since={since} onRead={catchUp} />}
      </>
    ),
    overField: chatting && <Chat game={game} onClose={() => setChatting(false)} />,
    sequel: (
      <>
        {sequel}
        <Seed game={game} />
      </>
    ),
  };
  const close = (): void => setDialog(null);
  return (
    <div class="online" data-connection={game.status} data-revision={sight.revision}>
      <GameTable venue={venue} session={session} />
      {dialog === 'game' && <GameDialog game={game} sequel={sequel} onClose={close} />}
      {dialog === 'standing' && (
        <OrdersDialog
          shown={view}
          side={view.side!}
          orders={game.latestOrders}
          onChange={(orders) => game.setStandingOrders(orders)}
          onClose={close}
        />
      )}
    </div>
  );
}

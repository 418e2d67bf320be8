import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SIDE_NAMES } from '../../battle/index.ts';
import { isOver } from '../../rules/index.ts';
import type { Text } from '../../text/index.ts';
import { invitationAddressOf, seatAddressOf } from '../address.ts';
import { GameTable, type Venue } from '../game/GameTable.tsx';
import { useText } from '../language.tsx';
import { OrdersDialog } from '../standing/OrdersDialog.tsx';
import type { Library } from '../storage/library.ts';
import { useAlerts } from './alerts.ts';
import { useAway } from './away/use-away.tsx';
import { Chat } from './Chat.tsx';
import { GameDialog } from './GameDialog.tsx';
import { note } from './keyring.ts';
import { isLoopback, LinkField } from './LinkField.tsx';
import { describeReturned, describeTrouble, Notices, Sending } from './Notices.tsx';
import { AlertChoice } from './push/AlertChoice.tsx';
import { freshKey, type RemoteGame } from './remote-game.ts';
import { Seed } from './Seed.tsx';
import { Sequel } from './Sequel.tsx';
import { useLooking } from './use-looking.ts';
import { useMissed } from './use-missed.tsx';
import { callsIn, useMyGames } from './use-my-games.ts';
import { useOnlineSession } from './use-online-session.ts';

/** What a player needs before his first move: the invitation to send, or else the link that keeps his seat. */
function Greeting({ game, invitation }: { game: RemoteGame; invitation: string | null }): JSX.Element {
  const { t } = useText();
  return (
    <section class="inviting">
      {invitation === null ? (
        <LinkField name="keep" label={t('app.online.keepLink')} address={seatAddressOf(game.key)} />
      ) : (
        <LinkField
          name="invitation"
          label={t('app.online.invitationLink')}
          address={invitationAddressOf(invitation)}
        />
      )}
      {invitation !== null && isLoopback() && <p class="quiet">{t('app.online.loopback')}</p>}
      <AlertChoice />
      <Seed game={game} />
    </section>
  );
}

/** The dialog covers the notices, so it repeats those that bear on standing orders. */
function ordersWarning(text: Text, game: RemoteGame): string | null {
  if (game.status === 'dropped') return describeTrouble(text, game) ?? text.t('app.online.ordersUnsent');
  const returned = game.outbox.returned.findLast(({ message }) => message.type === 'changeOrder');
  return returned ? describeReturned(text, game, returned) : describeTrouble(text, game);
}

/** The table for a game that a server referees, from a seat or as a spectator. */
export function OnlineTable({ game, library }: { game: RemoteGame; library: Library }): JSX.Element {
  const text = useText();
  const { t } = text;
  const [dialog, setDialog] = useState<'game' | 'standing' | null>(null);
  const [chatting, setChatting] = useState(false);
  const looking = useLooking(game, chatting);
  const { unreadChat } = looking;
  const missed = useMissed(game, useOnlineSession(game), looking);
  const away = useAway(game);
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
  const own = game.seat;
  const calls = own && asked !== null ? [{ seat: own, asked, opponent }] : [];
  useAlerts([...calls, ...callsIn(useMyGames(id).games)], calls.length === 0);
  const invitation = opponent === null ? (seat?.invitation ?? null) : null;
  const isOffered = own !== null && rematch.includes(enemy) && !rematch.includes(own.side);
  useEffect(() => void (own && note(own, { sawOffer: isOffered })), [isOffered]);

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
        {away.menu}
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
        {!over && (invitation !== null || sight.seat?.seq === 0) && (
          <Greeting game={game} invitation={invitation} />
        )}
        {isOffered && (
          <section class="inviting">
            <p role="alert">{t('app.online.rematchOffered', { name: opponent! })}</p>
            {sequel}
          </section>
        )}
        {missed.desk}
        {away.desk}
      </>
    ),
    overField: (
      <>
        <Sending game={game} />
        {missed.overField}
        {chatting && <Chat game={game} onClose={() => setChatting(false)} />}
      </>
    ),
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
      <GameTable venue={venue} session={missed.session} />
      {away.dialog}
      {dialog === 'game' && <GameDialog game={game} sequel={sequel} onClose={close} />}
      {dialog === 'standing' && (
        <OrdersDialog
          shown={view}
          side={view.side!}
          orders={game.latestOrders}
          onChange={(_, change) => game.request({ type: 'changeOrder', id: freshKey(), change })}
          warning={ordersWarning(text, game)}
          onClose={close}
        />
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SIDE_NAMES, type SideName } from '../../battle/index.ts';
import { isOver } from '../../rules/index.ts';
import type { Text } from '../../text/index.ts';
import { GameTable, type Venue } from '../game/GameTable.tsx';
import { useText } from '../language.tsx';
import { OrdersDialog } from '../standing/OrdersDialog.tsx';
import type { Library } from '../storage/library.ts';
import { useAway } from './away/use-away.tsx';
import { Chat } from './Chat.tsx';
import { GameDialog } from './GameDialog.tsx';
import { Greeting } from './Greeting.tsx';
import { useSignals } from './news.ts';
import { describeReturned, describeTrouble, Notices, Sending } from './Notices.tsx';
import { Presence } from './Presence.tsx';
import { freshKey, type RemoteGame } from './remote-game.ts';
import { Seed } from './Seed.tsx';
import { Sequel } from './Sequel.tsx';
import { SeatHint } from './TakeSeat.tsx';
import { useGameNews } from './use-game-news.tsx';
import { useLooking } from './use-looking.ts';
import { useMissed } from './use-missed.tsx';
import { callsIn, newsOf, useMyGames } from './use-my-games.ts';
import { useOnlineSession } from './use-online-session.ts';

/** The dialog covers the notices, so it repeats those that bear on standing orders. */
function ordersWarning(text: Text, game: RemoteGame): string | null {
  if (game.status === 'dropped') return describeTrouble(text, game) ?? text.t('app.online.ordersUnsent');
  const returned = game.outbox.returned.findLast(({ message }) => message.type === 'changeOrder');
  return returned ? describeReturned(text, game, returned) : describeTrouble(text, game);
}

interface Props {
  readonly game: RemoteGame;
  readonly library: Library;
  /** The side that the page's address names. */
  readonly sideAsked: SideName | null;
}

/** The table for a game that a server referees, from a seat or as a spectator. */
export function OnlineTable({ game, library, sideAsked }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const [dialog, setDialog] = useState<'game' | 'standing' | null>(null);
  const [chatting, setChatting] = useState(false);
  const looking = useLooking(game, chatting);
  const { unreadChat } = looking;
  const missed = useMissed(game, useOnlineSession(game), looking);
  const away = useAway(game);
  const [sight, { seat, game: id }, { names, rematch, rematchWithdrawn }] = [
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
  const calls = own && asked !== null && opponent !== null ? [{ seat: own, asked, opponent }] : [];
  const { news, notices } = useGameNews(game);
  const others = useMyGames(id).games;
  useSignals([...calls, ...callsIn(others)], [...news, ...others.flatMap(newsOf)], calls.length === 0);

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
    notices: (
      <>
        {!seat && <SeatHint game={game} side={sideAsked} />}
        {notices}
        <Notices game={game} />
      </>
    ),
    strip: seat ? (
      <button
        class="company"
        data-open="chat"
        aria-expanded={chatting}
        onClick={() => setChatting(!chatting)}
      >
        {opponent !== null && <Presence game={game} side={enemy} />}
        <bdi>{opponent ?? t('app.online.freeSeat')}</bdi>
        <span>· {t('app.online.chat')}</span>
        {unreadChat > 0 && <strong class="unread">{unreadChat}</strong>}
      </button>
    ) : (
      <span class="company">{t('app.online.watching')}</span>
    ),
    desk: (
      <>
        {seat && !over && <Greeting game={game} />}
        {seat && (rematch.length > 0 || rematchWithdrawn) && <section class="inviting">{sequel}</section>}
        {missed.desk}
        {away.desk}
      </>
    ),
    overField: (
      <>
        <Sending game={game} />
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

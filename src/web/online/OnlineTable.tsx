import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SIDE_NAMES, type SideName } from '../../battle/index.ts';
import { isOver } from '../../rules/index.ts';
import type { Text } from '../../text/index.ts';
import { useText } from '../kit/language.tsx';
import { GameTable, type TableSlots } from '../play/GameTable.tsx';
import { StandingOrdersDialog } from '../play/standing-orders/StandingOrdersDialog.tsx';
import type { GameStore } from '../storage/games/game-store.ts';
import { AfterGame } from './AfterGame.tsx';
import { useGameAlerts } from './alerts/news.ts';
import { useAway } from './away/use-away.tsx';
import { Chat } from './Chat.tsx';
import { describeRejected } from './connection/describe-message.ts';
import { freshKey, type RemoteGame } from './connection/remote-game.ts';
import { describeConnectionTrouble, ConnectionNotices, Sending } from './ConnectionNotices.tsx';
import { DicePledges } from './dice/DicePledges.tsx';
import { GameDialog } from './GameDialog.tsx';
import { waitingTurnsIn, newsOfGames, useMyGames } from './lobby/use-my-games.ts';
import { useMissed } from './missed/use-missed.tsx';
import { useReadProgress } from './missed/use-read-progress.ts';
import { Presence } from './Presence.tsx';
import { StartPanel } from './StartPanel.tsx';
import { SeatHint } from './TakeSeat.tsx';
import { useGameNews } from './use-game-news.tsx';
import { useOnlineSession } from './use-online-session.ts';

/** The dialog covers the notices, so it repeats those that bear on standing orders. */
function ordersWarning(text: Text, game: RemoteGame): string | null {
  if (game.status === 'dropped')
    return describeConnectionTrouble(text, game) ?? text.t('app.online.ordersUnsent');
  const rejected = game.outbox.rejected.findLast(({ message }) => message.type === 'changeOrder');
  return rejected ? describeRejected(text, game, rejected) : describeConnectionTrouble(text, game);
}

interface Props {
  readonly game: RemoteGame;
  readonly gameStore: GameStore;
  /** The side that the page's address names. */
  readonly sideAsked: SideName | null;
}

/** The table for a game that a server referees, from a seat or as a spectator. */
export function OnlineTable({ game, gameStore, sideAsked }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const [dialog, setDialog] = useState<'game' | 'standingOrders' | null>(null);
  const [chatting, setChatting] = useState(false);
  const readProgress = useReadProgress(game, chatting);
  const { unreadChat } = readProgress;
  const missed = useMissed(game, useOnlineSession(game), readProgress);
  const away = useAway(game);
  const [received, { seat, game: id }, { names, rematch, rematchWithdrawn }] = [
    game.received!,
    game.welcome!,
    game.company!,
  ];
  const { view } = received;
  const over = isOver(view);
  const enemy = SIDE_NAMES.find((side) => side !== seat?.side)!;
  const opponent = names[enemy];
  const asked = received.seat?.asked ?? null;
  const own = game.seat;
  const waitingTurns = own && asked !== null && opponent !== null ? [{ seat: own, asked, opponent }] : [];
  const { news, notices } = useGameNews(game);
  const others = useMyGames(id).games;
  useGameAlerts(
    [...waitingTurns, ...waitingTurnsIn(others)],
    [...news, ...others.flatMap(newsOfGames)],
    waitingTurns.length === 0,
  );

  const afterGame = <AfterGame game={game} gameStore={gameStore} />;
  const slots: TableSlots = {
    storage: game.pending ? 'saving' : 'saved',
    menu: (
      <>
        {seat && !over && (
          <button data-open="standing-orders" onClick={() => setDialog('standingOrders')}>
            {t('app.standingOrders.title')}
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
        <ConnectionNotices game={game} />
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
    underPrompt: (
      <>
        {seat && !over && <StartPanel game={game} />}
        {seat && (rematch.length > 0 || rematchWithdrawn) && (
          <section class="online-card">{afterGame}</section>
        )}
        {missed.underPrompt}
        {away.underPrompt}
      </>
    ),
    overMap: (
      <>
        <Sending game={game} />
        {chatting && <Chat game={game} onClose={() => setChatting(false)} />}
      </>
    ),
    afterGame: (
      <>
        {afterGame}
        <DicePledges game={game} />
      </>
    ),
  };
  const close = (): void => setDialog(null);
  return (
    <div class="online" data-connection={game.status} data-revision={received.revision}>
      <GameTable slots={slots} session={missed.session} />
      {away.dialog}
      {dialog === 'game' && <GameDialog game={game} afterGame={afterGame} onClose={close} />}
      {dialog === 'standingOrders' && (
        <StandingOrdersDialog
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

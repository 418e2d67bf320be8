import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isOver } from '../../rules/index.ts';
import { peopleAt, type StandingOrders } from '../../table/index.ts';
import { gameAddressOf, replayAddressOf, reviewAddressOf } from '../kit/address.ts';
import { useText } from '../kit/language.tsx';
import { lazy } from '../kit/lazy.tsx';
import { exportSave } from '../storage/games/save-file.ts';
import type { SavedGame } from '../storage/games/saved-game.ts';
import { GameTable, type Coach, type TableSlots } from './GameTable.tsx';
import type { Session } from './session/session.ts';
import { SpeedControl } from './sidebar/SpeedControl.tsx';
import { StorageNotice } from './StorageNotice.tsx';

const OrdersDialog = lazy(
  async () => (await import('./standing-orders/StandingOrdersDialog.tsx')).StandingOrdersDialog,
);

interface Props {
  readonly game: SavedGame;
  readonly session: Session;
  readonly coach?: Coach;
}

/** The game screen for a game that is kept in this browser. */
export function LocalTable({ game, session, coach }: Props): JSX.Element {
  const { t } = useText();
  const { table } = game;
  const { shown, opponent } = session;
  /** The standing orders, while their form is open. */
  const [orders, setOrders] = useState<StandingOrders | null>(null);
  const people = peopleAt(game.seats);
  const withComputer = people.length < 2 && !isOver(shown) && !coach;
  const slots: TableSlots = {
    storage: game.status,
    peek: people.length === 2 ? (side) => table.view(side) : undefined,
    menu: (
      <>
        {withComputer && people.length === 1 && (
          <button data-open="standing-orders" onClick={() => setOrders(table.standingOrders[people[0]])}>
            {t('app.standingOrders.title')}
          </button>
        )}
        <button onClick={() => exportSave(game)}>{t('app.export')}</button>
      </>
    ),
    notices: (
      <>
        <StorageNotice game={game} />
        {opponent?.trouble && (
          <p class="alert notice" role="alert">
            {t(`app.computer.${opponent.trouble}`)}
          </p>
        )}
      </>
    ),
    strip: withComputer && opponent && <SpeedControl opponent={opponent} />,
    afterGame: (
      <nav>
        <a class="button primary" data-open="review" href={reviewAddressOf(game.id)}>
          {t('app.review.open')}
        </a>
        <a class="button" data-open="replay" href={replayAddressOf(game.id)}>
          {t('app.debrief.watch')}
        </a>
        <a class="button" href={gameAddressOf(null)}>
          {t('app.home.link')}
        </a>
      </nav>
    ),
  };
  return (
    <>
      <GameTable slots={slots} session={session} coach={coach} />
      {orders && (
        <OrdersDialog
          shown={shown}
          side={people[0]}
          orders={orders}
          onChange={(changed) => {
            table.standingOrders[people[0]] = changed;
            setOrders(changed);
            void game.save();
          }}
          onClose={() => setOrders(null)}
        />
      )}
    </>
  );
}

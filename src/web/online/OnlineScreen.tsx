import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ownArmiesOf, type Battle, type SideName } from '../../battle/index.ts';
import { isOver } from '../../rules/index.ts';
import { hasFreeSeat, keySchema } from '../../table/index.ts';
import type { OnlineAddress } from '../kit/address.ts';
import { ArmiesProvider } from '../kit/ArmiesProvider.tsx';
import { useText } from '../kit/language.tsx';
import { keepInHistory } from '../kit/tab-history.ts';
import { useCrashed } from '../kit/use-crashed.ts';
import { useHeldFor } from '../kit/use-held-for.ts';
import type { GameStore } from '../storage/games/game-store.ts';
import { addressOfSeat, heldSeat, holdSeat, noteOnSeat, seatWithToken } from '../storage/seats/held-seats.ts';
import { SeatRefused, Withdrawn } from './Closed.tsx';
import { SLOW_MS } from './connection/api.ts';
import { RemoteGame } from './connection/remote-game.ts';
import { describeConnectionTrouble } from './ConnectionNotices.tsx';
import { InvitationScreen } from './lobby/InvitationScreen.tsx';
import './lobby/lobby.css';
import { opponentIn } from './lobby/use-my-games.ts';
import { WaitingPage } from './lobby/WaitingPage.tsx';
import './online.css';
import { OnlineTable } from './OnlineTable.tsx';

interface Props {
  readonly battle: Battle;
  readonly gameStore: GameStore;
}

/**
 * Stores with the seat what names its game, the later seeds' hashes and the receipt, in case the server loses or
 * changes them.
 */
function noteProgress({ seat, received, company }: RemoteGame): void {
  if (!seat) return;
  const { view, receipt, restores } = received!;
  const opponent = opponentIn({ names: company!.names, side: seat.side });
  const shown = Object.fromEntries(restores.map(({ at, seedHash }) => [at, seedHash]));
  const armies = ownArmiesOf(view.battle.armies);
  noteOnSeat(seat, {
    ...(armies && { armies }),
    about: { battle: view.battle.data.name, scenario: view.scenario.id, opponent },
    laterHashes: { ...shown, ...heldSeat(seat)?.laterHashes },
    receipt,
  });
}

function useRemoteGame(key: string, battle: Battle): RemoteGame {
  const [, setChanges] = useState(0);
  const game = useMemo(() => new RemoteGame(key, battle, () => setChanges((changes) => changes + 1)), []);
  const { welcome, received, company } = game;
  useLayoutEffect(() => {
    if (!welcome?.seat) return;
    const seat = game.seat!;
    holdSeat(seat, { seedHash: welcome.seedHash });
    keepInHistory({}, addressOfSeat(seat));
  }, [welcome === null]);
  useLayoutEffect(() => void (received && noteProgress(game)), [received?.settled, company]);
  // Closes in a microtask, so that the components being unmounted can still send their last messages.
  useLayoutEffect(() => () => queueMicrotask(() => game.close()), []);
  return game;
}

function Connected({
  gameKey,
  side,
  battle,
  gameStore,
}: Props & { gameKey: string; side: SideName | null }): JSX.Element {
  const text = useText();
  const game = useRemoteGame(gameKey, battle);
  const crashed = useCrashed();
  const isSlow = useHeldFor(game.status === 'connecting', SLOW_MS);
  const { received, company, status, trouble } = game;
  if (crashed) return <WaitingPage alert={text.t('app.online.unreadable')} />;
  if (received && status !== 'ended') {
    const isWithdrawn = isOver(received.view) && hasFreeSeat(company!.names);
    return (
      <ArmiesProvider armies={received.view.battle.armies}>
        {isWithdrawn ? <Withdrawn game={game} /> : <OnlineTable {...{ game, gameStore }} sideAsked={side} />}
      </ArmiesProvider>
    );
  }
  const fault = status === 'ended' && trouble !== 'unreadable' && trouble?.fault;
  if (fault && (fault === 'relinked' || seatWithToken(gameKey)))
    return <SeatRefused game={game} fault={fault} />;
  const silence =
    status === 'dropped' ? text.t('app.online.dropped') : isSlow ? text.t('app.online.slow') : null;
  return <WaitingPage alert={describeConnectionTrouble(text, game) ?? silence} />;
}

export function OnlineScreen({ address, ...rest }: Props & { address: OnlineAddress }): JSX.Element {
  const { t } = useText();
  if (!keySchema.safeParse(address.key).success) return <WaitingPage alert={t('app.online.badLink')} />;
  if (address.kind === 'invitation')
    return <InvitationScreen invitation={address.key} standard={rest.battle} />;
  // In a browser that does not hold the seat, the same address opens the game as a spectator.
  const token = address.side && heldSeat({ game: address.key, side: address.side })?.token;
  return <Connected gameKey={token ?? address.key} side={address.side} {...rest} />;
}

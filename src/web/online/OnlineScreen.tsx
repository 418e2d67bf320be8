import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Battle, SideName } from '../../battle/index.ts';
import { isOver } from '../../rules/index.ts';
import { hasFreeSeat, keySchema } from '../../table/index.ts';
import type { OnlinePlace } from '../address.ts';
import { useText } from '../language.tsx';
import { keepInHistory } from '../parts/tab-history.ts';
import { useLasting } from '../parts/use-lasting.ts';
import type { Library } from '../storage/library.ts';
import { useCrashed } from '../use-crashed.ts';
import { Anteroom } from './Anteroom.tsx';
import { SLOW_MS } from './api.ts';
import { Unseated, Withdrawn } from './Closed.tsx';
import { InvitationScreen } from './InvitationScreen.tsx';
import { addressOfSeat, heldSeat, hold, note, seatWithToken } from './keyring.ts';
import { describeTrouble } from './Notices.tsx';
import './online.css';
import { OnlineTable } from './OnlineTable.tsx';
import { RemoteGame } from './remote-game.ts';
import { opponentIn } from './use-my-games.ts';

interface Props {
  readonly battle: Battle;
  readonly library: Library;
}

/** Notes what the server may one day have forgotten, or be held to. */
function noteProgress({ seat, sight, company }: RemoteGame): void {
  if (!seat) return;
  const { view, receipt, restores } = sight!;
  const opponent = opponentIn({ names: company!.names, side: seat.side });
  const shown = Object.fromEntries(restores.map(({ at, seedHash }) => [at, seedHash]));
  note(seat, {
    about: { battle: view.battle.data.name, scenario: view.scenario.id, opponent },
    laterHashes: { ...shown, ...heldSeat(seat)?.laterHashes },
    receipt,
  });
}

function useRemoteGame(key: string, battle: Battle): RemoteGame {
  const [, setChanges] = useState(0);
  const game = useMemo(() => new RemoteGame(key, battle, () => setChanges((changes) => changes + 1)), []);
  const { welcome, sight, company } = game;
  useLayoutEffect(() => {
    if (!welcome?.seat) return;
    const seat = game.seat!;
    hold(seat, { seedHash: welcome.seedHash });
    keepInHistory({}, addressOfSeat(seat));
  }, [welcome === null]);
  useLayoutEffect(() => void (sight && noteProgress(game)), [sight?.settled, company]);
  // After the table has had its last word.
  useLayoutEffect(() => () => queueMicrotask(() => game.close()), []);
  return game;
}

function Connected({
  gameKey,
  side,
  battle,
  library,
}: Props & { gameKey: string; side: SideName | null }): JSX.Element {
  const text = useText();
  const game = useRemoteGame(gameKey, battle);
  const crashed = useCrashed();
  const isSlow = useLasting(game.status === 'connecting', SLOW_MS);
  const { sight, company, status, trouble } = game;
  if (crashed) return <Anteroom alert={text.t('app.online.unreadable')} />;
  if (sight && status !== 'ended') {
    const isWithdrawn = isOver(sight.view) && hasFreeSeat(company!.names);
    return isWithdrawn ? <Withdrawn game={game} /> : <OnlineTable {...{ game, library }} sideAsked={side} />;
  }
  const fault = status === 'ended' && trouble !== 'unreadable' && trouble?.fault;
  if (fault && (fault === 'relinked' || seatWithToken(gameKey)))
    return <Unseated game={game} fault={fault} />;
  const silence =
    status === 'dropped' ? text.t('app.online.dropped') : isSlow ? text.t('app.online.slow') : null;
  return <Anteroom alert={describeTrouble(text, game) ?? silence} />;
}

export function OnlineScreen({ place, ...rest }: Props & { place: OnlinePlace }): JSX.Element {
  const { t } = useText();
  if (!keySchema.safeParse(place.key).success) return <Anteroom alert={t('app.online.badLink')} />;
  if (place.kind === 'invitation') return <InvitationScreen invitation={place.key} standard={rest.battle} />;
  // In another browser than the seat's, the same address only watches.
  const token = place.side && heldSeat({ game: place.key, side: place.side })?.token;
  return <Connected gameKey={token ?? place.key} side={place.side} {...rest} />;
}

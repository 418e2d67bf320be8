import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import { keySchema } from '../../table/index.ts';
import type { OnlinePlace } from '../address.ts';
import { useText } from '../language.tsx';
import type { Library } from '../storage/library.ts';
import { useCrashed } from '../use-crashed.ts';
import { Anteroom } from './Anteroom.tsx';
import { InvitationScreen } from './InvitationScreen.tsx';
import { addressOfSeat, heldSeat, hold } from './keyring.ts';
import { describeTrouble } from './Notices.tsx';
import './online.css';
import { OnlineTable } from './OnlineTable.tsx';
import { RemoteGame } from './remote-game.ts';

interface Props {
  readonly battle: Battle;
  readonly library: Library;
}

function useRemoteGame(key: string, battle: Battle): RemoteGame {
  const [, setChanges] = useState(0);
  const game = useMemo(() => new RemoteGame(key, battle, () => setChanges((changes) => changes + 1)), []);
  const { welcome } = game;
  useLayoutEffect(() => {
    if (!welcome?.seat) return;
    const seat = { game: welcome.game, side: welcome.seat.side, token: key };
    hold(seat, { seedHash: welcome.seedHash });
    history.replaceState(null, '', addressOfSeat(seat));
  }, [welcome === null]);
  // After the table has had its last word.
  useLayoutEffect(() => () => queueMicrotask(() => game.close()), []);
  return game;
}

function Connected({ gameKey, battle, library }: Props & { gameKey: string }): JSX.Element {
  const text = useText();
  const game = useRemoteGame(gameKey, battle);
  const crashed = useCrashed();
  if (crashed) return <Anteroom alert={text.t('app.online.unreadable')} />;
  if (game.sight && game.status !== 'ended') return <OnlineTable game={game} library={library} />;
  const dropped = game.status === 'dropped' ? text.t('app.online.dropped') : null;
  return <Anteroom alert={describeTrouble(text, game) ?? dropped} />;
}

export function OnlineScreen({ place, ...rest }: Props & { place: OnlinePlace }): JSX.Element {
  const { t } = useText();
  if (!keySchema.safeParse(place.key).success) return <Anteroom alert={t('app.online.badLink')} />;
  if (place.kind === 'invitation') return <InvitationScreen invitation={place.key} standard={rest.battle} />;
  // In another browser than the seat's, the same address only watches.
  const token = place.side && heldSeat({ game: place.key, side: place.side })?.token;
  return <Connected gameKey={token ?? place.key} {...rest} />;
}

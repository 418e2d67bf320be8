import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import { keySchema, type Fault } from '../../table/index.ts';
import type { OnlinePlace } from '../address.ts';
import { useText } from '../language.tsx';
import { keepInHistory } from '../parts/tab-history.ts';
import type { Library } from '../storage/library.ts';
import { useCrashed } from '../use-crashed.ts';
import { Anteroom } from './Anteroom.tsx';
import { describeUnsent } from './describe-message.ts';
import { InvitationScreen } from './InvitationScreen.tsx';
import { addressOfSeat, heldSeat, hold, note, seatWithToken, type HeldSeat } from './keyring.ts';
import { LostSeat } from './LostSeat.tsx';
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

/** For a seat that this browser holds and the server will not open, with what it had yet to send. */
function Unseated({ game, seat, fault }: { game: RemoteGame; seat: HeldSeat; fault: Fault }): JSX.Element {
  const text = useText();
  const { messages, returned } = game.outbox;
  const unsent = [...returned.map(({ message }) => message), ...messages];
  return (
    <Anteroom alert={null}>
      <h1>{text.t('app.online.title')}</h1>
      <LostSeat seat={seat} fault={fault} />
      {unsent.length > 0 && (
        <div class="alert" role="alert" data-notice="returned">
          {unsent.map((message, place) => (
            <p key={place}>{describeUnsent(text, game.sight?.view.battle ?? game.known, message)}</p>
          ))}
        </div>
      )}
    </Anteroom>
  );
}

function Connected({ gameKey, battle, library }: Props & { gameKey: string }): JSX.Element {
  const text = useText();
  const game = useRemoteGame(gameKey, battle);
  const crashed = useCrashed();
  if (crashed) return <Anteroom alert={text.t('app.online.unreadable')} />;
  if (game.sight && game.status !== 'ended') return <OnlineTable game={game} library={library} />;
  const { trouble } = game;
  const seat = game.status === 'ended' && seatWithToken(gameKey);
  if (seat && trouble && trouble !== 'unreadable')
    return <Unseated game={game} seat={seat} fault={trouble.fault} />;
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

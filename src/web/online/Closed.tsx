// The screens of a game that cannot be played from here.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ServerFault, Seat } from '../../table/index.ts';
import { describeServerFault } from '../../text/server-faults.ts';
import { gameAddressOf } from '../kit/address.ts';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import { goTo } from '../kit/tab-history.ts';
import { forgetSeat, noteOnSeat, seatWithToken } from '../storage/seats/held-seats.ts';
import { describeUnsent } from './connection/describe-message.ts';
import type { RemoteGame } from './connection/remote-game.ts';
import { describeWithdrawal } from './lobby/describe-seat.ts';
import { LostSeat } from './lobby/LostSeat.tsx';
import { PasteLink } from './lobby/PasteLink.tsx';
import { WaitingPage } from './lobby/WaitingPage.tsx';

function Forget({ seat }: { seat: Seat }): JSX.Element {
  const { t } = useText();
  const drop = (): void => {
    promptChanged();
    forgetSeat(seat);
    goTo(gameAddressOf(null));
  };
  return (
    <button data-control="forget" onClick={drop}>
      {t('app.online.forgetGame')}
    </button>
  );
}

/** A game withdrawn before anybody took the other seat. It has no winner and no score. */
export function Withdrawn({ game }: { game: RemoteGame }): JSX.Element {
  const text = useText();
  const { seat } = game;
  return (
    <WaitingPage alert={null}>
      <h1>{describeWithdrawal(text, game.company!)}</h1>
      <p role="status" data-notice="withdrawn">
        {text.t('app.online.withdrawn.about')}
      </p>
      {seat && <Forget seat={seat} />}
    </WaitingPage>
  );
}

/** The server refuses this seat's token. Says why, and lists what the page had yet to send. */
export function SeatRefused({ game, fault }: { game: RemoteGame; fault: ServerFault }): JSX.Element {
  const text = useText();
  const seat = seatWithToken(game.key);
  const { messages, rejected } = game.outbox;
  const unsent = [...rejected.map(({ message }) => message), ...messages];
  useEffect(() => void (seat && noteOnSeat(seat, { sawFault: fault })), []);
  return (
    <WaitingPage alert={null}>
      <h1>{text.t('app.online.title')}</h1>
      <div role="alert">
        {seat ? (
          <LostSeat seat={seat} fault={fault} />
        ) : (
          <p class="alert">{describeServerFault(text, { fault, detail: '' })}</p>
        )}
      </div>
      {fault === 'relinked' && <PasteLink seatOnly ended={game.key} />}
      {unsent.length > 0 && (
        <div class="alert" role="alert" data-notice="returned">
          {unsent.map((message, index) => (
            <p key={index}>{describeUnsent(text, game.received?.view.battle ?? game.standard, message)}</p>
          ))}
        </div>
      )}
      {seat && fault === 'deleted' && <Forget seat={seat} />}
    </WaitingPage>
  );
}

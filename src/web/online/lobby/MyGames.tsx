import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { seatAddressOf } from '../../kit/address.ts';
import { armyColours } from '../../kit/ArmiesProvider.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { addressOfSeat, forgetSeat, heldSeats } from '../../storage/seats/held-seats.ts';
import { armiesOfSeat } from '../../storage/seats/seat-armies.ts';
import { describeFailure } from '../connection/api.ts';
import { describePlaying, describeSeat } from './describe-seat.ts';
import { GameDescription } from './GameDescription.tsx';
import { LinkField } from './LinkField.tsx';
import { waitingTurnsIn, MyGamesAtHome, type MyGame } from './use-my-games.ts';

function faultOf({ listing }: MyGame): string | null {
  return 'fault' in listing ? listing.fault : null;
}

/** The server no longer has the game, or no longer takes this token. */
function isLost(game: MyGame): boolean {
  return ['unknownKey', 'relinked', 'deleted'].includes(faultOf(game) ?? '');
}

function isWithdrawn({ listing }: MyGame): boolean {
  return 'state' in listing && listing.state === 'withdrawn';
}

/** The held seats that the server has not listed, for when it does not answer. */
function Unlisted({ games }: { games: readonly MyGame[] }): JSX.Element {
  const text = useText();
  const { t } = text;
  const seats = heldSeats().filter(({ token }) => !games.some(({ seat }) => seat.token === token));
  return (
    <>
      {seats.map((seat) => (
        <li key={seat.token} data-side={seat.side} data-armies style={armyColours(armiesOfSeat(seat))}>
          <p>
            <strong>{describeSeat(text, seat)}</strong>
            <small>{[seat.about?.battle ?? [], describePlaying(text, seat)].flat().join(' · ')}</small>
          </p>
          <a class="button" href={addressOfSeat(seat)} onClick={promptChanged}>
            {t('app.home.open')}
          </a>
        </li>
      ))}
    </>
  );
}

export function MyGames(): JSX.Element {
  const text = useText();
  const { t } = text;
  const { games: listed, error, refresh } = useContext(MyGamesAtHome)!;
  const [toForget, setToForget] = useState<MyGame | null>(null);
  const held = heldSeats();
  // A forgotten seat leaves the list at once, whether or not the server answers.
  const games = listed.filter(({ seat }) => held.some(({ token }) => token === seat.token));
  const confirm = (game: MyGame | null): void => {
    promptChanged();
    setToForget(game);
  };
  const drop = ({ seat }: MyGame): void => {
    forgetSeat(seat);
    confirm(null);
    refresh();
  };
  return (
    <>
      {error !== null && (
        <p class="alert" data-notice="unlisted">
          {describeFailure(text, error)} {games.length > 0 && t('app.online.asLastSeen')}
        </p>
      )}
      {(error === null ? games : held).length > 0 && (
        <ul class="games online-games" aria-label={t('app.online.myGames')}>
          {games.map((game) => (
            <li
              key={game.seat.token}
              data-side={game.seat.side}
              data-armies
              style={armyColours(armiesOfSeat(game.seat))}
              data-asked={waitingTurnsIn([game]).length > 0}
            >
              <GameDescription {...game} />
              <a
                class={isLost(game) || isWithdrawn(game) ? 'button' : 'button primary'}
                href={addressOfSeat(game.seat)}
                onClick={promptChanged}
              >
                {t(faultOf(game) === 'relinked' ? 'app.online.relink.enter' : 'app.home.open')}
              </a>
              <button data-control="forget" onClick={() => confirm(game)}>
                {t('app.online.forget')}
              </button>
            </li>
          ))}
          {error !== null && <Unlisted games={games} />}
        </ul>
      )}
      {toForget && (
        <Dialog name="confirm" title={t('app.online.confirmForget')} onClose={() => setToForget(null)}>
          <GameDescription {...toForget} />
          {faultOf(toForget) !== 'relinked' && !isWithdrawn(toForget) && (
            <>
              <p>{t(isLost(toForget) ? 'app.online.lost.forgetWarning' : 'app.online.forgetWarning')}</p>
              <LinkField
                name="seat"
                label={t('app.online.seatLink')}
                address={seatAddressOf(toForget.seat.token)}
              />
            </>
          )}
          <button class="danger" onClick={() => drop(toForget)}>
            {t('app.online.forget')}
          </button>
        </Dialog>
      )}
    </>
  );
}

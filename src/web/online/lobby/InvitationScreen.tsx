import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { enemyOf, SIDE_NAMES, sideNamed, type Battle } from '../../../battle/index.ts';
import { asOneLine, type Invitation } from '../../../table/index.ts';
import { wordingIn } from '../../../text/index.ts';
import { armyColours } from '../../kit/ArmiesProvider.tsx';
import { useText } from '../../kit/language.tsx';
import { storageKeyOf, read, write } from '../../kit/local-storage.ts';
import {
  addressOfSeat,
  heldSeat,
  heldSeats,
  holdSeat,
  rememberName,
} from '../../storage/seats/held-seats.ts';
import { ask, type RequestFailure } from '../connection/api.ts';
import { freshKey } from '../connection/remote-game.ts';
import { useRequest } from '../connection/use-request.ts';
import { AgreedAids } from './Aids.tsx';
import { BattleChanges } from './BattleChanges.tsx';
import { NameField, useName } from './NameField.tsx';
import { WaitingPage } from './WaitingPage.tsx';

interface Props {
  readonly invitation: string;
  readonly standard: Battle;
}

/**
 * Shows an invitation, and takes its seat on a click. Reading does not use it up, so a messaging app's preview is
 * harmless.
 */
export function InvitationScreen({ invitation, standard }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { busy, failure, attempt } = useRequest();
  const [offer, setOffer] = useState<Invitation | null>(null);
  const [name, setName] = useName();
  const [isWithdrawn, setWithdrawn] = useState(false);
  // A game that has ended with a seat still free was withdrawn.
  const noteWithdrawal = (error: RequestFailure): void => {
    if (error.refused?.fault !== 'finished') throw error;
    setWithdrawn(true);
  };
  const claimItem = storageKeyOf('claim', invitation);
  const taken = heldSeats().find((seat) => seat.invitation === invitation);
  const join = async (as: string, seedHash?: string): Promise<void> => {
    // The claim is stored before the request: if the answer is lost, it gets the same seat, even after a reload.
    const claim = read(claimItem) ?? taken?.claim ?? freshKey();
    write(claimItem, claim);
    const seat = await ask('join', { invitation, name: as, claim });
    holdSeat(seat, { seedHash, invitation, claim });
    write(claimItem, null);
    location.replace(addressOfSeat(seat));
  };
  useEffect(() => {
    attempt(() =>
      ask('invitation', { invitation })
        .then(setOffer, (error: RequestFailure) => {
          // Players return by their used invitation, so it leads to their seat. Only a restore makes it valid again.
          const goBack = (failure: unknown): void => {
            if (!taken) throw failure;
            location.replace(addressOfSeat(taken));
          };
          const isClaimed = error.refused?.fault === 'invitationUsed' && read(claimItem) !== null;
          return isClaimed ? join('?').catch(goBack) : goBack(error);
        })
        .catch(noteWithdrawal),
    );
  }, []);
  if (isWithdrawn) return <WaitingPage alert={t('app.online.withdrawn.toGuest')} />;
  if (!offer) return <WaitingPage alert={failure} />;

  const { game, side, host, battle, seedHash } = offer;
  const scenario = battle.scenarios.find(({ id }) => id === offer.scenario)!;
  const own = heldSeat({ game, side: SIDE_NAMES[enemyOf(sideNamed(side))] });
  const sitDown = (event: Event): void => {
    event.preventDefault();
    rememberName(name);
    setName(null);
    attempt(() => join(asOneLine(name), seedHash).catch(noteWithdrawal));
  };
  return (
    <WaitingPage alert={failure}>
      <header>
        <h1>{battle.name}</h1>
        <p class="subtitle">{text.forArmies(battle.sides).t(`app.online.invites.${side}`, { name: host })}</p>
        <p>
          <strong>{scenario.id}</strong> · {wordingIn(text, scenario.name)} ·{' '}
          {t('app.home.turns', { first: scenario.firstTurn, last: scenario.lastTurn })}
        </p>
      </header>
      <AgreedAids aids={offer.aids} />
      <BattleChanges standard={standard.data} battle={battle} />
      {taken && <p class="alert">{t('app.online.lost.free')}</p>}
      {own && (
        <p class="alert">
          {t('app.online.ownInvitation')} <a href={addressOfSeat(own)}>{t('app.home.open')}</a>
        </p>
      )}
      <form
        class="online-form"
        data-side={side}
        data-armies
        style={armyColours(battle.sides)}
        onSubmit={sitDown}
      >
        <NameField name={name} onChange={setName} />
        <button class="primary" data-control="join" disabled={busy}>
          {t('app.online.sitDown')}
        </button>
      </form>
      <p class="quiet">
        {t('app.online.seedHash')} <code class="digits">{seedHash}</code>
      </p>
    </WaitingPage>
  );
}

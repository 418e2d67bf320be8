import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { enemyOf, SIDE_NAMES, sideNamed, type Battle } from '../../battle/index.ts';
import { asOneLine, type Invitation } from '../../table/index.ts';
import { wordingIn } from '../../text/index.ts';
import { useText } from '../language.tsx';
import { Anteroom } from './Anteroom.tsx';
import { ask } from './api.ts';
import { BattleChanges } from './BattleChanges.tsx';
import { addressOfSeat, heldSeat, heldSeats, hold, lastName, rememberName } from './keyring.ts';
import { NameField } from './NameField.tsx';
import { freshKey } from './remote-game.ts';
import { useRequest } from './use-request.ts';

interface Props {
  readonly invitation: string;
  readonly standard: Battle;
}

/** Reading an invitation does not spend it, so a messaging app's preview cannot either. */
export function InvitationScreen({ invitation, standard }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { busy, failure, attempt } = useRequest();
  const [offer, setOffer] = useState<Invitation | null>(null);
  const [name, setName] = useState(lastName);
  const [claim] = useState(freshKey);
  useEffect(() => {
    // People come back to a game by the link that first brought them.
    const taken = heldSeats().find((seat) => seat.invitation === invitation);
    if (taken) location.replace(addressOfSeat(taken));
    else attempt(async () => setOffer(await ask('invitation', { invitation })));
  }, []);
  if (!offer) return <Anteroom alert={failure} />;

  const { game, side, host, battle, seedHash } = offer;
  const scenario = battle.scenarios.find(({ id }) => id === offer.scenario)!;
  const own = heldSeat({ game, side: SIDE_NAMES[enemyOf(sideNamed(side))] });
  const sitDown = (event: Event): void => {
    event.preventDefault();
    attempt(async () => {
      const seat = await ask('join', { invitation, name: asOneLine(name), claim });
      rememberName(name);
      hold(seat, { seedHash, invitation });
      location.replace(addressOfSeat(seat));
    });
  };
  return (
    <Anteroom alert={failure}>
      <header>
        <h1>{battle.name}</h1>
        <p class="subtitle">{t(`app.online.invites.${side}`, { name: host })}</p>
        <p>
          <strong>{scenario.id}</strong> · {wordingIn(text, scenario.name)} ·{' '}
          {t('app.home.turns', { first: scenario.firstTurn, last: scenario.lastTurn })}
        </p>
      </header>
      <BattleChanges standard={standard.data} battle={battle} />
      {own && (
        <p class="alert">
          {t('app.online.ownInvitation')} <a href={addressOfSeat(own)}>{t('app.home.open')}</a>
        </p>
      )}
      <form class="online-form" data-side={side} onSubmit={sitDown}>
        <NameField name={name} onChange={setName} />
        <button class="primary" data-control="join" disabled={busy}>
          {t('app.online.sitDown')}
        </button>
      </form>
      <p class="quiet">
        {t('app.online.seedHash')} <code class="digits">{seedHash}</code>
      </p>
    </Anteroom>
  );
}

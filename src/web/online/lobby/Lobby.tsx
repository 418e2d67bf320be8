import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SIDE_NAMES, type Battle, type SideName } from '../../../battle/index.ts';
import { asOneLine, type Aids } from '../../../table/index.ts';
import { wordingIn } from '../../../text/index.ts';
import { ArmiesProvider } from '../../kit/ArmiesProvider.tsx';
import { useText } from '../../kit/language.tsx';
import { goTo } from '../../kit/tab-history.ts';
import { useTyped } from '../../kit/use-typed.ts';
import { addressOfSeat, holdSeat, rememberName } from '../../storage/seats/held-seats.ts';
import { ask } from '../connection/api.ts';
import { useRequest } from '../connection/use-request.ts';
import { AidChoice } from './Aids.tsx';
import './lobby.css';
import { MyGames } from './MyGames.tsx';
import { NameField, useName } from './NameField.tsx';
import { PasteLink } from './PasteLink.tsx';

function NewGame({ battle, standard }: { battle: Battle; standard: Battle }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { busy, failure, attempt } = useRequest();
  const [name, setName] = useName();
  const [side, setSide] = useState<SideName>('french');
  const [chosen, setChosen] = useState('');
  const [aids, setAids] = useState<Aids>({ warnings: true, subordinates: true });
  const scenario = (battle.scenarios.find(({ id }) => id === chosen) ?? battle.scenarios[0]).id;
  const create = (event: Event): void => {
    event.preventDefault();
    attempt(async () => {
      const seat = await ask('create', {
        name: asOneLine(name),
        side,
        scenario,
        aids,
        ...(battle !== standard && { battle: battle.data }),
      });
      rememberName(name);
      setName(null);
      holdSeat(seat);
      goTo(addressOfSeat(seat));
    });
  };
  return (
    <>
      <p>
        {t(battle === standard ? 'app.online.about' : 'app.online.aboutEdited', { battle: battle.data.name })}
      </p>
      <form class="online-form" data-side={side} onSubmit={create}>
        <NameField name={name} onChange={setName} />
        <label>
          <span>{t('app.online.side')}</span>
          <select
            name="side"
            value={side}
            onChange={(event) => setSide(SIDE_NAMES[event.currentTarget.selectedIndex])}
          >
            {SIDE_NAMES.map((each) => (
              <option key={each} value={each}>
                {t(`terms.side.${each}`)}
              </option>
            ))}
          </select>
        </label>
        <label>
          <span>{t('app.online.scenario')}</span>
          <select name="scenario" value={scenario} onChange={(event) => setChosen(event.currentTarget.value)}>
            {battle.scenarios.map(({ id, data }) => (
              <option key={id} value={id}>
                {id} · {wordingIn(text, data.name)} ·{' '}
                {t('app.online.turns', { count: data.lastTurn - data.firstTurn + 1 })}
              </option>
            ))}
          </select>
        </label>
        <AidChoice aids={aids} onChange={setAids} />
        <button class="primary" data-control="create" disabled={busy}>
          {t('app.online.create')}
        </button>
      </form>
      {failure && (
        <p class="alert" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}

/** Opens a pasted link. An installed app has no address bar, and on iOS no link opens in it. */
function OpenLink(): JSX.Element {
  const { t } = useText();
  const [typedEarlier] = useTyped('link');
  return (
    <details open={Boolean(typedEarlier)}>
      <summary>{t('app.online.haveLink')}</summary>
      <PasteLink />
    </details>
  );
}

/** The home screen's part of online play. `battle` is the one chosen there; null if it cannot be played. */
export function Lobby({ battle, standard }: { battle: Battle | null; standard: Battle }): JSX.Element {
  const { t } = useText();
  return (
    <section class="lobby">
      <h2>{t('app.online.lobby')}</h2>
      {battle && (
        <ArmiesProvider armies={battle.armies}>
          <NewGame battle={battle} standard={standard} />
        </ArmiesProvider>
      )}
      <OpenLink />
      <MyGames />
    </section>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import { freshSeed } from '../../rules/index.ts';
import { Table, TWO_PEOPLE, type Seating } from '../../table/index.ts';
import { wordingIn } from '../../text/index.ts';
import { BattleChoice } from '../editor/BattleChoice.tsx';
import type { Shelf } from '../editor/storage/shelf.ts';
import { useChoice } from '../editor/use-choice.ts';
import { useText } from '../language.tsx';
import { later } from '../parts/later.tsx';
import { SeatChoice } from './SeatChoice.tsx';

const Lobby = later(async () => (await import('../online/Lobby.tsx')).Lobby);

interface Props {
  readonly standard: Battle;
  readonly shelf: Shelf;
  readonly hosting: boolean;
  readonly onStart: (seating: () => Seating) => void;
}

/** The choice of a battle, and the games that can be started with it, here or online. */
export function NewGame({ standard, shelf, hosting, onStart }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const choice = useChoice(standard, shelf);
  const { battle } = choice;
  const [seats, setSeats] = useState(TWO_PEOPLE);
  return (
    <>
      <section>
        <h2>{t('app.home.newGame')}</h2>
        <BattleChoice choice={choice} />
        <SeatChoice seats={seats} onChange={setSeats} />
        <div class="scenarios">
          {battle?.scenarios.map((scenario) => (
            <button
              key={scenario.id}
              data-scenario={scenario.id}
              onClick={() => onStart(() => ({ table: Table.start(battle, scenario, freshSeed()), seats }))}
            >
              <strong>{scenario.id}</strong>
              <span>{wordingIn(text, scenario.data.name)}</span>
              <small>
                {t('app.home.turns', { first: scenario.data.firstTurn, last: scenario.data.lastTurn })}
              </small>
            </button>
          ))}
        </div>
      </section>
      {hosting && <Lobby battle={battle} standard={standard} />}
    </>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle, Scenario } from '../../battle/index.ts';
import { freshSeed } from '../../rules/index.ts';
import { Table, type Seating, type Seats } from '../../table/index.ts';
import { BattleChoice } from '../editor/BattleChoice.tsx';
import type { Shelf } from '../editor/storage/shelf.ts';
import { useChoice } from '../editor/use-choice.ts';
import { useText } from '../language.tsx';
import { later } from '../parts/later.tsx';
import { useDraft } from '../parts/use-draft.ts';
import { GameNameField } from './GameNameField.tsx';
import { rememberScenario, rememberSeats, usualScenario, usualSeats } from './habits.ts';
import { QuickStart } from './QuickStart.tsx';
import { ScenarioCard } from './ScenarioCard.tsx';

const Lobby = later(async () => (await import('../online/Lobby.tsx')).Lobby);

interface Props {
  readonly standard: Battle;
  readonly shelf: Shelf;
  readonly hosting: boolean;
  readonly onStart: (seating: () => Seating) => void;
  /** Goes above the lobby, which comes late and would push it down. */
  readonly children: ComponentChildren;
}

/** The choice of a battle, and the games that can be started with it, here or online. */
export function NewGame({ standard, shelf, hosting, onStart, children }: Props): JSX.Element {
  const { t } = useText();
  const choice = useChoice(standard, shelf);
  const { battle } = choice;
  const [seats, setSeats] = useState(usualSeats);
  const [typed, setName] = useDraft('game name');
  const name = typed ?? '';
  const seat = (chosen: Seats): void => {
    rememberSeats(chosen);
    setSeats(chosen);
  };
  const start = (scenario: Scenario): void => {
    rememberScenario(scenario);
    setName(null);
    onStart(() => ({ table: Table.start(battle!, scenario, freshSeed()), seats, name }));
  };
  return (
    <>
      <QuickStart
        scenario={battle && usualScenario(battle)}
        seats={seats}
        hosting={hosting}
        onSeats={seat}
        onStart={start}
      />
      <section>
        <h2>{t('app.home.scenarios')}</h2>
        <div class="particulars">
          <GameNameField name={name} onChange={setName} />
          <BattleChoice choice={choice} />
        </div>
        <div class="scenarios" aria-busy={!battle && !choice.faulty}>
          {battle?.scenarios.map((scenario) => (
            <ScenarioCard
              key={scenario.id}
              {...{ standard, battle, scenario, seats }}
              onStart={() => start(scenario)}
            />
          ))}
        </div>
      </section>
      {children}
      {hosting && <Lobby battle={battle} standard={standard} />}
    </>
  );
}

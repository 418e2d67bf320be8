import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle, Scenario } from '../../battle/index.ts';
import { freshSeed } from '../../rules/index.ts';
import { Table, type Seating, type Seats } from '../../table/index.ts';
import { useText } from '../kit/language.tsx';
import { lazy } from '../kit/lazy.tsx';
import { useTyped } from '../kit/use-typed.ts';
import type { BattleStore } from '../storage/battles/battle-store.ts';
import { BattleChoice } from './BattleChoice.tsx';
import { GameNameField } from './GameNameField.tsx';
import { rememberScenario, rememberSeats, usualScenario, usualSeats } from './last-choices.ts';
import { QuickStart } from './QuickStart.tsx';
import { ScenarioCard } from './ScenarioCard.tsx';
import { useChosenBattle } from './use-chosen-battle.ts';

const Lobby = lazy(async () => (await import('../online/lobby/Lobby.tsx')).Lobby);

interface Props {
  readonly standard: Battle;
  readonly battleStore: BattleStore;
  readonly hosting: boolean;
  readonly onStart: (seating: () => Seating) => void;
  /** Shown above the lobby, which loads late and would otherwise push it down. */
  readonly children: ComponentChildren;
}

/** The choice of a battle, and the games that can be started with it, here or online. */
export function NewGame({ standard, battleStore, hosting, onStart, children }: Props): JSX.Element {
  const { t } = useText();
  const choice = useChosenBattle(standard, battleStore);
  const { battle } = choice;
  const [seats, setSeats] = useState(usualSeats);
  const [typed, setName] = useTyped('game name');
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
        armies={battle?.armies}
        scenario={battle && usualScenario(battle)}
        seats={seats}
        hosting={hosting}
        onSeats={seat}
        onStart={start}
      />
      <section>
        <h2>{t('app.home.scenarios')}</h2>
        <div class="game-options">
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

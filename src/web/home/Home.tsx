import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import { freshSeed } from '../../rules/index.ts';
import { Table, TWO_PEOPLE, type Seating } from '../../table/index.ts';
import { wordingIn } from '../../text/index.ts';
import { addressOf, TUTORIAL_ADDRESS } from '../address.ts';
import { promptChanged } from '../double-click.ts';
import { BattleChoice } from '../editor/BattleChoice.tsx';
import type { Shelf } from '../editor/storage/shelf.ts';
import { useChoice } from '../editor/use-choice.ts';
import { FileButton } from '../FileButton.tsx';
import { LanguageSwitch, useText } from '../language.tsx';
import { useHosting } from '../online/use-hosting.ts';
import { later } from '../parts/later.tsx';
import { useRulebook } from '../rulebook/index.tsx';
import { exportSave, importSave } from '../storage/files.ts';
import type { Library, Listing } from '../storage/library.ts';
import '../style/home.css';
import { SavedGames } from './SavedGames.tsx';
import { SeatChoice } from './SeatChoice.tsx';
import { describeTrouble, type Trouble } from './trouble.ts';

const Lobby = later(async () => (await import('../online/Lobby.tsx')).Lobby);

interface Props {
  readonly standard: Battle;
  readonly library: Library;
  readonly shelf: Shelf;
  readonly arrivedWith: Trouble | null;
}

export function Home({ standard, library, shelf, arrivedWith }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const consult = useRulebook();
  const choice = useChoice(standard, shelf);
  const { battle } = choice;
  const hosting = useHosting();
  const [saved, setSaved] = useState<{ games: Listing[]; blocked: boolean } | null>(null);
  const [trouble, setTrouble] = useState(arrivedWith);
  const [seats, setSeats] = useState(TWO_PEOPLE);
  const refresh = (): void => void library.list().then(setSaved);
  useEffect(() => {
    setTrouble(arrivedWith);
    refresh();
  }, [arrivedWith]);

  const attempt = (work: () => Promise<void>, file?: string): void => {
    setTrouble(null);
    work().catch((error: unknown) => setTrouble({ error, file }));
  };
  const sitDown = async (game: Seating): Promise<void> => {
    promptChanged();
    location.hash = addressOf((await library.add(game.table, game.seats)).id);
  };
  const onFiles = ([file]: File[]): void =>
    attempt(async () => sitDown(await importSave(file, standard)), file.name);
  const onExport = (id: string): void =>
    attempt(async () => {
      const game = await library.open(id);
      if (game) exportSave(game);
      else setTrouble({ missing: true });
    });

  return (
    <main class="home">
      <LanguageSwitch />
      <header>
        <h1>{standard.data.name}</h1>
        <p class="subtitle">{t('app.home.subtitle')}</p>
        <p>{t('app.home.unofficial')}</p>
        <p class="credits">{t('app.home.credits')}</p>
      </header>
      <nav class="learning">
        <a class="button primary" href={TUTORIAL_ADDRESS}>
          {t('app.home.tutorial')}
        </a>
        <button data-open="rules" onClick={() => consult()}>
          {t('app.rules')}
        </button>
      </nav>
      <section>
        <h2>{t('app.home.newGame')}</h2>
        <BattleChoice choice={choice} />
        <SeatChoice seats={seats} onChange={setSeats} />
        <div class="scenarios">
          {battle?.scenarios.map((scenario) => (
            <button
              key={scenario.id}
              data-scenario={scenario.id}
              onClick={() =>
                attempt(() => sitDown({ table: Table.start(battle, scenario, freshSeed()), seats }))
              }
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
      <section>
        <div class="heading">
          <h2>{t('app.home.savedGames')}</h2>
          <FileButton name="save" label={t('app.home.import')} takes="file" onFiles={onFiles} />
        </div>
        {trouble && (
          <p class="alert" role="alert">
            {describeTrouble(text, trouble)}
          </p>
        )}
        {saved?.blocked && <p class="alert">{t('app.storage.failed')}</p>}
        {saved && (
          <SavedGames
            games={saved.games}
            onExport={onExport}
            onDelete={(id) => attempt(() => library.remove(id).finally(refresh))}
          />
        )}
      </section>
    </main>
  );
}

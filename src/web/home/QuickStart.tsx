import type { JSX } from 'preact';
import { type NamedArmies, type Scenario } from '../../battle/index.ts';
import { peopleAt, TWO_PEOPLE, type Seats } from '../../table/index.ts';
import { wordingIn } from '../../text/index.ts';
import { Armies } from '../kit/Armies.tsx';
import { useText } from '../kit/language.tsx';
import { SeatChoice } from '../kit/SeatChoice.tsx';
import { usualSeats } from './habits.ts';
import { describeLength } from './length.ts';

/** By the number of people at the screen. */
const COMPANIES = ['watching', 'computer', 'two'] as const;
type Company = (typeof COMPANIES)[number];

function seatsFor(company: Company): Seats {
  const usual = usualSeats();
  const level = usual.french === 'person' ? usual.allied : usual.french;
  return { computer: usual, two: TWO_PEOPLE, watching: { french: level, allied: level } }[company];
}

interface Props {
  readonly armies: NamedArmies | undefined;
  /** Null while the chosen battle cannot be played. */
  readonly scenario: Scenario | null;
  readonly seats: Seats;
  readonly hosting: boolean;
  readonly onSeats: (seats: Seats) => void;
  readonly onStart: (scenario: Scenario) => void;
}

/** One click to a game, and who is to play it. */
export function QuickStart({ armies, scenario, seats, hosting, onSeats, onStart }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const company = COMPANIES[peopleAt(seats).length];
  const showLobby = (): void => {
    const lobby = document.querySelector('.lobby');
    lobby?.scrollIntoView();
    lobby?.querySelector('input')?.focus({ preventScroll: true });
  };
  return (
    <section class="quick-start" aria-label={t('app.home.newGame')}>
      <button
        class="primary"
        data-control="quick-start"
        disabled={!scenario}
        onClick={() => onStart(scenario!)}
      >
        <strong>{t(`app.home.start.${company}`)}</strong>
        <span>
          {scenario && `${wordingIn(text, scenario.data.name)} · ${describeLength(text, scenario, seats)}`}
        </span>
      </button>
      <div class="sides">
        <Armies armies={armies}>
          <SeatChoice seats={seats} onChange={onSeats} />
        </Armies>
        <button
          data-control="swap"
          aria-label={t('app.home.swap')}
          title={t('app.home.swap')}
          onClick={() => onSeats({ french: seats.allied, allied: seats.french })}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M5 14V2M2 5l3-3 3 3M11 2v12M8 11l3 3 3-3" />
          </svg>
        </button>
      </div>
      <div class="companies">
        {(['computer', 'two', 'watching'] as const).map((each) => (
          <button
            key={each}
            data-company={each}
            aria-pressed={each === company}
            onClick={() => onSeats(seatsFor(each))}
          >
            {t(`app.home.company.${each}`)}
          </button>
        ))}
        {hosting && (
          <button data-company="online" onClick={showLobby}>
            {t('app.home.company.online')}
          </button>
        )}
      </div>
    </section>
  );
}

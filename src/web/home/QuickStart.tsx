import type { JSX } from 'preact';
import { type NamedArmies, type Scenario } from '../../battle/index.ts';
import { peopleAt, TWO_PEOPLE, type Seats } from '../../table/index.ts';
import { wordingIn } from '../../text/index.ts';
import { ArmiesProvider } from '../kit/ArmiesProvider.tsx';
import { useText } from '../kit/language.tsx';
import { SeatChoice } from '../kit/SeatChoice.tsx';
import { usualSeats } from './last-choices.ts';
import { describeLength } from './length.ts';

/** Indexed by the number of people who play. */
const PLAY_MODES = ['watching', 'computer', 'two'] as const;
type PlayMode = (typeof PLAY_MODES)[number];

function seatsFor(mode: PlayMode): Seats {
  const usual = usualSeats();
  const level = usual.french === 'person' ? usual.allied : usual.french;
  return { computer: usual, two: TWO_PEOPLE, watching: { french: level, allied: level } }[mode];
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

/** The button that starts a game in one click, and the choice of who plays each side. */
export function QuickStart({ armies, scenario, seats, hosting, onSeats, onStart }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const mode = PLAY_MODES[peopleAt(seats).length];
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
        <strong>{t(`app.home.start.${mode}`)}</strong>
        <span>
          {scenario && `${wordingIn(text, scenario.data.name)} · ${describeLength(text, scenario, seats)}`}
        </span>
      </button>
      <div class="sides">
        <ArmiesProvider armies={armies}>
          <SeatChoice seats={seats} onChange={onSeats} />
        </ArmiesProvider>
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
      <div class="play-modes">
        {(['computer', 'two', 'watching'] as const).map((each) => (
          <button
            key={each}
            data-company={each}
            aria-pressed={each === mode}
            onClick={() => onSeats(seatsFor(each))}
          >
            {t(`app.home.mode.${each}`)}
          </button>
        ))}
        {hosting && (
          <button data-company="online" onClick={showLobby}>
            {t('app.home.mode.online')}
          </button>
        )}
      </div>
    </section>
  );
}

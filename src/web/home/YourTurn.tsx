import type { JSX } from 'preact';
import type { Battle } from '../../battle/index.ts';
import { wordingIn } from '../../text/index.ts';
import { armyColours } from '../kit/ArmiesProvider.tsx';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import { describeNews } from '../online/alerts/news.ts';
import { describePlaying, describeSeat } from '../online/lobby/describe-seat.ts';
import {
  newsOfGames,
  opponentIn,
  waitsForPlayer,
  type MyGame,
  type MyGamesList,
} from '../online/lobby/use-my-games.ts';
import { addressOfSeat, heldSeats, type HeldSeat } from '../storage/seats/held-seats.ts';
import { armiesOfSeat } from '../storage/seats/seat-armies.ts';

interface CardProps {
  readonly seat: HeldSeat;
  readonly headline: string;
  readonly against?: string | null;
  readonly facts: string;
}

function Card({ seat, headline, against, facts }: CardProps): JSX.Element {
  const { t } = useText();
  return (
    <li data-side={seat.side} data-armies style={armyColours(armiesOfSeat(seat))}>
      <a href={addressOfSeat(seat)} onClick={promptChanged}>
        <span>
          <strong>{headline}</strong> {against && <bdi>{t('app.online.against', { name: against })}</bdi>}
        </span>
        <small>{facts}</small>
      </a>
    </li>
  );
}

function Waiting({ seat, listing, standard }: MyGame & { standard: Battle }): JSX.Element {
  const text = useText();
  const { t } = text;
  const news = newsOfGames({ seat, listing }).map((each) => describeNews(text, each));
  if ('fault' in listing) return <Card seat={seat} headline={news[0]} facts={describeSeat(text, seat)} />;
  const { battle, scenario, turn, hour, asked, state } = listing;
  const known =
    battle === standard.data.name ? standard.scenarios.find(({ id }) => id === scenario) : undefined;
  const [headline, ...more] = [
    ...news,
    ...(asked !== null && state === 'underWay' ? [t('app.online.yourTurn')] : []),
  ];
  const facts = [
    ...more,
    t('app.turn', { turn, hour: t('terms.hour', { hour }) }),
    wordingIn(text, known?.data.name ?? scenario),
  ];
  const against = news.length > 0 ? null : opponentIn(listing);
  return <Card {...{ seat, headline, against }} facts={facts.join(' · ')} />;
}

/**
 * The online games that wait for the player or, if the server is silent, all that this browser holds. Its height is
 * fixed, so that the server's answer never shifts the page.
 */
export function YourTurn({ online, standard }: { online: MyGamesList; standard: Battle }): JSX.Element {
  const text = useText();
  const { t } = text;
  const isSilent = online.error !== null;
  const cards = isSilent
    ? heldSeats().map((seat) => (
        <Card
          key={seat.token}
          seat={seat}
          headline={describeSeat(text, seat)}
          facts={describePlaying(text, seat)}
        />
      ))
    : online.games
        .filter(waitsForPlayer)
        .map((game) => <Waiting key={game.seat.token} {...game} standard={standard} />);
  const heading =
    cards.length > 0 ? t('app.home.online.waiting', { count: cards.length }) : t('app.online.myGames');
  return (
    <section class="your-turn" data-silent={isSilent}>
      <h2 aria-live="polite">{isSilent ? t('app.home.online.unreachable') : heading}</h2>
      {cards.length > 0 ? (
        <ul>{cards}</ul>
      ) : (
        <p>
          {t(online.answered ? 'app.home.online.none' : 'app.home.online.asking')}{' '}
          {online.games.length > 0 && (
            <button class="link" onClick={() => document.querySelector('.online-games')?.scrollIntoView()}>
              {t('app.home.online.all')}
            </button>
          )}
        </p>
      )}
    </section>
  );
}

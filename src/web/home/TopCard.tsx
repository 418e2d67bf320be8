// The card at the top of the home screen: the latest game or, on a first visit, the tutorial.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import type { Game } from '../../rules/index.ts';
import { CounterFace } from '../board/index.ts';
import { gameAddressOf, reviewAddressOf, TUTORIAL_ADDRESS } from '../kit/address.ts';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import type { GameStore, Listing } from '../storage/games/game-store.ts';
import type { Summary } from '../storage/games/summary.ts';
import { bookmark } from '../tutorial/bookmark.ts';
import { describeGame } from './describe-game.ts';
import { Sketch } from './sketch/Sketch.tsx';

interface Latest {
  readonly id: string;
  readonly summary: Summary;
}

/** The latest unfinished game or, if all are over, the latest. */
export function latestOf(games: readonly Listing[]): Latest | undefined {
  const whole = games.filter((game): game is Latest => game.summary !== null);
  return whole.find(({ summary }) => !summary.finished) ?? whole.at(0);
}

interface CardProps {
  readonly kind: 'continue' | 'review' | 'tutorial';
  readonly href: string;
  readonly picture: ComponentChildren;
  readonly children: ComponentChildren;
}

function Card({ kind, href, picture, children }: CardProps): JSX.Element {
  return (
    <a class="top-card" data-lead={kind} href={href} onClick={promptChanged}>
      <span class="picture" aria-hidden="true">
        {picture}
      </span>
      <span class="words">{children}</span>
    </a>
  );
}

interface Props {
  readonly standard: Battle;
  readonly gameStore: GameStore;
  readonly games: readonly Listing[];
  readonly latest: Latest;
}

/** Continues a game, or opens its review. The sketch loads later, into a space kept for it. */
export function LatestGame({ standard, gameStore, games, latest: { id, summary } }: Props): JSX.Element {
  const text = useText();
  const [drawn, setDrawn] = useState<{ id: string; game: Game } | null>(null);
  useEffect(() => {
    // A damaged game gets no sketch. The error is shown when the game is opened.
    void gameStore.peek(id).then(
      (game) => setDrawn(game && { id, game }),
      () => undefined,
    );
  }, [id, summary.revision]);
  const { title, progress, source, facts } = describeGame(text, standard, summary, games);
  const kind = summary.finished ? 'review' : 'continue';
  return (
    <Card
      kind={kind}
      href={(summary.finished ? reviewAddressOf : gameAddressOf)(id)}
      picture={drawn?.id === id && <Sketch {...drawn.game} />}
    >
      <strong>{text.t(`app.home.topCard.${kind}`)}</strong>
      <bdi>{title}</bdi>
      <span>{progress}</span>
      <small>{source ?? facts}</small>
    </Card>
  );
}

export function FirstLesson({ standard }: Pick<Props, 'standard'>): JSX.Element {
  const { t } = useText();
  const { units } = standard;
  const rivals = [0, units.findIndex(({ side }) => side !== units[0].side)];
  return (
    <Card
      kind="tutorial"
      href={TUTORIAL_ADDRESS}
      picture={rivals.map((unit) => (
        <CounterFace
          key={unit}
          battle={standard}
          unit={unit}
          state="goodOrder"
          ratings={units[unit].goodOrder}
        />
      ))}
    >
      <strong>{t(bookmark() === null ? 'app.home.tutorial' : 'app.home.resumeTutorial')}</strong>
      <span>{t('app.home.topCard.tutorial')}</span>
    </Card>
  );
}

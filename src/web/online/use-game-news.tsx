import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SIDE_NAMES } from '../../battle/index.ts';
import { isOver } from '../../rules/index.ts';
import { describeTime } from '../kit/dates.ts';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import { useUnattended } from '../kit/use-unattended.ts';
import { heldSeat, noteOnSeat, type HeldSeat } from '../storage/seats/held-seats.ts';
import { describeNews, relinkKindOf, unreadRelinks, type GameNews } from './alerts/news.ts';
import type { RemoteGame } from './connection/remote-game.ts';
import { opponentIn } from './lobby/use-my-games.ts';

type Seen = Pick<HeldSeat, 'sawEnd' | 'sawOffer' | 'sawRelink'>;

interface NewsOfGame {
  readonly news: readonly GameNews[];
  readonly notices: ComponentChildren;
}

/**
 * The news of the game on screen. A resignation or a relink has a notice to close; other news is seen once the player
 * is there.
 */
export function useGameNews(game: RemoteGame): NewsOfGame {
  const text = useText();
  const { t } = text;
  const { seat } = game;
  const { names, rematch, relinks } = game.company!;
  const { view } = game.received!;
  const isAway = useUnattended();
  const [seen, setSeen] = useState<Seen>(() => {
    const { sawEnd, sawOffer, sawRelink } = (seat && heldSeat(seat)) ?? {};
    return { sawEnd, sawOffer, sawRelink };
  });
  const see = (more: Seen): void => {
    if (seat) noteOnSeat(seat, more);
    setSeen((earlier) => ({ ...earlier, ...more }));
  };

  const over = isOver(view);
  const { resigned } = view.position;
  const hasWon = resigned !== null && SIDE_NAMES[resigned] !== seat?.side;
  const isOffered = rematch.length === 1 && rematch[0] !== seat?.side;
  useEffect(() => {
    // The flags are cleared when a restore undoes the end or the offer is withdrawn, since either may come again.
    const sawEnd = over && (seen.sawEnd === true || (!hasWon && (resigned !== null || !isAway)));
    const sawOffer = isOffered && (seen.sawOffer === true || !isAway);
    if (sawEnd !== !!seen.sawEnd || sawOffer !== !!seen.sawOffer) see({ sawEnd, sawOffer });
  }, [over, isOffered, isAway]);
  // Leaving a resigned game after seeing it counts as closing its notice.
  const hasLooked = useRef(false);
  hasLooked.current = over && (hasLooked.current || !isAway);
  useLayoutEffect(() => () => void (seat && hasLooked.current && noteOnSeat(seat, { sawEnd: true })), []);
  if (!seat) return { news: [], notices: null };

  const opponent = opponentIn({ names, side: seat.side });
  const newsOf = (kind: GameNews['kind']): GameNews => ({ kind, seat, opponent });
  const unread = unreadRelinks(relinks, seen);
  const isResigned = hasWon && !seen.sawEnd;
  const kinds = [
    isResigned && 'resigned',
    over && resigned === null && isAway && !seen.sawEnd && 'ended',
    isOffered && isAway && !seen.sawOffer && 'rematch',
    ...unread.map((relink) => relinkKindOf(relink, seat)),
  ] as const;
  const close = (more: Seen): ComponentChildren => (
    <button
      onClick={() => {
        promptChanged();
        see(more);
      }}
    >
      {t('app.close')}
    </button>
  );
  // Of a seat relinked twice, the last time is told.
  const latest = SIDE_NAMES.flatMap((side) => unread.findLast((relink) => relink.side === side) ?? []);
  return {
    news: kinds.flatMap((kind) => (kind ? newsOf(kind) : [])),
    notices: (
      <>
        {isResigned && (
          <p class="alert notice" role="alert" data-notice="resigned">
            <strong>{describeNews(text, newsOf('resigned'))}</strong>
            {close({ sawEnd: true })}
          </p>
        )}
        {unread.length > 0 && (
          <p class="alert notice" role="alert" data-notice="relinked">
            <span tabIndex={0}>
              {latest
                .map(({ side, at }) =>
                  t(side === seat.side ? 'app.online.relink.own' : 'app.online.relink.other', {
                    name: opponent ?? '',
                    date: describeTime(text, at),
                  }),
                )
                .join(' ')}
            </span>
            {close({ sawRelink: Math.max(...unread.map(({ at }) => at)) })}
          </p>
        )}
      </>
    ),
  };
}

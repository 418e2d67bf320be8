import { useMemo } from 'preact/hooks';
import type { Hex } from '../../../battle/index.ts';
import { decisionOf } from '../../../rules/index.ts';
import type { Focus, Subject } from '../../board/index.ts';
import type { Session } from '../session/use-session.ts';
import { askedAbout, recalled, watched } from './subjects.ts';
import { useSeeking, type SeekableFocus } from './use-seeking.ts';

/** What the table's map shows. `pointedOut` is what a coach speaks of, which comes before the question. */
export function useFocus(
  session: Session,
  sharesScreen: boolean,
  pointedOut: readonly Hex[] = [],
): SeekableFocus {
  const { shown, side, deciding, events, news, following, waiting, playback } = session;
  const { position, play } = shown;
  const kind = decisionOf(shown)?.kind;
  const own = useMemo((): Focus => {
    const subject: Subject =
      pointedOut.length > 0
        ? { needs: [pointedOut], pointers: pointedOut.map((hex) => [hex]) }
        : deciding
          ? askedAbout(deciding.context, deciding.offer)
          : playback
            ? recalled(shown, news)
            : watched(shown, following ? news : []);
    const step = [position.turn, play.played.length, play.attack?.target, kind, side, !deciding].join();
    // Whoever has asked for a playback wants to see it, wherever he has panned.
    const isWatched = waiting !== null && !playback;
    const isSecret = sharesScreen && kind === 'orders' && deciding !== null;
    // The same hexes can be asked about twice in a row. But orders stay one question while the enemy seals his.
    const key = [step, deciding && kind !== 'orders' && events.length, ...subject.needs].join(' ');
    return { ...subject, key, step, isAsked: deciding !== null, isWatched, isSecret };
  }, [shown, deciding, following, waiting !== null, pointedOut.join()]);
  return useSeeking(own);
}

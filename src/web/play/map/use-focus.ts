import { useMemo } from 'preact/hooks';
import type { Hex } from '../../../battle/index.ts';
import { decisionOf } from '../../../rules/index.ts';
import type { Focus, Subject } from '../../board/index.ts';
import type { Session } from '../session/session.ts';
import { subjectOfOffer, subjectOfPlayback, subjectOfLatestEvent } from './camera-subjects.ts';
import { useSeeking, type SeekableFocus } from './use-seeking.ts';

/** The camera's focus during play. `pointedOut` holds the tutorial's hexes, which come before the decision's. */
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
          ? subjectOfOffer(deciding.context, deciding.offer)
          : playback
            ? subjectOfPlayback(shown, news)
            : subjectOfLatestEvent(shown, following ? news : []);
    const step = [position.turn, play.played.length, play.attack?.target, kind, side, !deciding].join();
    // Whoever has asked for a playback wants to see it, wherever he has panned.
    const isWatched = waiting !== null && !playback;
    const isSecret = sharesScreen && kind === 'orders' && deciding !== null;
    // A new key makes the camera look again. The event count tells two decisions on the same hexes apart, except in
    // phase A, where the enemy's sealing adds an event but asks nothing new.
    const key = [step, deciding && kind !== 'orders' && events.length, ...subject.needs].join(' ');
    return { ...subject, key, step, isAsked: deciding !== null, isWatched, isSecret };
  }, [shown, deciding, following, waiting !== null, pointedOut.join()]);
  return useSeeking(own);
}

import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Hex } from '../../battle/index.ts';
import { promptChanged } from '../kit/double-click.ts';
import { select } from '../play/decisions/offer.ts';
import type { Session } from '../play/session/session.ts';
import { useLocalSession } from '../play/session/use-local-session.ts';
import type { SavedGame } from '../storage/games/saved-game.ts';
import { isMove, withFacing } from './facing.ts';
import type { LessonTask } from './lesson.ts';
import { nextClickOf } from './next-click.ts';
import { ScriptedEnemy } from './scripted-enemy.ts';
import type { Walkthrough } from './walkthrough.ts';

export interface GuidedSession {
  /** A session that rejects any gesture that the lesson does not ask for. */
  readonly session: Session;
  readonly hexes: readonly Hex[];
  /** How many gestures in a row have been rejected. */
  readonly wrongTries: number;
  readonly next: () => void;
}

/** Marks a control of the game screen, which knows nothing of lessons. */
function usePointedControl(selector: string | null): void {
  useLayoutEffect(() => {
    const element = selector === null ? null : document.querySelector(selector);
    element?.setAttribute('data-pointed', '');
    return () => element?.removeAttribute('data-pointed');
  });
  // On a phone the button may be scrolled off screen. The camera takes care of arrows on the map.
  useLayoutEffect(() => {
    document.querySelector('button[data-pointed]')?.scrollIntoView({ block: 'nearest' });
  }, [selector]);
}

/** Turning on the spot is no move that a task asks for, so its arrows would only mislead. */
function withoutTurning(deciding: Session['deciding'], task: LessonTask | undefined): Session['deciding'] {
  if (!deciding || !isMove(task) || deciding.context.selection.made) return deciding;
  return { ...deciding, offer: { ...deciding.offer, compass: undefined } };
}

export function useLesson(game: SavedGame, walkthrough: Walkthrough): GuidedSession {
  const unguided = useLocalSession(game, (computer) => new ScriptedEnemy(walkthrough, computer));
  const { step, task, stepIndex } = walkthrough;
  const [tries, setTries] = useState({ stepIndex, wrongTries: 0 });
  const wrongTries = tries.stepIndex === stepIndex ? tries.wrongTries : 0;
  const reject = (): void => {
    // Drops the selection: with the wrong unit selected, a click on the right one would be another wrong move.
    const selection = unguided.deciding?.context.selection;
    if (selection && !selection.made) unguided.respond(select({ orders: selection.orders }));
    setTries({ stepIndex, wrongTries: wrongTries + 1 });
  };
  const press = (gesture: 'undo' | 'end', make: () => void) => () =>
    task?.gesture === gesture ? walkthrough.watch(gesture, make) : reject();
  const guided: Session = {
    ...unguided,
    deciding: useMemo(() => withoutTurning(unguided.deciding, task), [unguided.deciding, task]),
    respond: (given) => {
      const response =
        given && unguided.deciding ? withFacing(given, task, unguided.deciding.context) : given;
      if (response && !walkthrough.allows(response)) return reject();
      if (wrongTries > 0) setTries({ stepIndex, wrongTries: 0 });
      walkthrough.watch(response?.kind === 'redo' ? 'redo' : 'act', () => unguided.respond(response));
    },
    undo: press('undo', unguided.undo),
    endActivation: press('end', unguided.endActivation),
  };

  const nextClick =
    task && unguided.deciding && nextClickOf(task, unguided.deciding.context, unguided.deciding.offer);
  usePointedControl(nextClick && 'control' in nextClick ? nextClick.control : null);

  return {
    session: step ? guided : unguided,
    hexes: nextClick && 'hex' in nextClick ? [nextClick.hex] : (step?.hexes ?? []),
    wrongTries,
    next: () => {
      promptChanged();
      walkthrough.next();
      setTries({ stepIndex: walkthrough.stepIndex, wrongTries: 0 });
    },
  };
}

import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Hex } from '../../battle/index.ts';
import { promptChanged } from '../kit/double-click.ts';
import { select } from '../play/decisions/offer.ts';
import { useSession, type Session } from '../play/session/use-session.ts';
import type { SavedGame } from '../storage/games/saved-game.ts';
import { isMove, withFacing } from './facing.ts';
import type { LessonTask } from './lesson.ts';
import { nextClickOf } from './next-click.ts';
import { ScriptedEnemy } from './scripted-enemy.ts';
import type { Walkthrough } from './walkthrough.ts';

export interface GuidedSession {
  /** It turns back whatever is off the lesson. */
  readonly session: Session;
  readonly hexes: readonly Hex[];
  /** How many gestures in a row have been turned back. */
  readonly slips: number;
  readonly next: () => void;
}

/** Marks a control of the game screen, which knows nothing of lessons. */
function usePointedControl(selector: string | null): void {
  useLayoutEffect(() => {
    const element = selector === null ? null : document.querySelector(selector);
    element?.setAttribute('data-pointed', '');
    return () => element?.removeAttribute('data-pointed');
  });
  // On a phone the list of groups runs out of sight. The map's arrows are left to its camera.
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
  const free = useSession(game, (computer) => new ScriptedEnemy(walkthrough, computer));
  const { step, task, place } = walkthrough;
  const [slipped, setSlipped] = useState({ place, slips: 0 });
  const slips = slipped.place === place ? slipped.slips : 0;
  const turnBack = (): void => {
    // With the wrong unit in hand, a click on the right one could be another move off the lesson.
    const selection = free.deciding?.context.selection;
    if (selection && !selection.made) free.respond(select({ orders: selection.orders }));
    setSlipped({ place, slips: slips + 1 });
  };
  const press = (gesture: 'undo' | 'end', make: () => void) => () =>
    task?.gesture === gesture ? walkthrough.watch(gesture, make) : turnBack();
  const guided: Session = {
    ...free,
    deciding: useMemo(() => withoutTurning(free.deciding, task), [free.deciding, task]),
    respond: (given) => {
      const response = given && free.deciding ? withFacing(given, task, free.deciding.context) : given;
      if (response && !walkthrough.allows(response)) return turnBack();
      if (slips > 0) setSlipped({ place, slips: 0 });
      walkthrough.watch(response?.kind === 'redo' ? 'redo' : 'act', () => free.respond(response));
    },
    undo: press('undo', free.undo),
    endActivation: press('end', free.endActivation),
  };

  const pointer = task && free.deciding && nextClickOf(task, free.deciding.context, free.deciding.offer);
  usePointedControl(pointer && 'control' in pointer ? pointer.control : null);

  return {
    session: step ? guided : free,
    hexes: pointer && 'hex' in pointer ? [pointer.hex] : (step?.hexes ?? []),
    slips,
    next: () => {
      promptChanged();
      walkthrough.next();
      setSlipped({ place: walkthrough.place, slips: 0 });
    },
  };
}

import type { ComponentChildren } from 'preact';
import type { Side } from '../../../battle/index.ts';
import type { GameEvent, View } from '../../../rules/index.ts';
import type { Aids } from '../../../table/index.ts';
import type { ArrowScene } from '../../board/index.ts';
import type { Opponent } from '../computer/use-computer.ts';
import type { Deciding } from '../decisions/deciding.ts';
import type { DetailedRefusal, Response } from '../decisions/offer.ts';

/** What the screen shows in place of the prompt and its buttons, while it plays back the past. */
interface Playback {
  /** The attacks among the news. */
  readonly attacks: readonly ArrowScene[];
  readonly promptPanel: ComponentChildren;
  readonly controls: ComponentChildren;
}

/** A game as the screen sees and plays it. `useLocalSession` and `useOnlineSession` each make one. */
export interface Session {
  /** Only while `shown` is a past position. */
  readonly playback?: Playback;
  /** What is public or, with one person against the computer, what that person knows. */
  readonly shown: View;
  /** The history, as far as `shown` knows it. */
  readonly events: readonly GameEvent[];
  /**
   * The latest events: those of the last gesture, or all since the player's own while the computer's moves
   * are skipped.
   */
  readonly news: readonly GameEvent[];
  /** Who decides; null once the game is over. */
  readonly side: Side | null;
  /** Null too while the screen is being handed over, or the computer decides. */
  readonly deciding: Deciding | null;
  readonly refusal: DetailedRefusal | null;
  /** The side that may undo now, if any. */
  readonly undoer: Side | null;
  /** Null online. */
  readonly opponent: Opponent | null;
  /** Says who is waited for, when it is nobody at this screen. */
  readonly waiting: string | null;
  /** The map keeps up with each move of an enemy who plays elsewhere. */
  readonly following: boolean;
  /** The help that this game allows. */
  readonly aids: Aids;
  /**
   * The player has set limits for his deputy, which only the server enforces, so the page's subordinates only
   * propose.
   */
  readonly isUnderLimits?: boolean;
  /** Keeps the subordinates' missions with the game, as JSON. `read` gives undefined until something is written. */
  readonly missions: { read(): unknown; write(value: unknown): void };
  /** Carries out what a click does. Null only clears the refusal. */
  readonly respond: (response: Response | null) => void;
  /** Answers the hand-over card: the deciding side now has the screen. */
  readonly sitDown: () => void;
  readonly undo: () => void;
  readonly endActivation: () => void;
}

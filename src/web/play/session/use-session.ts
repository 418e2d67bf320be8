import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Side } from '../../../battle/index.ts';
import { deciders, decisionOf, type GameEvent, type View } from '../../../rules/index.ts';
import { peopleAt, perform, type Aids } from '../../../table/index.ts';
import type { ArrowScene } from '../../board/index.ts';
import { gameAddressOf } from '../../kit/address.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { keepInHistory } from '../../kit/tab-history.ts';
import type { SavedGame } from '../../storage/games/saved-game.ts';
import type { Thinker } from '../computer/computer.ts';
import { useComputer, type Opponent } from '../computer/use-computer.ts';
import { decidingAt, type Deciding } from '../decisions/deciding.ts';
import { NOTHING, type Objection, type Response, type Selection } from '../decisions/offer.ts';
import { useWarnings } from '../warnings/use-warnings.ts';

/** What the screen holds between one change of the game and the next. */
interface Moment {
  readonly shown: View;
  /** In phase A, the deciding side has taken the screen. */
  readonly seated: boolean;
  readonly selection: Selection;
  readonly refusal: Objection | null;
}

/** What the table shows in place of the prompt and its buttons, while it plays back the past. */
export interface Playback {
  /** The attacks among the news. */
  readonly attacks: readonly ArrowScene[];
  readonly promptPanel: ComponentChildren;
  readonly controls: ComponentChildren;
}

export interface Session {
  /** Only while `shown` is a past position. */
  readonly playback?: Playback;
  /** What is public or, with one person against the computer, what that person knows. */
  readonly shown: View;
  /** The history, as far as `shown` knows it. */
  readonly events: readonly GameEvent[];
  /** The end of it: what the last gesture brought about, and all that the computer has skipped through since. */
  readonly news: readonly GameEvent[];
  /** Who decides; null once the game is over. */
  readonly side: Side | null;
  /** Null too while the screen is being handed over, or the computer decides. */
  readonly deciding: Deciding | null;
  readonly refusal: Objection | null;
  readonly undoer: Side | null;
  /** Null online. */
  readonly opponent: Opponent | null;
  /** Says who is waited for, when it is nobody at this screen. */
  readonly waiting: string | null;
  /** The map keeps up with each move of an enemy who plays elsewhere. */
  readonly following: boolean;
  /** The help that this game allows. */
  readonly aids: Aids;
  /** The page's own subordinates only propose: the server's have the player's limits to keep. */
  readonly isUnderLimits?: boolean;
  /** Keeps the subordinates' missions with the game, as JSON. `read` gives undefined until something is written. */
  readonly missions: { read(): unknown; write(value: unknown): void };
  readonly respond: (response: Response | null) => void;
  readonly sitDown: () => void;
  readonly undo: () => void;
  readonly endActivation: () => void;
}

const ALL_AIDS: Aids = { warnings: true, subordinates: true };

/** Follows the autosave: its status, and the new id that it takes if another tab got there first. */
function useAutosave(game: SavedGame): void {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    let { id } = game;
    game.onChange = () => {
      if (game.id !== id && location.hash === gameAddressOf(id)) keepInHistory({}, gameAddressOf(game.id));
      id = game.id;
      setChanges((changes) => changes + 1);
    };
    return () => (game.onChange = null);
  }, [game]);
}

/** `thinker` plays the computer's seats in place of their levels, for a lesson, which has no warnings. */
export function useSession(game: SavedGame, thinker?: (computer: Thinker) => Thinker): Session {
  const { table } = game;
  const text = useText();
  const people = peopleAt(game.seats);
  const viewer = people.length === 1 ? people[0] : null;
  const fresh = (selection = NOTHING): Moment => ({
    shown: table.view(viewer),
    seated: false,
    selection,
    refusal: null,
  });
  const [moment, setMoment] = useState(() => fresh());
  const { shown, seated, selection, refusal } = moment;
  useAutosave(game);

  const show = (next?: Selection): void => {
    setMoment(fresh(next));
    void game.save();
  };
  const opponent = useComputer(game, shown, show, thinker);

  // By what is shown, since the computer may be ahead of the screen.
  const waiting = deciders(shown);
  const side = waiting.find((each) => !people.includes(each)) ?? waiting.at(0) ?? null;
  const isPerson = side !== null && people.includes(side);
  const undoer = isPerson && people.includes(table.undoer!) ? table.undoer : null;
  const handingOver = people.length === 2 && decisionOf(shown)?.kind === 'orders' && !seated;
  const unwarned = useMemo(
    () =>
      isPerson && !handingOver
        ? decidingAt({ side, view: table.view(side), shown, selection, text }, table.standingOrders[side])
        : null,
    [shown, handingOver, selection, text],
  );
  const { events, news } = useMemo(() => {
    const { entries } = table.record;
    const all = table.events(viewer);
    const skipping = opponent.pace === 'skip' && viewer !== null;
    const gesture = entries.slice(
      entries.findLastIndex((entry) => !entry.follows && (!skipping || entry.side === viewer)),
    );
    const latest = new Set(gesture.flatMap((entry) => entry.events));
    return { events: all, news: all.filter((event) => latest.has(event)) };
  }, [shown]);
  const deciding = useWarnings(unwarned, thinker === undefined, undoer === side ? events : null);

  const missions = useMemo<Session['missions']>(
    () => ({
      read: () => game.missions,
      write: (value) => {
        game.missions = value;
        void game.save();
      },
    }),
    [game],
  );

  const conclude = (refused: Objection | null, next?: Selection): void => {
    if (refused) return setMoment({ ...moment, refusal: refused });
    promptChanged();
    show(next);
  };
  const respond = (response: Response | null): void => {
    if (!response) return setMoment({ ...moment, refusal: null });
    if (response.kind === 'refuse') return conclude(response.refusal);
    if (response.kind === 'select') {
      if (response.selection.warned) promptChanged();
      return setMoment({ ...moment, selection: response.selection, refusal: null });
    }
    conclude(perform(table, side!, response), response.selection);
  };
  const { thinking, pace } = opponent;

  return {
    shown,
    events,
    news,
    side,
    deciding,
    refusal,
    undoer,
    opponent,
    waiting:
      thinking &&
      (pace === 'pause'
        ? text.t('app.computer.paused')
        : text.t('app.computer.thinking', { who: text.t(`app.computer.occupant.${thinking}`) })),
    following: thinking !== null && pace !== 'skip',
    aids: ALL_AIDS,
    missions,
    respond,
    sitDown: () => {
      promptChanged();
      setMoment({ ...moment, seated: true });
    },
    undo: () => {
      if (undoer !== null && table.undo(undoer)) conclude(null);
    },
    endActivation: () => conclude(table.endActivation(side!)),
  };
}

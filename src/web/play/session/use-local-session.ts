import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { deciders, decisionOf, type View } from '../../../rules/index.ts';
import { peopleAt, perform, type Aids } from '../../../table/index.ts';
import { gameAddressOf } from '../../kit/address.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { keepInHistory } from '../../kit/tab-history.ts';
import type { SavedGame } from '../../storage/games/saved-game.ts';
import type { AsyncPlayer } from '../computer/computer.ts';
import { useComputer } from '../computer/use-computer.ts';
import { decidingAt } from '../decisions/deciding.ts';
import { NOTHING, type DetailedRefusal, type Response, type Selection } from '../decisions/offer.ts';
import { useWarnings } from '../warnings/use-warnings.ts';
import type { Session } from './session.ts';

/** What the screen holds between one change of the game and the next. */
interface ScreenState {
  readonly shown: View;
  /** In phase A at a shared screen: the deciding side has answered the hand-over card. */
  readonly hasScreen: boolean;
  readonly selection: Selection;
  readonly refusal: DetailedRefusal | null;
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

/**
 * The session of a game whose table is in this page. `wrapComputer` is for the tutorial, which scripts the
 * enemy and has no warnings.
 */
export function useLocalSession(
  game: SavedGame,
  wrapComputer?: (computer: AsyncPlayer) => AsyncPlayer,
): Session {
  const { table } = game;
  const text = useText();
  const people = peopleAt(game.seats);
  const viewer = people.length === 1 ? people[0] : null;
  const freshState = (selection = NOTHING): ScreenState => ({
    shown: table.view(viewer),
    hasScreen: false,
    selection,
    refusal: null,
  });
  const [state, setState] = useState(() => freshState());
  const { shown, hasScreen, selection, refusal } = state;
  useAutosave(game);

  const show = (next?: Selection): void => {
    setState(freshState(next));
    void game.save();
  };
  const opponent = useComputer(game, shown, show, wrapComputer);

  // Read from `shown`, since the computer may be ahead of the screen.
  const waiting = deciders(shown);
  const side = waiting.find((each) => !people.includes(each)) ?? waiting.at(0) ?? null;
  const isPerson = side !== null && people.includes(side);
  const undoer = isPerson && people.includes(table.undoer!) ? table.undoer : null;
  const handingOver = people.length === 2 && decisionOf(shown)?.kind === 'orders' && !hasScreen;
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
    const skipping = opponent.speed === 'skip' && viewer !== null;
    const gesture = entries.slice(
      entries.findLastIndex((entry) => !entry.follows && (!skipping || entry.side === viewer)),
    );
    const latest = new Set(gesture.flatMap((entry) => entry.events));
    return { events: all, news: all.filter((event) => latest.has(event)) };
  }, [shown]);
  const deciding = useWarnings(unwarned, wrapComputer === undefined, undoer === side ? events : null);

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

  const conclude = (refused: DetailedRefusal | null, next?: Selection): void => {
    if (refused) return setState({ ...state, refusal: refused });
    promptChanged();
    show(next);
  };
  const respond = (response: Response | null): void => {
    if (!response) return setState({ ...state, refusal: null });
    if (response.kind === 'refuse') return conclude(response.refusal);
    if (response.kind === 'select') {
      if (response.selection.warned) promptChanged();
      return setState({ ...state, selection: response.selection, refusal: null });
    }
    conclude(perform(table, side!, response), response.selection);
  };
  const { thinking, speed } = opponent;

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
      (speed === 'pause'
        ? text.t('app.computer.paused')
        : text.t('app.computer.thinking', { who: text.t(`app.computer.occupant.${thinking}`) })),
    following: thinking !== null && speed !== 'skip',
    aids: ALL_AIDS,
    missions,
    respond,
    sitDown: () => {
      promptChanged();
      setState({ ...state, hasScreen: true });
    },
    undo: () => {
      if (undoer !== null && table.undo(undoer)) conclude(null);
    },
    endActivation: () => conclude(table.endActivation(side!)),
  };
}

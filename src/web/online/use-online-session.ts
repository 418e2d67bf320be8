import { useMemo, useState } from 'preact/hooks';
import { SIDE_NAMES, type Side } from '../../battle/index.ts';
import { isEqual } from '../../record/index.ts';
import { deciders } from '../../rules/index.ts';
import type { AbsenceChange, Gesture, NamedAbsence } from '../../table/index.ts';
import { describeSide } from '../../text/index.ts';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import { decidingAt } from '../play/decisions/deciding.ts';
import { NOTHING, type DetailedRefusal, type Response, type Selection } from '../play/decisions/offer.ts';
import type { Session } from '../play/session/session.ts';
import { useWarnings } from '../play/warnings/use-warnings.ts';
import { eventsOf, restoredAt } from './connection/received-game.ts';
import type { RemoteGame } from './connection/remote-game.ts';
import { describeWait } from './lobby/describe-seat.ts';

/** The player's selection and last refusal at one prompt. They survive the enemy's sealing and a dropped connection. */
interface PromptState {
  readonly prompt: number | undefined;
  /** After a restore, the same number may be another prompt. */
  readonly restored: number;
  readonly selection: Selection;
  readonly refusal: DetailedRefusal | null;
}

/** Only the changed missions are sent, so that those set on another device stay. */
function changesTo(before: NamedAbsence['missions'], written: unknown): AbsenceChange['missions'] {
  const after = (written ?? {}) as Partial<typeof before>;
  const changed = Object.keys({ ...before, ...after }).filter((id) => !isEqual(before[id], after[id]));
  return Object.fromEntries(changed.map((id) => [id, after[id] ?? null]));
}

/** Presents a `RemoteGame` as the `Session` that the game's screen plays on. */
export function useOnlineSession(game: RemoteGame): Session {
  const text = useText();
  const { view, opening, entries, seat } = game.received!;
  const restored = restoredAt(game.received!);
  const empty: PromptState = { prompt: seat?.prompt, restored, selection: NOTHING, refusal: null };
  const [lastSet, setPromptState] = useState(empty);
  const current = lastSet.prompt === seat?.prompt && lastSet.restored === restored ? lastSet : empty;
  const { selection } = current;

  const awaited = deciders(view);
  const side = awaited.find((each) => each === view.side) ?? awaited.at(0) ?? null;
  // Until the player is asked, the decision is his deputy's.
  const isLeft = side !== null && side === view.side && seat!.asked === null;
  const isOwn = side !== null && side === view.side && !isLeft;
  const unwarned = useMemo(
    () => (isOwn ? decidingAt({ side, view, shown: view, selection, text }, game.standingOrders) : null),
    [view, selection, text, isOwn],
  );
  const { events, news } = useMemo(
    () => ({
      events: [...opening, ...eventsOf(entries)],
      news: eventsOf(entries.slice(entries.findLastIndex(({ follows }) => !follows))),
    }),
    // Not `entries`, which a reconnection replaces: the same events would be announced again.
    [opening, game.received!.revision, restored],
  );
  const { aids } = game.welcome!;
  const deciding = useWarnings(unwarned, aids.warnings, seat?.mayUndo ? events : null);

  const missions = useMemo<Session['missions']>(
    () => ({
      read: () => game.latestAbsence.missions,
      write: (value) => game.changeAbsence({ missions: changesTo(game.latestAbsence.missions, value) }),
    }),
    [game, JSON.stringify(game.latestAbsence.missions)],
  );

  const play = (gesture: Gesture, next = NOTHING): void => {
    promptChanged();
    game.play(gesture, (outcome) =>
      setPromptState(
        typeof outcome === 'number'
          ? { prompt: outcome, restored, selection: next, refusal: null }
          : { ...current, refusal: outcome },
      ),
    );
  };
  const respond = (response: Response | null): void => {
    if (game.pending) return;
    if (!response || response.kind === 'refuse')
      return setPromptState({ ...current, refusal: response?.refusal ?? null });
    if (response.kind !== 'select') return play(response, response.selection);
    if (response.selection.warned) promptChanged();
    setPromptState({ ...current, selection: response.selection, refusal: null });
  };
  const nameOf = (each: Side): string => game.company!.names[SIDE_NAMES[each]] ?? describeSide(text, each);
  const waitingFor = (): string =>
    awaited.some((each) => game.company!.names[SIDE_NAMES[each]] === null)
      ? describeWait(text, game.company!)
      : text.t('app.online.waiting', {
          names: new Intl.ListFormat(text.language).format(awaited.map(nameOf)),
        });

  return {
    shown: view,
    events,
    news,
    side,
    deciding,
    refusal: current.refusal,
    undoer: seat?.mayUndo ? view.side : null,
    opponent: null,
    waiting: side === null || isOwn ? null : isLeft ? text.t('app.away.acting') : waitingFor(),
    following: !isOwn,
    aids,
    isUnderLimits:
      game.question !== null || (!game.isAttending && Object.keys(game.latestAbsence.formations).length > 0),
    missions,
    respond,
    sitDown: () => undefined,
    undo: () => void (seat?.mayUndo && play({ kind: 'undo' })),
    endActivation: () => play({ kind: 'endActivation' }),
  };
}

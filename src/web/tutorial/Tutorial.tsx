import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { keepInHistory, keptInHistory } from '../kit/tab-history.ts';
import { LocalTable } from '../play/LocalTable.tsx';
import type { GameStore } from '../storage/games/game-store.ts';
import { SavedGame } from '../storage/games/saved-game.ts';
import { bookmark, setBookmark } from './bookmark.ts';
import { CoachPanel } from './CoachPanel.tsx';
import { againstCadet } from './first-game.ts';
import { readLesson, type Lesson } from './lesson.ts';
import './tutorial.css';
import { useLesson } from './use-lesson.ts';
import { Walkthrough } from './walkthrough.ts';

class UnsavedGame extends SavedGame {
  override save(): Promise<void> {
    return Promise.resolve();
  }
}

/**
 * The chapter to open: the bookmark's, or else the one in the tab's history, which serves at the last step or
 * with storage blocked.
 */
function chapterKept({ chapters }: Lesson): number {
  const kept = bookmark() ?? keptInHistory().chapter;
  return Math.max(
    chapters.findIndex(({ id }) => id === kept),
    0,
  );
}

interface Props {
  readonly gameStore: GameStore;
  readonly lesson: Lesson;
  readonly from: number;
  /** It opens where an earlier visit left it. */
  readonly resumed: boolean;
  readonly onOpen: (chapter: number) => void;
}

/** One run of the lesson from a chapter. Opening another chapter starts a new run. */
function LessonRun({ gameStore, lesson, from, resumed, onOpen }: Props): JSX.Element {
  const [walkthrough] = useState(() => new Walkthrough(lesson, from));
  const [game] = useState(
    () => new UnsavedGame({ table: walkthrough.table, seats: againstCadet(lesson.side) }),
  );
  const { session, hexes, wrongTries, next } = useLesson(game, walkthrough);
  const { id } = lesson.chapters[walkthrough.chapter];
  useLayoutEffect(() => keepInHistory({ chapter: id }), [id]);
  const isUnderWay = walkthrough.chapter > 0 && walkthrough.stepIndex < walkthrough.steps.length - 1;
  useLayoutEffect(() => setBookmark(isUnderWay ? id : null), [id, isUnderWay]);
  const panel = (
    <CoachPanel
      gameStore={gameStore}
      walkthrough={walkthrough}
      wrongTries={wrongTries}
      resumed={resumed && walkthrough.step === lesson.chapters[from].steps[0]}
      onNext={next}
      onOpen={onOpen}
    />
  );
  return <LocalTable game={game} session={session} coach={{ panel, hexes }} />;
}

/** Plays the lesson in `battles/tutorial/` on the real game screen and engine. */
export function Tutorial({ gameStore }: Pick<Props, 'gameStore'>): JSX.Element {
  const lesson = useMemo(readLesson, []);
  const [{ from, visit }, setRun] = useState(() => ({ from: chapterKept(lesson), visit: 0 }));
  const open = (chapter: number): void => setRun({ from: chapter, visit: visit + 1 });
  return (
    <LessonRun
      key={visit}
      gameStore={gameStore}
      lesson={lesson}
      from={from}
      resumed={visit === 0 && from > 0}
      onOpen={open}
    />
  );
}

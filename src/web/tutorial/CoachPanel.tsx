import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import { isOver } from '../../rules/index.ts';
import { wordingIn } from '../../text/index.ts';
import { CounterFace } from '../board/index.ts';
import { gameAddressOf } from '../kit/address.ts';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import { isCharacter, isPress, mayBeStray } from '../kit/typing.ts';
import { useRulebook } from '../rulebook/index.tsx';
import type { GameStore } from '../storage/games/game-store.ts';
import { startFirstGame } from './first-game.ts';
import type { LessonStep } from './lesson.ts';
import type { Walkthrough } from './walkthrough.ts';

interface Props {
  readonly gameStore: GameStore;
  readonly walkthrough: Walkthrough;
  readonly wrongTries: number;
  /** The learner has just come back to a later chapter. */
  readonly resumed: boolean;
  readonly onNext: () => void;
  readonly onOpen: (chapter: number) => void;
}

function Chapters({ walkthrough, onOpen }: Pick<Props, 'walkthrough' | 'onOpen'>): JSX.Element {
  const text = useText();
  const { t } = text;
  const { chapter, stepIndex, steps, lesson } = walkthrough;
  const count = lesson.chapters.length;
  return (
    <header>
      <select
        aria-label={t('app.tutorial.chapter')}
        value={chapter}
        // A typed digit would open that chapter, and drop the game under way.
        onKeyDown={(event) =>
          (isCharacter(event) || isPress(event)) && mayBeStray() && event.preventDefault()
        }
        onChange={(event) => onOpen(event.currentTarget.selectedIndex)}
      >
        {lesson.chapters.map(({ id, title }, index) => (
          <option key={id} value={index}>
            {`${index + 1}/${count} · ${wordingIn(text, title)}`}
          </option>
        ))}
      </select>
      <button
        data-coach="restart"
        aria-label={t('app.tutorial.restart')}
        title={t('app.tutorial.restart')}
        onClick={() => onOpen(0)}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M2.6 6A5.7 5.7 0 1 1 2.6 10M2.2 2v4.2h4.2" />
        </svg>
      </button>
      <a class="button" data-coach="leave" href={gameAddressOf(null)}>
        {t('app.tutorial.leave')}
      </a>
      <progress aria-label={t('app.tutorial.progress')} value={stepIndex} max={steps.length} />
    </header>
  );
}

function CounterFaces({
  battle,
  unit,
  states,
}: { battle: Battle } & NonNullable<LessonStep['faces']>): JSX.Element {
  const { t } = useText();
  const { goodOrder, disordered } = battle.units[unit];
  return (
    <div class="faces">
      {states.map((state) => (
        <figure key={state}>
          <CounterFace
            battle={battle}
            unit={unit}
            state={state}
            ratings={state === 'goodOrder' ? goodOrder : disordered}
          />
          {states.length > 1 && <figcaption>{t(`terms.step.${state}`)}</figcaption>}
        </figure>
      ))}
    </div>
  );
}

function Words({
  walkthrough,
  wrongTries,
  step,
}: Pick<Props, 'walkthrough' | 'wrongTries'> & { step: LessonStep }): JSX.Element {
  const text = useText();
  const { t } = text;
  const consult = useRulebook();
  const { say, ask, rule, faces } = step;
  const waiting = walkthrough.enemyAction !== undefined;
  const asked = waiting ? t('app.tutorial.enemyPlays') : ask && wordingIn(text, ask);
  return (
    <>
      {faces && <CounterFaces battle={walkthrough.lesson.battle} {...faces} />}
      <p class="say">
        {wordingIn(text, say)
          .split('*')
          .map((part, index) => (index % 2 ? <strong>{part}</strong> : part))}{' '}
        {rule && (
          <button data-coach="rule" onClick={() => consult(rule)}>
            {t('app.tutorial.rule', { rule })}
          </button>
        )}
      </p>
      {wrongTries > 0 ? (
        // A new element at each wrong try, so that it is shown and read out afresh.
        <p key={wrongTries} class="ask off-lesson">
          {t('app.tutorial.offLesson')} {asked ?? t('app.tutorial.readFirst')}
        </p>
      ) : (
        ask && <p class="ask">{asked}</p>
      )}
    </>
  );
}

export function CoachPanel({
  gameStore,
  walkthrough,
  wrongTries,
  resumed,
  onNext,
  onOpen,
}: Props): JSX.Element {
  const { t } = useText();
  const { step, stepIndex, steps, lesson, table } = walkthrough;
  const panel = useRef<HTMLElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  // The button just pressed is often gone, and the keyboard would have to find its way to Next.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) next.current?.focus({ preventScroll: true });
  }, [stepIndex]);
  // On a phone the words may not all fit, and what is asked comes before them.
  useEffect(() => {
    for (const part of panel.current!.parentElement!.querySelectorAll('.words, footer, [data-pointed]'))
      part.scrollIntoView({ block: 'nearest' });
  }, [stepIndex, wrongTries]);
  const isLast = stepIndex === steps.length - 1;
  const waiting = walkthrough.enemyAction !== undefined;

  return (
    <section
      class="coach"
      ref={panel}
      aria-label={t('app.tutorial.title')}
      data-step={step?.id}
      data-asks={walkthrough.task !== undefined}
    >
      <Chapters walkthrough={walkthrough} onOpen={onOpen} />
      {resumed && (
        <p class="resumed">
          {t('app.tutorial.resumed')}{' '}
          <button class="link" data-coach="start-over" onClick={() => onOpen(0)}>
            {t('app.tutorial.restart')}
          </button>
        </p>
      )}
      <div class="words" aria-live="polite" aria-atomic="true">
        {step ? (
          <Words walkthrough={walkthrough} wrongTries={wrongTries} step={step} />
        ) : (
          <p class="say">{t(isOver(table.record.game) ? 'app.tutorial.over' : 'app.tutorial.freePlay')}</p>
        )}
      </div>
      {!step?.task && (
        <footer>
          {(isLast || !step) && (
            <button
              class={isLast ? 'primary' : undefined}
              data-coach="first-game"
              onClick={() => {
                promptChanged();
                void startFirstGame(gameStore, lesson.side);
              }}
            >
              {t('app.tutorial.firstGame')}
            </button>
          )}
          {step && (
            <button
              class={isLast ? undefined : 'primary'}
              ref={next}
              data-coach="next"
              aria-keyshortcuts="a"
              aria-disabled={waiting}
              onClick={onNext}
            >
              {t(waiting ? 'app.tutorial.enemyPlays' : isLast ? 'app.tutorial.playOn' : 'app.tutorial.next')}
            </button>
          )}
        </footer>
      )}
    </section>
  );
}

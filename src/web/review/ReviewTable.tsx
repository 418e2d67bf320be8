import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ALLIED, FRENCH } from '../../battle/index.ts';
import { describeGaps } from '../../review/wording.ts';
import { peopleAt } from '../../table/index.ts';
import { replayAddressOf } from '../address.ts';
import { promptChanged } from '../double-click.ts';
import { Banner } from '../game/Banner.tsx';
import { NO_HEXES, Noting, Seeking } from '../game/noting.tsx';
import { ScannedBoard } from '../game/ScannedBoard.tsx';
import { ScoreSheet } from '../game/ScoreSheet.tsx';
import { highlight } from '../decisions/offer.ts';
import { useSeeking } from '../game/use-seeking.ts';
import { useText } from '../language.tsx';
import { Reference, type ReferencePage } from '../reference/Reference.tsx';
import { BranchDialog } from '../replay/BranchDialog.tsx';
import { momentAfter, momentsOf } from '../replay/moments.ts';
import { watchFrom } from '../replay/use-cursor.ts';
import { exportSave } from '../storage/files.ts';
import type { Library } from '../storage/library.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { Curve } from './Curve.tsx';
import { Mistakes, TurningPoints } from './Findings.tsx';
import { LuckAndPlay } from './LuckAndPlay.tsx';
import './review.css';
import { stageOf } from './staging.ts';
import { useChoice, useWithChosen } from './use-choice.ts';
import { useReview } from './use-review.ts';

type Opened = 'branch' | 'score' | ReferencePage;

const NO_GESTURES = { onPick: () => {}, onFace: () => {}, onHover: () => {} };

export function ReviewTable({ game, library }: { game: SavedGame; library: Library }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { record } = game.table;
  const { battle } = record.game;
  const moments = useMemo(() => momentsOf(record), [record]);
  const { review: found, failed, retry } = useReview(game);
  const [choice, choose] = useChoice();
  const review = useWithChosen(found, choice);
  const { view, scene, after } = useMemo(
    () => stageOf(text, record, moments, review, choice),
    [review?.mistakes, choice],
  );
  const at = momentAfter(moments, after);

  const [noted, setNoted] = useState(NO_HEXES);
  const { focus, seek } = useSeeking(scene.focus);
  const [dialog, setDialog] = useState<Opened | null>(null);
  const open = (name: Opened): void => {
    promptChanged();
    setDialog(name);
  };
  const close = (): void => setDialog(null);

  const sequel = (
    <nav class="from-here">
      <button class="primary" data-control="branch" onClick={() => open('branch')}>
        {t('app.review.mistakes.again')}
      </button>
      <button data-control="watch" onClick={() => watchFrom(game.id, at)}>
        {t('app.review.mistakes.watch')}
      </button>
    </nav>
  );
  const choosing = review && { battle, review, choice, onChoose: choose };
  // A player wants his own mistakes first.
  const sides =
    peopleAt(game.seats)[0] === ALLIED ? ([ALLIED, FRENCH] as const) : ([FRENCH, ALLIED] as const);
  return (
    <main class="review" data-progress={review?.progress ?? 0}>
      <Noting.Provider value={setNoted}>
        <Seeking.Provider value={seek}>
          <Banner shown={view} onOpen={open}>
            <a class="button" data-open="replay" href={replayAddressOf(game.id)}>
              {t('app.debrief.watch')}
            </a>
            <button onClick={() => exportSave(game)}>{t('app.export')}</button>
          </Banner>
        </Seeking.Provider>
      </Noting.Provider>
      <div class="review-papers" role="region" tabIndex={0} aria-label={t('app.review.title')}>
        {failed ? (
          <p class="alert" role="alert">
            {t('app.review.failed')} <button onClick={retry}>{t('app.review.retry')}</button>
          </p>
        ) : (
          review?.progress !== 1 && (
            <label class="working">
              {t('app.review.working')}
              <progress value={review?.progress ?? 0} />
            </label>
          )
        )}
        {review && describeGaps(text, review).map((note) => <p class="alert">{note}</p>)}
        {choice?.kind === 'point' && after < record.entries.length && sequel}
        {choosing && (
          <>
            <Mistakes sides={sides} {...choosing}>
              {sequel}
            </Mistakes>
            <TurningPoints {...choosing}>{sequel}</TurningPoints>
          </>
        )}
        {review?.split && <LuckAndPlay split={review.split} />}
      </div>
      {choosing && <Curve {...choosing} />}
      <div class="review-field">
        <ScannedBoard
          battle={battle}
          scene={{
            ...scene,
            highlights: [...scene.highlights, ...highlight('noted', noted)],
            focus,
          }}
          gestures={NO_GESTURES}
          keys={t('app.review.mapKeys')}
        />
      </div>
      {dialog === 'score' && (
        <ScoreSheet
          shown={moments[at].view}
          events={moments.slice(0, at + 1).flatMap((each) => each.events)}
          onClose={close}
        />
      )}
      {dialog && dialog !== 'score' && dialog !== 'branch' && (
        <Reference shown={view} first={dialog} onClose={close} />
      )}
      {dialog === 'branch' && (
        <BranchDialog game={game} library={library} moment={{ ...moments[at], after }} onClose={close} />
      )}
    </main>
  );
}

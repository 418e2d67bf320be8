import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ALLIED, FRENCH } from '../../../battle/index.ts';
import { describeGaps } from '../../../review/wording.ts';
import { peopleAt } from '../../../table/index.ts';
import { replayAddressOf } from '../../kit/address.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { Banner } from '../../play/Banner.tsx';
import { highlight } from '../../play/decisions/offer.ts';
import { NO_HEXES, HighlightContext, SeekContext } from '../../play/map/hex-links.tsx';
import { ScannedBoard } from '../../play/map/ScannedBoard.tsx';
import { useSeeking } from '../../play/map/use-seeking.ts';
import { Reference, type ReferencePage } from '../../play/reference/Reference.tsx';
import { ScoreSheet } from '../../play/report/ScoreSheet.tsx';
import type { GameStore } from '../../storage/games/game-store.ts';
import { exportSave } from '../../storage/games/save-file.ts';
import type { SavedGame } from '../../storage/games/saved-game.ts';
import { BranchDialog } from '../replay/BranchDialog.tsx';
import { momentAfter, momentsOf } from '../replay/moments.ts';
import { watchFrom } from '../replay/use-playhead.ts';
import { Curve } from './Curve.tsx';
import { sceneOfFinding } from './finding-scene.ts';
import { Mistakes, TurningPoints } from './Findings.tsx';
import { LuckAndPlay } from './LuckAndPlay.tsx';
import './review.css';
import { useReview } from './use-review.ts';
import { useShownFinding, useWithShownMistake } from './use-shown-finding.ts';

type Opened = 'branch' | 'score' | ReferencePage;

const NO_GESTURES = { onPick: () => {}, onFace: () => {}, onHover: () => {} };

export function ReviewTable({ game, gameStore }: { game: SavedGame; gameStore: GameStore }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { record } = game.table;
  const { battle } = record.game;
  const moments = useMemo(() => momentsOf(record), [record]);
  const { review: found, failed, retry } = useReview(game);
  const [shownFinding, show] = useShownFinding();
  const review = useWithShownMistake(found, shownFinding);
  const { view, scene, after } = useMemo(
    () => sceneOfFinding(text, record, moments, review, shownFinding),
    [review?.mistakes, shownFinding],
  );
  const at = momentAfter(moments, after);

  const [highlighted, setHighlighted] = useState(NO_HEXES);
  const { focus, seek } = useSeeking(scene.focus);
  const [dialog, setDialog] = useState<Opened | null>(null);
  const open = (name: Opened): void => {
    promptChanged();
    setDialog(name);
  };
  const close = (): void => setDialog(null);

  const fromHere = (
    <nav class="from-here">
      <button class="primary" data-control="branch" onClick={() => open('branch')}>
        {t('app.review.mistakes.again')}
      </button>
      <button data-control="watch" onClick={() => watchFrom(game.id, at)}>
        {t('app.review.mistakes.watch')}
      </button>
    </nav>
  );
  const findingProps = review && { battle, review, shownFinding, onShow: show };
  // A player wants his own mistakes first.
  const sides =
    peopleAt(game.seats)[0] === ALLIED ? ([ALLIED, FRENCH] as const) : ([FRENCH, ALLIED] as const);
  return (
    <main class="review" data-progress={review?.progress ?? 0}>
      <HighlightContext.Provider value={setHighlighted}>
        <SeekContext.Provider value={seek}>
          <Banner shown={view} onOpen={open}>
            <a class="button" data-open="replay" href={replayAddressOf(game.id)}>
              {t('app.debrief.watch')}
            </a>
            <button onClick={() => exportSave(game)}>{t('app.export')}</button>
          </Banner>
        </SeekContext.Provider>
      </HighlightContext.Provider>
      <div class="review-panels" role="region" tabIndex={0} aria-label={t('app.review.title')}>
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
        {shownFinding?.kind === 'point' && after < record.entries.length && fromHere}
        {findingProps && (
          <>
            <Mistakes sides={sides} {...findingProps}>
              {fromHere}
            </Mistakes>
            <TurningPoints {...findingProps}>{fromHere}</TurningPoints>
          </>
        )}
        {review?.split && <LuckAndPlay split={review.split} />}
      </div>
      {findingProps && <Curve {...findingProps} />}
      <div class="review-map">
        <ScannedBoard
          battle={battle}
          scene={{
            ...scene,
            highlights: [...scene.highlights, ...highlight('noted', highlighted)],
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
        <BranchDialog game={game} gameStore={gameStore} moment={{ ...moments[at], after }} onClose={close} />
      )}
    </main>
  );
}

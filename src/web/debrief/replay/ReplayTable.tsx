import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { SIDES, type Hex } from '../../../battle/index.ts';
import { historyOf } from '../../../record/index.ts';
import { focusOn } from '../../board/index.ts';
import { reviewAddressOf } from '../../kit/address.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { Banner } from '../../play/Banner.tsx';
import { addEventHexes, type EventHexes } from '../../play/map/event-hexes.ts';
import { NO_HEXES, HexLinks } from '../../play/map/hex-links.tsx';
import { useSeeking } from '../../play/map/use-seeking.ts';
import { Reference, type ReferencePage } from '../../play/reference/Reference.tsx';
import { ScoreSheet } from '../../play/report/ScoreSheet.tsx';
import { Inspector } from '../../play/sidebar/Inspector.tsx';
import type { GameStore } from '../../storage/games/game-store.ts';
import { exportSave } from '../../storage/games/save-file.ts';
import type { SavedGame } from '../../storage/games/saved-game.ts';
import { BranchDialog } from './BranchDialog.tsx';
import { focusOf, overviewOf } from './focus.ts';
import { MomentEvents } from './MomentEvents.tsx';
import { momentsOf } from './moments.ts';
import './replay.css';
import { ReplayControls } from './ReplayControls.tsx';
import { ReplayMap } from './ReplayMap.tsx';
import { SealedOrders } from './SealedOrders.tsx';
import { stopsOf } from './stops.ts';
import { TurnMarkers } from './TurnMarkers.tsx';
import { useKeys } from './use-keys.ts';
import { useKeptPlayhead } from './use-playhead.ts';

type Opened = 'branch' | 'score' | ReferencePage;

export function ReplayTable({ game, gameStore }: { game: SavedGame; gameStore: GameStore }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { record } = game.table;
  const moments = useMemo(() => momentsOf(record), [record]);
  const stops = useMemo(() => stopsOf(moments), [moments]);
  const eventHexes = useMemo(() => {
    const known: EventHexes = new WeakMap();
    addEventHexes(known, record.game.scenario, historyOf(record));
    return known;
  }, [record]);
  const playhead = useKeptPlayhead(stops);
  const { at, scrubbed } = playhead;
  const moment = moments[at];
  const { view, turn, after } = moment;
  useKeys(playhead);

  const [inspected, setInspected] = useState<Hex | null>(null);
  const [highlighted, setHighlighted] = useState(NO_HEXES);
  useLayoutEffect(() => setHighlighted(NO_HEXES), [moment]);
  const [dialog, setDialog] = useState<Opened | null>(null);
  const open = (name: Opened): void => {
    if (playhead.playing) playhead.togglePlay();
    promptChanged();
    setDialog(name);
  };
  const close = (): void => setDialog(null);

  const followed = useMemo(
    () => ({
      ...focusOn(scrubbed ? overviewOf(moments, at) : focusOf(text, moment)),
      isWatched: playhead.playing,
    }),
    [moment, scrubbed],
  );
  const { focus, seek } = useSeeking(followed);
  const branch = record.branches.findLast(
    (each) => each.after >= after && each.after < moments[at + 1]?.after,
  );

  return (
    <HexLinks onHighlight={setHighlighted} onSeek={seek} eventHexes={eventHexes}>
      <main class="replay" data-moment={at}>
        <Banner shown={view} onOpen={open}>
          <a class="button" data-open="review" href={reviewAddressOf(game.id)}>
            {t('app.review.open')}
          </a>
          <button onClick={() => exportSave(game)}>{t('app.export')}</button>
        </Banner>
        {/* Drawn last, but reached first by keyboard. */}
        <ReplayControls moments={moments} stops={stops} branches={record.branches} playhead={playhead}>
          <button data-control="branch" disabled={at === playhead.last} onClick={() => open('branch')}>
            {t('app.debrief.branch.title')}
          </button>
        </ReplayControls>
        <TurnMarkers moments={moments} playhead={playhead} />
        <ReplayMap moment={moment} highlighted={highlighted} focus={focus} onInspect={setInspected} />
        <div class="replay-panels">
          <MomentEvents moment={moment} playhead={playhead} branches={record.branches} branch={branch} />
          <section class="revealed" tabIndex={0} aria-label={t('app.debrief.orders.title')}>
            <h2>{t('app.debrief.orders.title')}</h2>
            {turn === null ? (
              <p class="quiet">{t('app.debrief.orders.notYet')}</p>
            ) : (
              SIDES.map((side) => <SealedOrders key={side} view={view} side={side} />)
            )}
          </section>
          <Inspector view={view} hex={inspected} />
        </div>
        {dialog === 'score' && (
          <ScoreSheet
            shown={view}
            events={moments.slice(0, at + 1).flatMap((each) => each.events)}
            onClose={close}
          />
        )}
        {dialog && dialog !== 'score' && dialog !== 'branch' && (
          <Reference shown={view} first={dialog} onClose={close} />
        )}
        {dialog === 'branch' && (
          <BranchDialog game={game} gameStore={gameStore} moment={moment} onClose={close} />
        )}
      </main>
    </HexLinks>
  );
}

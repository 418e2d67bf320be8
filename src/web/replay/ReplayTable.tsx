import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { SIDES, type Hex } from '../../battle/index.ts';
import { historyOf } from '../../record/index.ts';
import { reviewAddressOf } from '../address.ts';
import { focusOn } from '../board/index.ts';
import { promptChanged } from '../double-click.ts';
import { Banner } from '../game/Banner.tsx';
import { Inspector } from '../game/Inspector.tsx';
import { NO_HEXES, TiedToMap } from '../game/noting.tsx';
import { ScoreSheet } from '../game/ScoreSheet.tsx';
import { trace, type Whereabouts } from '../game/whereabouts.ts';
import { useSeeking } from '../game/use-seeking.ts';
import { useText } from '../language.tsx';
import { Reference, type ReferencePage } from '../reference/Reference.tsx';
import { exportSave } from '../storage/files.ts';
import type { Library } from '../storage/library.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { BranchDialog } from './BranchDialog.tsx';
import { Happenings } from './Happenings.tsx';
import { momentsOf } from './moments.ts';
import './replay.css';
import { ReplayMap } from './ReplayMap.tsx';
import { SealedOrders } from './SealedOrders.tsx';
import { focusOf, overviewOf } from './staging.ts';
import { stopsOf } from './stops.ts';
import { Transport } from './Transport.tsx';
import { TurnMarkers } from './TurnMarkers.tsx';
import { useKeptCursor } from './use-cursor.ts';
import { useKeys } from './use-keys.ts';

type Opened = 'branch' | 'score' | ReferencePage;

export function ReplayTable({ game, library }: { game: SavedGame; library: Library }): JSX.Element {
  const text = useText();
  const { t } = text;
  const { record } = game.table;
  const moments = useMemo(() => momentsOf(record), [record]);
  const stops = useMemo(() => stopsOf(moments), [moments]);
  const whereabouts = useMemo(() => {
    const known: Whereabouts = new WeakMap();
    trace(known, record.game.scenario, historyOf(record));
    return known;
  }, [record]);
  const cursor = useKeptCursor(stops);
  const { at, scrubbed } = cursor;
  const moment = moments[at];
  const { view, turn, after } = moment;
  useKeys(cursor);

  const [inspected, setInspected] = useState<Hex | null>(null);
  const [noted, setNoted] = useState(NO_HEXES);
  useLayoutEffect(() => setNoted(NO_HEXES), [moment]);
  const [dialog, setDialog] = useState<Opened | null>(null);
  const open = (name: Opened): void => {
    if (cursor.playing) cursor.togglePlay();
    promptChanged();
    setDialog(name);
  };
  const close = (): void => setDialog(null);

  const followed = useMemo(
    () => ({
      ...focusOn(scrubbed ? overviewOf(moments, at) : focusOf(text, moment)),
      isWatched: cursor.playing,
    }),
    [moment, scrubbed],
  );
  const { focus, seek } = useSeeking(followed);
  const branch = record.branches.findLast(
    (each) => each.after >= after && each.after < moments[at + 1]?.after,
  );

  return (
    <TiedToMap onNote={setNoted} onSeek={seek} whereabouts={whereabouts}>
      <main class="replay" data-moment={at}>
        <Banner shown={view} onOpen={open}>
          <a class="button" data-open="review" href={reviewAddressOf(game.id)}>
            {t('app.review.open')}
          </a>
          <button onClick={() => exportSave(game)}>{t('app.export')}</button>
        </Banner>
        {/* Drawn last, but reached first by keyboard. */}
        <Transport moments={moments} stops={stops} branches={record.branches} cursor={cursor}>
          <button data-control="branch" disabled={at === cursor.last} onClick={() => open('branch')}>
            {t('app.debrief.branch.title')}
          </button>
        </Transport>
        <TurnMarkers moments={moments} cursor={cursor} />
        <ReplayMap moment={moment} noted={noted} focus={focus} onInspect={setInspected} />
        <div class="replay-papers">
          <Happenings moment={moment} cursor={cursor} branches={record.branches} branch={branch} />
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
          <BranchDialog game={game} library={library} moment={moment} onClose={close} />
        )}
      </main>
    </TiedToMap>
  );
}

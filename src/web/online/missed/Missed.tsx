import type { JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { SIDE_NAMES } from '../../../battle/index.ts';
import { describeTurn } from '../../debrief/replay/wording.ts';
import { promptChanged } from '../../kit/double-click.ts';
import { useText } from '../../kit/language.tsx';
import { EventLine } from '../../play/log/EventLine.tsx';
import { withoutRepeats } from '../../play/log/repeats.ts';
import { SeekContext, useHighlighting } from '../../play/map/hex-links.tsx';
import { SidebarOpener } from '../../play/sidebar/Sidebar.tsx';
import { eventsOf, type ReceivedGame } from '../connection/received-game.ts';
import type { SummaryItem } from './items.ts';
import './missed.css';
import { summaryOf, type SummaryPart } from './summary.ts';

/** A part of more rows than this folds its minor ones away. */
const MOST_ROWS = 4;
/** With no more log lines than this, the log is shown in place of a summary. */
const FEW_LINES = 3;
const GRAVE: readonly SummaryPart['name'][] = ['losses', 'objectives', 'attacks'];

function Row({ item: { kind, side, words, detail, hexes } }: { item: SummaryItem }): JSX.Element {
  const seek = useContext(SeekContext);
  const highlighting = useHighlighting();
  const row = useRef<HTMLButtonElement>(null);
  const onMap = hexes.filter((hex) => hex >= 0);
  const marks = {
    class: 'item',
    'data-event': kind,
    'data-side': side === null ? undefined : SIDE_NAMES[side],
  };
  const content = (
    <>
      <span>{words}</span> {detail && <small>{detail}</small>}
    </>
  );
  if (onMap.length === 0) return <p {...marks}>{content}</p>;
  const pointing = highlighting(onMap);
  const show = (): void => {
    // On a phone the panels now close, and the prompt's buttons come under the finger.
    promptChanged();
    // Safari gives a button no focus.
    row.current!.focus();
    seek(onMap);
    // The prompt takes one more frame to reach its height.
    requestAnimationFrame(() =>
      requestAnimationFrame(() => row.current?.scrollIntoView({ block: 'nearest' })),
    );
  };
  // The hexes of the row that was chosen stay marked.
  const leave = (): void => void (document.activeElement !== row.current && pointing.onMouseLeave());
  return (
    <button {...marks} ref={row} onClick={show} {...pointing} onMouseLeave={leave}>
      {content}
    </button>
  );
}

function Rows({ part: { name, items } }: { part: SummaryPart }): JSX.Element {
  const { t } = useText();
  const minor = items.filter(({ isMinor }) => isMinor);
  const folded = items.length > MOST_ROWS && minor.length > 1 ? minor : [];
  return (
    <section data-part={name}>
      <h3>{t(`app.missed.part.${name}`)}</h3>
      {items.map((item) => !folded.includes(item) && <Row item={item} />)}
      {folded.length > 0 && (
        <details>
          <summary>
            {t(name === 'attacks' ? 'app.missed.bloodless' : 'app.standingOrders.title')} ({folded.length})
          </summary>
          {folded.map((item) => (
            <Row item={item} />
          ))}
        </details>
      )}
    </section>
  );
}

interface Props {
  readonly received: ReceivedGame;
  readonly since: number;
  /** The player has yet to look at the map since he came back. */
  readonly isFresh: boolean;
  readonly onPlay: () => void;
  readonly onRead: () => void;
}

/** "Since you last looked": what matters first, with the playback and the whole log each one click away. */
export function Missed({ received, since, isFresh, onPlay, onRead }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const { view, entries } = received;
  const parts = useMemo(() => summaryOf(text, received, since), [entries, since, text]);
  const events = useMemo(() => eventsOf(entries.slice(since)), [entries, since]);
  const [wantsLog, setWantsLog] = useState(false);
  const hasSummary = parts.length > 0 && events.length > FEW_LINES;
  const isGrave = hasSummary && parts.some(({ name }) => GRAVE.includes(name));
  const raise = useContext(SidebarOpener);
  // A phone's prompt panel has room for only two lines, so grave news opens the sidebar.
  useEffect(() => void (isGrave && isFresh && raise(true)), [isGrave]);
  useLayoutEffect(() => () => raise(false), []);
  const turns = events.filter(({ type }) => type === 'turn').length;
  return (
    <section class="missed" data-grave={isGrave}>
      <h2>{t('app.online.missed')}</h2>
      <p class="buttons">
        {parts.length > 0 && (
          <button class="primary" data-control="play-back" onClick={onPlay}>
            {t('app.missed.play')}
          </button>
        )}
        {hasSummary && (
          <button
            data-control="whole-log"
            onClick={() => {
              setWantsLog(!wantsLog);
              raise(true);
            }}
          >
            {wantsLog ? t('app.missed.summary') : t('app.missed.log', { lines: events.length })}
          </button>
        )}
        <button
          data-control="caught-up"
          onClick={() => {
            // The prompt's buttons move up under the pointer.
            promptChanged();
            onRead();
          }}
        >
          {t('app.online.caughtUp')}
        </button>
      </p>
      {hasSummary && !wantsLog ? (
        <>
          {parts.map((part) => (
            <Rows key={part.name} part={part} />
          ))}
          {turns > 0 && (
            <p class="quiet" data-part="turns">
              {t('app.missed.turns', {
                count: turns,
                now: describeTurn(text, { turn: view.position.turn, view }),
              })}
            </p>
          )}
        </>
      ) : (
        <section data-part="log">
          {withoutRepeats(events).map((event) => (
            <EventLine battle={view.battle} event={event} />
          ))}
        </section>
      )}
    </section>
  );
}

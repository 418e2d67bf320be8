import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Hex, Side } from '../../battle/index.ts';
import { decisionOf, isOver, type View } from '../../rules/index.ts';
import { PersistenceNote } from '../storage/browser/PersistenceNote.tsx';
import { Banner } from './Banner.tsx';
import { useBriefing } from './briefing/use-briefing.tsx';
import { HandOver } from './HandOver.tsx';
import { LatestEvents } from './log/LatestEvents.tsx';
import { ResultFlash } from './log/ResultFlash.tsx';
import { Log } from './log/Log.tsx';
import { NO_HEXES, HexLinks } from './map/hex-links.tsx';
import { MapArea } from './map/MapArea.tsx';
import { useFocus } from './map/use-focus.ts';
import { usePointing } from './map/use-pointing.ts';
import { addEventHexes, type EventHexes } from './map/event-hexes.ts';
import { MarkersPlayed } from './MarkersPlayed.tsx';
import { MarkersToCome } from './MarkersToCome.tsx';
import { Reference, type ReferencePage } from './reference/Reference.tsx';
import { ScoreSheet } from './report/ScoreSheet.tsx';
import { SecretButtons, Secrets } from './Secrets.tsx';
import { useConfirmation } from './session/use-confirmation.ts';
import type { Session } from './session/session.ts';
import { Controls } from './sidebar/Controls.tsx';
import { Inspector } from './sidebar/Inspector.tsx';
import { KeyNotice } from './sidebar/KeyNotice.tsx';
import { LogColumn } from './sidebar/LogColumn.tsx';
import { Options } from './sidebar/Options.tsx';
import { Prompt } from './sidebar/Prompt.tsx';
import { Roster } from './sidebar/Roster.tsx';
import { Sidebar } from './sidebar/Sidebar.tsx';
import { restsOnSecrets, Suggestion } from './sidebar/Suggestion.tsx';
import { useSubordinates } from './subordinates/use-subordinates.tsx';
import { useShortcuts } from './use-shortcuts.ts';
import './sidebar/log-column.css';
import './banner.css';
import './sidebar/controls.css';
import './sidebar/odds.css';
import './sidebar/orders.css';
import './sidebar/sidebar.css';
import './log/flash.css';
import './game.css';
// Last, so that these style sheets override those of the components.
import './sidebar/sidebar-frame.css';
import './phone.css';

/** The tutorial's guide. With one, there are no suggestions, briefings, subordinates or final score. */
export interface Coach {
  readonly panel: ComponentChildren;
  /** Highlighted on the map, and kept in view. */
  readonly hexes: readonly Hex[];
}

/** What differs between a game in this browser and one on a server. */
export interface TableSlots {
  /** `saving` until the last gesture is stored. */
  readonly storage: 'saved' | 'saving' | 'failed';
  /** Gives a side's own view. Present only where two people share the screen. */
  readonly peek?: (side: Side) => View;
  readonly menu: ComponentChildren;
  readonly notices: ComponentChildren;
  readonly strip: ComponentChildren;
  readonly underPrompt?: ComponentChildren;
  readonly overMap?: ComponentChildren;
  readonly afterGame: ComponentChildren;
}

interface Props {
  readonly slots: TableSlots;
  readonly session: Session;
  readonly coach?: Coach;
}

/**
 * The game screen, local or online. A click's `Response` goes through `useConfirmation`, which may hold back
 * a stray key, then `useSubordinates`, which takes the clicks meant for a mission or a proposal, to the given
 * session, which plays it.
 */
export function GameTable({ slots, session: given, coach }: Props): JSX.Element {
  const subordinates = useSubordinates(given, coach !== undefined);
  const { session, unconfirmed } = useConfirmation(subordinates.session);
  const briefing = useBriefing(session, coach !== undefined);
  const { shown, events, news, deciding, respond, opponent, playback } = session;
  const sharesScreen = slots.peek !== undefined;
  const pointing = usePointing(session);
  const [highlighted, setHighlighted] = useState(NO_HEXES);
  const [held, setHeld] = useState<Side | null>(null);
  const [dialog, setDialog] = useState<'score' | ReferencePage | null>(null);
  const over = isOver(shown) && !playback;
  useEffect(() => setDialog(over && !coach ? 'score' : null), [over]);
  // An element that is removed while hovered fires no `mouseleave`, so its highlight is cleared here.
  useEffect(() => setHighlighted(NO_HEXES), [shown]);
  useShortcuts(session, subordinates.session.undo);

  // In phase A one player is alone at the screen, and must not be able to look at the other's orders.
  const hasSecrets = sharesScreen && !over && !['deploy', 'orders'].includes(decisionOf(shown)!.kind);
  const peeking = hasSecrets ? held : null;
  const view = useMemo(() => (peeking === null ? shown : slots.peek!(peeking)), [shown, peeking]);
  const { focus, seek } = useFocus(session, sharesScreen, coach?.hexes);
  const eventHexes = useMemo<EventHexes>(() => new WeakMap(), []);
  useMemo(() => addEventHexes(eventHexes, shown.scenario, events), [events]);
  // Memoised, so that a change of selection renders neither the inspector nor the markers again.
  const inspector = useMemo(
    () => <Inspector view={view} hex={pointing.inspected} />,
    [view, pointing.inspected],
  );
  const markers = useMemo(
    () => (
      <>
        <MarkersPlayed shown={shown} events={events} />
        <MarkersToCome shown={shown} events={events} />
      </>
    ),
    [shown, events],
  );
  const promptPanel = (
    <>
      {coach?.panel}
      <Prompt session={session} />
      {slots.underPrompt}
      {subordinates.underPrompt}
      {deciding && <Options {...deciding} preview={pointing.preview} respond={respond} />}
      <Roster session={session} />
      {subordinates.missions}
      {deciding && opponent && !coach && !(sharesScreen && restsOnSecrets(shown)) && (
        <Suggestion
          context={deciding.context}
          opponent={opponent}
          respond={respond}
          onHighlight={setHighlighted}
        />
      )}
      {briefing.underPrompt}
      <LatestEvents battle={shown.battle} news={news} />
      {!coach && <PersistenceNote place="game" />}
    </>
  );

  return (
    <HexLinks onHighlight={setHighlighted} onSeek={seek} eventHexes={eventHexes}>
      <main class="game" data-storage={slots.storage} data-past={playback && ''}>
        <Banner shown={shown} onOpen={setDialog}>
          {briefing.menu}
          {subordinates.menu}
          {slots.menu}
        </Banner>
        <div class="notices">{slots.notices}</div>
        <div class="strip">
          {markers}
          {hasSecrets && <SecretButtons onHold={setHeld} />}
          {slots.strip}
        </div>
        <ResultFlash battle={shown.battle} news={playback ? [] : news} />
        <MapArea
          session={session}
          view={view}
          pointing={pointing}
          highlighted={highlighted.length > 0 || !coach ? highlighted : coach.hexes}
          focus={focus}
        >
          {peeking !== null && <Secrets view={view} side={peeking} />}
          {sharesScreen && session.side !== null && !deciding && !session.waiting && (
            <HandOver side={session.side} onReady={session.sitDown} />
          )}
          {slots.overMap}
        </MapArea>
        <Sidebar
          key={playback ? 'past' : 'present'}
          session={session}
          focus={focus}
          promptPanel={playback?.promptPanel ?? promptPanel}
          logColumn={<LogColumn inspector={inspector} log={<Log battle={shown.battle} events={events} />} />}
          controls={
            playback?.controls ?? (
              <Controls session={session} onScore={() => setDialog('score')}>
                <KeyNotice unconfirmed={unconfirmed} />
              </Controls>
            )
          }
        />
        {dialog === 'score' && (
          <ScoreSheet
            shown={shown}
            events={events}
            afterGame={slots.afterGame}
            onClose={() => setDialog(null)}
          />
        )}
        {dialog !== 'score' && dialog && (
          <Reference shown={shown} first={dialog} onClose={() => setDialog(null)} />
        )}
        {briefing.dialog}
        {subordinates.dialog}
      </main>
    </HexLinks>
  );
}

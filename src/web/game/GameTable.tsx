import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Hex, Side } from '../../battle/index.ts';
import { decisionOf, isOver, type View } from '../../rules/index.ts';
import { useBriefing } from '../briefing/use-briefing.tsx';
import { restsOnSecrets, Suggestion } from '../computer/Suggestion.tsx';
import { Reference, type ReferencePage } from '../reference/Reference.tsx';
import '../style/annals.css';
import '../style/banner.css';
import '../style/controls.css';
import '../style/odds.css';
import '../style/orders.css';
import '../style/desk.css';
import '../style/flash.css';
import '../style/game.css';
import { PersistenceNote } from '../storage/PersistenceNote.tsx';
import { useSubordinates } from '../subordinates/use-subordinates.tsx';
import { Annals } from './Annals.tsx';
import { Banner } from './Banner.tsx';
import { Controls } from './Controls.tsx';
import { DeskFrame } from './DeskFrame.tsx';
import { Field } from './Field.tsx';
import { HandOver } from './HandOver.tsx';
import { Inspector } from './Inspector.tsx';
import { KeyNotice } from './KeyNotice.tsx';
import { Log } from './Log.tsx';
import { MarkersPlayed } from './MarkersPlayed.tsx';
import { MarkersToCome } from './MarkersToCome.tsx';
import { Flash, News } from './News.tsx';
import { NO_HEXES, TiedToMap } from './noting.tsx';
import { Options } from './Options.tsx';
import { Prompt } from './Prompt.tsx';
import { Roster } from './Roster.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { SecretButtons, Secrets } from './Secrets.tsx';
import { useConfirmation } from './use-confirmation.ts';
import { useFocus } from './use-focus.ts';
import { usePointing } from './use-pointing.ts';
import type { Session } from './use-session.ts';
import { useShortcuts } from './use-shortcuts.ts';
import { trace, type Whereabouts } from './whereabouts.ts';
// After the sheets that they refine.
import '../style/desk-frame.css';
import '../style/phone.css';

/** A guide at the player's elbow, in place of the computer's advice and the score at the end. */
export interface Coach {
  readonly panel: ComponentChildren;
  /** Pointed out on the map, and kept in view. */
  readonly hexes: readonly Hex[];
}

/** What differs between a game in this browser and one on a server. */
export interface Venue {
  /** `saving` until the last gesture is stored. */
  readonly storage: 'saved' | 'saving' | 'failed';
  /** Where two people share the screen: a side's own view. */
  readonly peek?: (side: Side) => View;
  readonly menu: ComponentChildren;
  readonly notices: ComponentChildren;
  readonly strip: ComponentChildren;
  /** Under the prompt. */
  readonly desk?: ComponentChildren;
  readonly overField?: ComponentChildren;
  readonly sequel: ComponentChildren;
}

interface Props {
  readonly venue: Venue;
  readonly session: Session;
  readonly coach?: Coach;
}

export function GameTable({ venue, session: unguarded, coach }: Props): JSX.Element {
  const subordinates = useSubordinates(unguarded, coach !== undefined);
  const { session, unconfirmed } = useConfirmation(subordinates.session);
  const briefing = useBriefing(session, coach !== undefined);
  const { shown, events, news, deciding, respond, opponent, playback } = session;
  const sharesScreen = venue.peek !== undefined;
  const pointing = usePointing(session);
  const [noted, setNoted] = useState(NO_HEXES);
  const [held, setHeld] = useState<Side | null>(null);
  const [dialog, setDialog] = useState<'score' | ReferencePage | null>(null);
  const over = isOver(shown) && !playback;
  useEffect(() => setDialog(over && !coach ? 'score' : null), [over]);
  // What was pointed at may be gone, without a word that the pointer has left it.
  useEffect(() => setNoted(NO_HEXES), [shown]);
  useShortcuts(session, subordinates.session.undo);

  // In phase A one player is alone at the screen, and must not be able to look at the other's orders.
  const hasSecrets = sharesScreen && !over && !['deploy', 'orders'].includes(decisionOf(shown)!.kind);
  const peeking = hasSecrets ? held : null;
  const view = useMemo(() => (peeking === null ? shown : venue.peek!(peeking)), [shown, peeking]);
  const { focus, seek } = useFocus(session, sharesScreen, coach?.hexes);
  const whereabouts = useMemo<Whereabouts>(() => new WeakMap(), []);
  useMemo(() => trace(whereabouts, shown.scenario, events), [events]);
  // Preact skips an element that it has already drawn, and a selection changes neither of these.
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
  const desk = (
    <>
      {coach?.panel}
      <Prompt session={session} />
      {venue.desk}
      {subordinates.desk}
      {deciding && <Options {...deciding} preview={pointing.preview} respond={respond} />}
      <Roster session={session} />
      {subordinates.missions}
      {deciding && opponent && !coach && !(sharesScreen && restsOnSecrets(shown)) && (
        <Suggestion desk={deciding.desk} opponent={opponent} respond={respond} note={setNoted} />
      )}
      {briefing.desk}
      <News battle={shown.battle} news={news} />
      {!coach && <PersistenceNote place="game" />}
    </>
  );

  return (
    <TiedToMap onNote={setNoted} onSeek={seek} whereabouts={whereabouts}>
      <main class="game" data-storage={venue.storage} data-past={playback && ''}>
        <Banner shown={shown} onOpen={setDialog}>
          {briefing.menu}
          {subordinates.menu}
          {venue.menu}
        </Banner>
        <div class="notices">{venue.notices}</div>
        <div class="strip">
          {markers}
          {hasSecrets && <SecretButtons onHold={setHeld} />}
          {venue.strip}
        </div>
        <Flash battle={shown.battle} news={playback ? [] : news} />
        <Field
          session={session}
          view={view}
          pointing={pointing}
          noted={noted.length > 0 || !coach ? noted : coach.hexes}
          focus={focus}
        >
          {peeking !== null && <Secrets view={view} side={peeking} />}
          {sharesScreen && session.side !== null && !deciding && !session.waiting && (
            <HandOver side={session.side} onReady={session.sitDown} />
          )}
          {venue.overField}
        </Field>
        <DeskFrame
          key={playback ? 'past' : 'present'}
          session={session}
          focus={focus}
          desk={playback?.desk ?? desk}
          annals={<Annals inspector={inspector} log={<Log battle={shown.battle} events={events} />} />}
          controls={
            playback?.controls ?? (
              <Controls session={session} onScore={() => setDialog('score')}>
                <KeyNotice unconfirmed={unconfirmed} />
              </Controls>
            )
          }
        />
        {dialog === 'score' && (
          <ScoreSheet shown={shown} events={events} sequel={venue.sequel} onClose={() => setDialog(null)} />
        )}
        {dialog !== 'score' && dialog && (
          <Reference shown={shown} first={dialog} onClose={() => setDialog(null)} />
        )}
        {briefing.dialog}
        {subordinates.dialog}
      </main>
    </TiedToMap>
  );
}

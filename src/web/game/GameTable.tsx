import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Hex, Side } from '../../battle/index.ts';
import { decisionOf, isOver } from '../../rules/index.ts';
import { peopleAt } from '../../table/index.ts';
import { Board, type BoardGestures } from '../board/index.ts';
import { PaceControl } from '../computer/PaceControl.tsx';
import { restsOnSecrets, Suggestion } from '../computer/Suggestion.tsx';
import { select } from '../decisions/offer.ts';
import { useText } from '../language.tsx';
import { Reference } from '../reference/Reference.tsx';
import type { SavedGame } from '../storage/saved-game.ts';
import '../style/annals.css';
import '../style/banner.css';
import '../style/controls.css';
import '../style/desk.css';
import '../style/game.css';
import { Banner } from './Banner.tsx';
import { Controls } from './Controls.tsx';
import { HandOver } from './HandOver.tsx';
import { Inspector } from './Inspector.tsx';
import { Log } from './Log.tsx';
import { MarkersPlayed } from './MarkersPlayed.tsx';
import { Flash, News } from './News.tsx';
import { NO_HEXES, Noting } from './noting.ts';
import { Options } from './Options.tsx';
import { Prompt } from './Prompt.tsx';
import { sceneOf } from './scene.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { SecretButtons, Secrets } from './Secrets.tsx';
import { StorageNotice } from './StorageNotice.tsx';
import { useFocus } from './use-focus.ts';
import type { Session } from './use-session.ts';

/** Escape drops the selection, and Ctrl+Z undoes. */
function useShortcuts({ deciding, respond, undo }: Session): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (document.querySelector('dialog[open]')) return;
      if (event.key === 'Escape' && deciding) respond(select({ orders: deciding.desk.selection.orders }));
      else if (event.key === 'z' && (event.ctrlKey || event.metaKey)) undo();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

/** A guide at the player's elbow, in place of the computer's advice and the score at the end. */
export interface Coach {
  readonly panel: ComponentChildren;
  /** Pointed out on the map, and kept in view. */
  readonly hexes: readonly Hex[];
}

interface Props {
  readonly game: SavedGame;
  readonly session: Session;
  readonly coach?: Coach;
}

export function GameTable({ game, session, coach }: Props): JSX.Element {
  const { t, language } = useText();

  const { shown, news, deciding, respond, opponent } = session;
  const sharesScreen = peopleAt(game.seats).length === 2;
  const offer = deciding?.offer;
  const [hovered, setHovered] = useState<Hex | null>(null);
  const [inspected, setInspected] = useState<Hex | null>(null);
  const [noted, setNoted] = useState(NO_HEXES);
  const [held, setHeld] = useState<Side | null>(null);
  const [dialog, setDialog] = useState<'score' | 'reference' | null>(null);
  const over = isOver(shown);
  useEffect(() => setDialog(over && !coach ? 'score' : null), [over]);
  // What was pointed at may be gone, without a word that the pointer has left it.
  useEffect(() => setNoted(NO_HEXES), [shown]);
  // The hex last pointed at in phase A would tell the other player which group has an order.
  useLayoutEffect(() => setInspected(null), [shown.play.sealed.join()]);
  // Which of the two scrolls depends on the screen's width.
  const [papers, desk] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => [papers, desk].forEach((pane) => pane.current!.scrollTo({ top: 0 })), [shown]);
  useShortcuts(session);

  // In phase A one player is alone at the screen, and must not be able to look at the other's orders.
  const hasSecrets = sharesScreen && !over && !['deploy', 'orders'].includes(decisionOf(shown)!.kind);
  const peeking = hasSecrets ? held : null;
  const view = useMemo(() => (peeking === null ? shown : game.table.view(peeking)), [shown, peeking]);
  const preview = useMemo(
    () => (hovered === null ? null : (offer?.preview?.(hovered) ?? null)),
    [offer, hovered],
  );
  const followed = useFocus(session);
  const focus = coach?.hexes.length ? coach.hexes : followed;
  const pointed = noted.length > 0 ? noted : (coach?.hexes ?? NO_HEXES);
  const scene = useMemo(
    () => sceneOf({ view, offer, preview, news, noted: pointed, focus }),
    [view, offer, preview, news, pointed, focus],
  );
  const gestures: BoardGestures = {
    onPick: (hex, unit) => {
      setInspected(hex);
      respond(offer?.pick?.(hex, unit) ?? null);
    },
    onFace: (facing) => respond(offer?.compass?.choose(facing) ?? null),
    onHover: (hex) => {
      setHovered(hex);
      if (hex !== null) setInspected(hex);
    },
  };
  const labels = {
    map: t('app.board.map'),
    zoomIn: t('app.board.zoomIn'),
    zoomOut: t('app.board.zoomOut'),
    fit: t('app.board.fit'),
  };

  return (
    <Noting.Provider value={setNoted}>
      <main class="game" data-storage={game.status}>
        <Banner game={game} shown={shown} onOpen={setDialog} />
        <div class="notices">
          <StorageNotice game={game} />
          {opponent.failed && (
            <p class="alert notice" role="alert">
              {t('app.computer.failed')}
            </p>
          )}
        </div>
        <div class="strip">
          <MarkersPlayed shown={shown} events={session.events} />
          {hasSecrets && <SecretButtons onHold={setHeld} />}
          {!sharesScreen && !over && !coach && <PaceControl opponent={opponent} />}
        </div>
        <div class="field">
          <Board
            battle={shown.battle}
            scene={scene}
            gestures={gestures}
            language={language}
            labels={labels}
          />
          <Flash battle={shown.battle} news={news} />
          {peeking !== null && <Secrets view={view} side={peeking} />}
          {sharesScreen && session.side !== null && !deciding && (
            <HandOver side={session.side} onReady={session.sitDown} />
          )}
        </div>
        <div class="papers" ref={papers}>
          <div class="desk" ref={desk}>
            {coach?.panel}
            <Prompt session={session} />
            {deciding && <Options {...deciding} preview={preview} respond={respond} />}
            {deciding && !coach && !(sharesScreen && restsOnSecrets(shown)) && (
              <Suggestion desk={deciding.desk} opponent={opponent} respond={respond} note={setNoted} />
            )}
            <News battle={shown.battle} news={news} />
          </div>
          <div class="annals">
            <Inspector view={view} hex={inspected} note={preview?.note} />
            <Log battle={shown.battle} events={session.events} />
          </div>
        </div>
        <Controls session={session} onScore={() => setDialog('score')} />
        {dialog === 'score' && <ScoreSheet game={game} shown={shown} onClose={() => setDialog(null)} />}
        {dialog === 'reference' && <Reference shown={shown} onClose={() => setDialog(null)} />}
      </main>
    </Noting.Provider>
  );
}

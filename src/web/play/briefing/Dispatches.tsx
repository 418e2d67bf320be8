import type { JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dispatchOf, SIDE_NAMES } from '../../../battle/index.ts';
import type { View } from '../../../rules/index.ts';
import { describeHour, describeUnits, wordingIn, type Text } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { SeekContext, useHighlighting } from '../map/hex-links.tsx';
import { arrivalNoticesOf, type ArrivalNotice } from './arrivals.ts';
import { placeName } from './places.ts';
import { TurnOff } from './TurnOff.tsx';

/** How much must be on screen to count as seen, in pixels: the heading and a line. */
const LEAST_SEEN = 50;

interface Props {
  readonly shown: View;
  /** While a player decides, his options come above the dispatches and may push them off screen. */
  readonly isDeciding: boolean;
  readonly onUnseen: () => void;
}

/** Arrivals of one kind, side and entry hex share a line. */
function linesOf(text: Text, shown: View): { first: ArrivalNotice; words: string; units: string }[] {
  const { battle } = shown;
  const all = arrivalNoticesOf(shown);
  const keyOf = ({ kind, reinforcement }: ArrivalNotice): string =>
    [kind, reinforcement.side, reinforcement.hex].join();
  return [...new Set(all.map(keyOf))].map((key) => {
    const alike = all.filter((each) => keyOf(each) === key);
    const [first] = alike;
    const words = text.t(`app.briefing.announce.${first.kind}`, {
      side: text.t(`app.briefing.whose.${SIDE_NAMES[first.reinforcement.side]}`),
      army: text.armies[first.reinforcement.side],
      names: alike.map(({ reinforcement }) => reinforcement.name).join(', '),
      hex: battle.grid.name(first.reinforcement.hex),
      place: placeName(text, battle, first.reinforcement.hex),
    });
    return {
      first,
      words,
      units: describeUnits(
        text,
        battle,
        alike.flatMap(({ reinforcement }) => reinforcement.units),
      ),
    };
  });
}

function titleOf(text: Text, { battle, position }: View): string {
  return text.t('app.briefing.dispatches', { hour: describeHour(text, battle, position.turn) });
}

function isBelowTheFold(element: Element | null): boolean {
  const pane = element?.closest('.panels');
  return Boolean(
    pane && element!.getBoundingClientRect().top > pane.getBoundingClientRect().bottom - LEAST_SEEN,
  );
}

/** The turn's arrivals, and what happened in history at that hour. They fold after the turn's first activation. */
export function Dispatches({ shown, isDeciding, onUnseen }: Props): JSX.Element | null {
  const text = useText();
  const highlighting = useHighlighting();
  const seek = useContext(SeekContext);
  const { turn } = shown.position;
  const { played } = shown.play;
  const card = useRef<HTMLDetailsElement>(null);
  useEffect(
    () => void (played.length === 0 && isBelowTheFold(card.current) && onUnseen()),
    [turn, isDeciding],
  );
  const lines = linesOf(text, shown);
  const history = dispatchOf(shown.battle.data, turn);
  if (lines.length === 0 && history === undefined) return null;
  return (
    // A new element each turn, so that it opens again.
    <details key={turn} class="dispatches" ref={card} open={played.length <= 1}>
      <summary>{titleOf(text, shown)}</summary>
      {lines.map(({ first: { reinforcement }, words, units }) => (
        <button
          class="dispatch"
          data-side={SIDE_NAMES[reinforcement.side]}
          title={units || undefined}
          onClick={() => seek([reinforcement.hex])}
          {...highlighting([reinforcement.hex])}
        >
          {words}
        </button>
      ))}
      {history && <p class="dispatch-history">{wordingIn(text, history)}</p>}
      <TurnOff />
    </details>
  );
}

const FLASH_MS = 12_000;

/** Shows dispatches that are off screen above the map, until the next touch or key, which it lets through. */
export function DispatchFlash({ shown }: { shown: View }): JSX.Element | null {
  const text = useText();
  const { turn } = shown.position;
  const [isGone, setGone] = useState(false);
  useLayoutEffect(() => {
    const hide = (): void => setGone(true);
    const listening = new AbortController();
    const timer = setTimeout(hide, FLASH_MS);
    for (const event of ['pointerdown', 'keydown'])
      addEventListener(event, hide, { capture: true, signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  if (isGone) return null;
  const history = dispatchOf(shown.battle.data, turn);
  return (
    <div class="dispatch-flash" aria-hidden="true">
      <strong>{titleOf(text, shown)}</strong>
      {linesOf(text, shown).map(({ first, words }) => (
        <p class="dispatch" data-side={SIDE_NAMES[first.reinforcement.side]}>
          {words}
        </p>
      ))}
      {history && <p class="dispatch-history">{wordingIn(text, history)}</p>}
    </div>
  );
}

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

/** In pixels: the heading and a line. */
const LEAST_SEEN = 50;

interface Props {
  readonly shown: View;
  /** A player's options stand above the dispatches, and may push them out of sight. */
  readonly isDeciding: boolean;
  readonly onUnseen: () => void;
}

/** Those that come in the same way share a line. */
function linesOf(text: Text, shown: View): { first: ArrivalNotice; words: string; units: string }[] {
  const { battle } = shown;
  const all = arrivalNoticesOf(shown);
  const keyOf = ({ kind, column }: ArrivalNotice): string => [kind, column.side, column.hex].join();
  return [...new Set(all.map(keyOf))].map((key) => {
    const alike = all.filter((each) => keyOf(each) === key);
    const [first] = alike;
    const words = text.t(`app.briefing.announce.${first.kind}`, {
      side: text.t(`app.briefing.whose.${SIDE_NAMES[first.column.side]}`),
      army: text.armies[first.column.side],
      names: alike.map(({ column }) => column.name).join(', '),
      hex: battle.grid.name(first.column.hex),
      place: placeName(text, battle, first.column.hex),
    });
    return {
      first,
      words,
      units: describeUnits(
        text,
        battle,
        alike.flatMap(({ column }) => column.units),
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

/** The turn's arrivals and its hour in history. They fold away after its first activation. */
export function Dispatches({ shown, isDeciding, onUnseen }: Props): JSX.Element | null {
  const text = useText();
  const noting = useHighlighting();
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
      {lines.map(({ first: { column }, words, units }) => (
        <button
          class="dispatch"
          data-side={SIDE_NAMES[column.side]}
          title={units || undefined}
          onClick={() => seek([column.hex])}
          {...noting([column.hex])}
        >
          {words}
        </button>
      ))}
      {history && <p class="dispatch-history">{wordingIn(text, history)}</p>}
      <TurnOff />
    </details>
  );
}

const SLIP_MS = 12_000;

/** A turn's dispatches across the top of the screen, until the next touch or key. It takes neither. */
export function Slip({ shown }: { shown: View }): JSX.Element | null {
  const text = useText();
  const { turn } = shown.position;
  const [isGone, setGone] = useState(false);
  useLayoutEffect(() => {
    const hide = (): void => setGone(true);
    const listening = new AbortController();
    const timer = setTimeout(hide, SLIP_MS);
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
    <div class="dispatch-slip" aria-hidden="true">
      <strong>{titleOf(text, shown)}</strong>
      {linesOf(text, shown).map(({ first, words }) => (
        <p class="dispatch" data-side={SIDE_NAMES[first.column.side]}>
          {words}
        </p>
      ))}
      {history && <p class="dispatch-history">{wordingIn(text, history)}</p>}
    </div>
  );
}

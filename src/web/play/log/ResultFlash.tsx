import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Battle } from '../../../battle/index.ts';
import type { GameEvent } from '../../../rules/index.ts';
import { EventLine } from './EventLine.tsx';

interface Props {
  readonly battle: Battle;
  readonly news: readonly GameEvent[];
}

const HEADLINES = 3;

function isHeadline(event: GameEvent): boolean {
  if (event.type === 'test')
    return ['initiative', 'engagement', 'square', 'counterCharge'].includes(event.kind);
  return ['fire', 'shock', 'step', 'eliminated', 'initiative', 'control'].includes(event.type);
}

/**
 * The first few results, in order. A unit eliminated or an objective taken always comes before a lesser
 * result is kept.
 */
export function headlinesOf(events: readonly GameEvent[]): GameEvent[] {
  const isGrave = ({ type }: GameEvent): number => Number(type === 'eliminated' || type === 'control');
  const all = events.filter(isHeadline);
  const chosen = all.toSorted((a, b) => isGrave(b) - isGrave(a)).slice(0, HEADLINES);
  return all.filter((event) => chosen.includes(event));
}

/** Shows the latest gesture's chief results and the marker drawn, above the map for a few seconds. */
export function ResultFlash({ battle, news }: Props): JSX.Element | null {
  // While the computer's moves are skipped the news grows, and only what is new in it should flash.
  const flashed = useRef(new WeakSet<GameEvent>());
  return useMemo(() => {
    const fresh = news.filter((event) => !flashed.current.has(event));
    for (const event of fresh) flashed.current.add(event);
    const drawn = fresh.filter(({ type }) => type === 'marker').slice(-1);
    const lines = [...headlinesOf(fresh), ...drawn];
    if (lines.length === 0) return null;
    return (
      // A new element each time, so that it fades afresh.
      <div class="flash" key={news} aria-hidden="true">
        {lines.map((event) => (
          <EventLine battle={battle} event={event} />
        ))}
      </div>
    );
  }, [news]);
}

import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Battle } from '../../battle/index.ts';
import type { GameEvent } from '../../rules/index.ts';
import { useText } from '../language.tsx';
import { Line } from './Line.tsx';

interface Props {
  readonly battle: Battle;
  readonly news: readonly GameEvent[];
}

const HEADLINES = 3;

/** All that the last gesture brought about. */
export function News({ battle, news }: Props): JSX.Element {
  const { t } = useText();
  const lines = useMemo(() => news.map((event) => <Line battle={battle} event={event} />), [news]);
  return (
    <section class="news" aria-live="polite">
      {news.length > 0 && <h2>{t('app.news')}</h2>}
      {lines}
    </section>
  );
}

function isHeadline(event: GameEvent): boolean {
  if (event.type === 'test')
    return ['initiative', 'engagement', 'square', 'counterCharge'].includes(event.kind);
  return ['fire', 'shock', 'step', 'eliminated', 'initiative', 'control'].includes(event.type);
}

/** Its chief results and the marker drawn, over the map for a few seconds. */
export function Flash({ battle, news }: Props): JSX.Element | null {
  // While the computer's moves are skipped the news grows, and only what is new in it should flash.
  const flashed = useRef(new WeakSet<GameEvent>());
  return useMemo(() => {
    const fresh = news.filter((event) => !flashed.current.has(event));
    for (const event of fresh) flashed.current.add(event);
    const drawn = fresh.filter(({ type }) => type === 'marker').slice(-1);
    const lines = [...fresh.filter(isHeadline).slice(0, HEADLINES), ...drawn];
    if (lines.length === 0) return null;
    return (
      // A new element each time, so that it fades afresh.
      <div class="flash" key={news} aria-hidden="true">
        {lines.map((event) => (
          <Line battle={battle} event={event} />
        ))}
      </div>
    );
  }, [news]);
}

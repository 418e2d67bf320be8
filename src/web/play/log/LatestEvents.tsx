import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Battle } from '../../../battle/index.ts';
import type { GameEvent } from '../../../rules/index.ts';
import { useText } from '../../kit/language.tsx';
import { EventLine } from './EventLine.tsx';

interface Props {
  readonly battle: Battle;
  readonly news: readonly GameEvent[];
}

/** All that the last gesture brought about. */
export function LatestEvents({ battle, news }: Props): JSX.Element {
  const { t } = useText();
  const lines = useMemo(() => news.map((event) => <EventLine battle={battle} event={event} />), [news]);
  return (
    <section class="news" aria-live="polite">
      {news.length > 0 && <h2>{t('app.news')}</h2>}
      {lines}
    </section>
  );
}

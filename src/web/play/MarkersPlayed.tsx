import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SIDE_NAMES } from '../../battle/index.ts';
import type { EventOf, GameEvent, View } from '../../rules/index.ts';
import { describeEvent } from '../../text/index.ts';
import { useText } from '../kit/language.tsx';

export function drawsThisTurn(events: readonly GameEvent[]): EventOf<'marker'>[] {
  return events
    .slice(events.findLastIndex(({ type }) => type === 'turn') + 1)
    .filter((event) => event.type === 'marker');
}

/** This turn's markers in the order they came, the one in play last. */
export function MarkersPlayed({ shown, events }: { shown: View; events: readonly GameEvent[] }): JSX.Element {
  const text = useText();
  const { battle, play } = shown;
  const list = useRef<HTMLOListElement>(null);
  const draws = drawsThisTurn(events);
  useLayoutEffect(() => list.current!.scrollTo({ left: list.current!.scrollWidth }), [draws.length]);
  return (
    <ol class="markers" ref={list} tabIndex={0} aria-label={text.t('app.banner.markers')}>
      <li class="quiet">{text.t(draws.length > 0 ? 'app.banner.markers' : 'app.banner.noMarker')}</li>
      {draws.map((draw, index) => (
        <li
          key={index}
          data-side={SIDE_NAMES[battle.markers[draw.marker].side]}
          data-how={draw.how}
          title={describeEvent(text, battle, draw).text}
          aria-current={play.activation !== null && index === draws.length - 1}
        >
          {battle.markers[draw.marker].name}
        </li>
      ))}
    </ol>
  );
}

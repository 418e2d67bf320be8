import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { SIDE_NAMES } from '../../../battle/index.ts';
import type { EventOf } from '../../../rules/index.ts';
import { describeEvent } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import type { Moment } from './moments.ts';
import type { Playhead } from './use-playhead.ts';

/** A turn's markers, each with the index of the moment that drew it. One moment can span two turns. */
function drawsOf(
  moments: readonly Moment[],
  wanted: number | null,
): { at: number; draw: EventOf<'marker'> }[] {
  let turn: number | null = null;
  return moments.flatMap(({ events }, at) =>
    events.flatMap((event) => {
      if (event.type === 'turn') turn = event.turn;
      return event.type === 'marker' && turn === wanted ? { at, draw: event } : [];
    }),
  );
}

/** The turn's markers in the order they came out of the cup, those still to come included. Each leads to its moment. */
export function TurnMarkers({
  moments,
  playhead,
}: {
  moments: readonly Moment[];
  playhead: Playhead;
}): JSX.Element {
  const text = useText();
  const { turn, view } = moments[playhead.at];
  const { battle, play } = view;
  const draws = useMemo(() => drawsOf(moments, turn), [moments, turn]);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const strip = list.current!;
    const { offsetLeft, offsetWidth } = strip.children[play.played.length] as HTMLElement;
    strip.scrollLeft = offsetLeft - (strip.clientWidth - offsetWidth) / 2;
  }, [turn, play.played.length]);
  return (
    <ol class="turn-markers" ref={list}>
      <li class="quiet">{text.t(draws.length > 0 ? 'app.debrief.replay.markers' : 'app.banner.noMarker')}</li>
      {draws.map(({ at, draw }, index) => (
        <li key={index}>
          <button
            data-side={SIDE_NAMES[battle.markers[draw.marker].side]}
            data-how={draw.how}
            data-played={index < play.played.length}
            aria-current={play.activation !== null && index === play.played.length - 1}
            title={describeEvent(text, battle, draw).text}
            onClick={() => playhead.go(at)}
          >
            {battle.markers[draw.marker].name}
          </button>
        </li>
      ))}
    </ol>
  );
}

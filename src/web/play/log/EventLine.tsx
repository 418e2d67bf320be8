import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { SIDE_NAMES, type Battle } from '../../../battle/index.ts';
import type { GameEvent } from '../../../rules/index.ts';
import { describeEvent } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { EventHexesContext } from '../map/event-hexes.ts';
import { SeekContext, useHighlighting } from '../map/hex-links.tsx';

/** What an event is, finer than its type, for the style sheet. */
function kindOf(event: GameEvent): string | undefined {
  if (event.type === 'step') return event.rallied ? 'rallied' : 'lost';
  return 'kind' in event ? event.kind : 'how' in event ? event.how : undefined;
}

/** An event in words, with its die. Pointing at it highlights its hexes, and a click brings them into view. */
export function EventLine({ battle, event }: { battle: Battle; event: GameEvent }): JSX.Element {
  const { text, detail, hexes: named, side } = describeEvent(useText(), battle, event);
  const hexes = [...named, ...(useContext(EventHexesContext).get(event) ?? [])];
  const seek = useContext(SeekContext);
  const highlighting = useHighlighting();
  return (
    <div
      class="line"
      data-event={event.type}
      data-kind={kindOf(event)}
      data-side={side === null ? undefined : SIDE_NAMES[side]}
      onClick={() => seek(hexes)}
      {...highlighting(hexes)}
    >
      {'roll' in event && (
        <span class="die" aria-hidden="true">
          {event.roll}
        </span>
      )}
      <p>
        {text} {detail && <small>{detail}</small>}
      </p>
    </div>
  );
}

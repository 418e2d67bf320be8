import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Battle } from '../../../battle/index.ts';
import type { GameEvent } from '../../../rules/index.ts';
import { describeEvent } from '../../../text/index.ts';
import { useText } from '../../kit/language.tsx';
import { EventLine } from './EventLine.tsx';
import { withoutRepeats } from './repeats.ts';

interface Props {
  readonly battle: Battle;
  readonly events: readonly GameEvent[];
}

/** The events of each turn; the first list is what came before any. */
function byTurn(events: readonly GameEvent[]): GameEvent[][] {
  const turns: GameEvent[][] = [[]];
  for (const event of withoutRepeats(events)) {
    if (event.type === 'turn') turns.push([]);
    turns.at(-1)!.push(event);
  }
  return turns;
}

/** A past turn is folded, and drawn only once unfolded: a game has thousands of lines. */
function Turn({ battle, events, current }: Props & { current: boolean }): JSX.Element {
  const text = useText();
  const [open, setOpen] = useState(current);
  useLayoutEffect(() => setOpen(current), [current]);
  const headed = events[0].type === 'turn';
  // Preact skips an element that it has already rendered, so each event keeps its own.
  const drawn = useMemo(() => new WeakMap<GameEvent, JSX.Element>(), []);
  const lineOf = (event: GameEvent): JSX.Element => {
    if (!drawn.has(event)) drawn.set(event, <EventLine battle={battle} event={event} />);
    return drawn.get(event)!;
  };
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{headed ? describeEvent(text, battle, events[0]).text : text.t('app.step.deploy')}</summary>
      {open && events.slice(headed ? 1 : 0).map(lineOf)}
    </details>
  );
}

export function Log({ battle, events }: Props): JSX.Element {
  const { t } = useText();
  const scroll = useRef<HTMLDivElement>(null);
  const turns = useMemo(
    () =>
      byTurn(events).map(
        (turn, index, all) =>
          turn.length > 0 && (
            <Turn key={index} battle={battle} events={turn} current={index === all.length - 1} />
          ),
      ),
    [events],
  );
  useLayoutEffect(() => scroll.current!.scrollTo({ top: scroll.current!.scrollHeight }), [events]);
  return (
    <div class="log" ref={scroll} tabIndex={0} role="group" aria-label={t('app.log')}>
      {turns}
    </div>
  );
}

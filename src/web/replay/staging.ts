import type { Hex } from '../../battle/index.ts';
import type { GameEvent } from '../../rules/index.ts';
import { describeEvent, type Text } from '../../text/index.ts';
import type { ArrowScene } from '../board/index.ts';
import type { Whereabouts } from '../game/whereabouts.ts';
import type { Moment } from './moments.ts';

function onMap(hexes: readonly Hex[]): Hex[] {
  return [...new Set(hexes.filter((hex) => hex >= 0))];
}

/** Where a moment's events took place or, if they name no hex, where the units now activated stand. */
export function focusOf(text: Text, { events, view: { battle, position, play } }: Moment): Hex[] {
  const named = events.flatMap((event) => describeEvent(text, battle, event).hexes);
  return onMap(named.length > 0 ? named : (play.activation?.units ?? []).map((unit) => position.hex[unit]));
}

/** Where the armies stood as this moment's turn began: a view that holds still while the slider is dragged. */
export function overviewOf(moments: readonly Moment[], at: number): Hex[] {
  return onMap(moments.find(({ turn }) => turn === moments[at].turn)!.view.position.hex);
}

/** Each attack, from where its units stood when they made it. */
export function attacksOf(events: readonly GameEvent[], whereabouts: Whereabouts): ArrowScene[] {
  const arrows = new Map<string, ArrowScene>();
  for (const event of events) {
    if (event.type !== 'attack' && event.type !== 'shock') continue;
    for (const from of whereabouts.get(event)!)
      arrows.set(`${from} ${event.target}`, { kind: 'attack', hexes: [from, event.target] });
  }
  return [...arrows.values()];
}

import type { Hex } from '../../battle/index.ts';
import { describeEvent, type Text } from '../../text/index.ts';
import type { ArrowScene } from '../board/index.ts';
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

/** The moment's attacks, each from where its units stood when it was made. */
export function attacksOf(moments: readonly Moment[], at: number): ArrowScene[] {
  const hexes = moments[Math.max(0, at - 1)].view.position.hex.slice();
  const arrows = new Map<string, ArrowScene>();
  for (const event of moments[at].events) {
    if (event.type === 'moved') for (const unit of event.units) hexes[unit] = event.path.at(-1)!;
    if (event.type !== 'attack' && event.type !== 'shock') continue;
    for (const from of onMap(event.units.map((unit) => hexes[unit])))
      arrows.set(`${from} ${event.target}`, { kind: 'attack', hexes: [from, event.target] });
  }
  return [...arrows.values()];
}

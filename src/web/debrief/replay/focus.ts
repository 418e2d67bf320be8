import type { Hex } from '../../../battle/index.ts';
import { describeEvent, type Text } from '../../../text/index.ts';
import { thickestFirst } from '../../board/focus.ts';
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
  const { battle, position } = moments.find(({ turn }) => turn === moments[at].turn)!.view;
  return thickestFirst(battle.grid, onMap(position.hex));
}

import type { Battle } from '../battle/index.ts';
import type { Action } from '../rules/index.ts';
import { describeOrders } from './events.ts';
import { describeFacing, describeMarker, describeUnits } from './names.ts';
import type { Text } from './text.ts';

/** An action worded as an instruction, for a suggestion or the review. */
export function describeAction(text: Text, battle: Battle, action: Action): string {
  const { grid } = battle;
  const hex =
    'hex' in action
      ? action.hex
      : 'to' in action
        ? action.to
        : 'path' in action
          ? action.path.at(-1)
          : undefined;
  return text.t(`actions.${action.type}`, {
    units: describeUnits(
      text,
      battle,
      'units' in action ? action.units : 'unit' in action ? [action.unit] : [],
    ),
    hex: hex === undefined ? '' : grid.name(hex),
    target: 'target' in action ? grid.name(action.target) : '',
    facing: 'facing' in action ? describeFacing(text, action.facing) : '',
    marker: 'marker' in action ? describeMarker(text, battle, action.marker) : '',
    orders: action.type === 'orders' ? describeOrders(text, battle, action) : '',
  });
}

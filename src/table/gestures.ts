import type { Battle, Side } from '../battle/index.ts';
import { formsOf } from '../record/index.ts';
import { refusal, type Action, type Refusal } from '../rules/index.ts';
import type { NamedGesture } from './protocol.ts';
import type { Table } from './table.ts';

/** All that a person can do at the table. */
export type Gesture =
  | { readonly kind: 'act' | 'redo'; readonly action: Action }
  | { readonly kind: 'march'; readonly actions: readonly Action[] }
  | { readonly kind: 'endActivation' | 'undo' };

/** Plays a gesture, or returns why it is refused and changes nothing. */
export function perform(table: Table, side: Side, gesture: Gesture): Refusal | null {
  switch (gesture.kind) {
    case 'act':
      return table.act(side, gesture.action);
    case 'redo':
      return table.redo(side, gesture.action);
    case 'march':
      return table.actAll(side, gesture.actions);
    case 'endActivation':
      return table.endActivation(side);
    case 'undo':
      return table.undo(side) ? null : refusal('undoClosed');
  }
}

export function writeGesture(battle: Battle, gesture: Gesture): NamedGesture {
  const form = formsOf(battle).action;
  if ('action' in gesture) return { kind: gesture.kind, action: form.write(gesture.action) };
  if ('actions' in gesture)
    return { kind: gesture.kind, actions: gesture.actions.map((each) => form.write(each)) };
  return { kind: gesture.kind };
}

/** Throws a `FormError`. */
export function readGesture(battle: Battle, gesture: NamedGesture): Gesture {
  const form = formsOf(battle).action;
  if ('action' in gesture) return { kind: gesture.kind, action: form.read(gesture.action) };
  if ('actions' in gesture)
    return { kind: gesture.kind, actions: gesture.actions.map((each) => form.read(each)) };
  return gesture;
}

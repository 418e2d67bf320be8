import { FACING_NAMES, type Hex } from '../../battle/index.ts';
import { sameList } from '../../rules/index.ts';
import type { Desk, Offer } from '../decisions/offer.ts';
import type { Task } from './lesson.ts';
import { fulfils } from './walkthrough.ts';

/** The next click of a task: a hex, or the selector of a control. */
export type Pointer = { readonly hex: Hex } | { readonly control: string };

function control(attribute: string, value: string): Pointer {
  return { control: `[data-${attribute}="${value}"]` };
}

/** Where to click next, given what is selected so far. */
export function pointerOf(task: Task, { view, selection }: Desk, { choices = [] }: Offer): Pointer | null {
  if (!('action' in task)) return control('control', task.gesture);
  const { battle, position } = view;
  const { gesture, action } = task;
  if (action.type === 'move' || action.type === 'charge') {
    if (gesture === 'redo') return control('facing', FACING_NAMES[action.facing]);
    if (!sameList(selection.units, action.units)) return { hex: position.hex[action.units[0]] };
    return { hex: 'target' in action && selection.target !== action.target ? action.target : action.to };
  }
  const choice = choices.find(({ response }) => response.kind === 'act' && fulfils(response.action, task));
  if (choice) return control('choice', choice.id);
  if (action.type === 'pass') return control('control', 'pass');
  if (action.type === 'orders') return control('order', `group-${battle.units[action.groups[0]].id}`);
  if ('target' in action) return { hex: action.target };
  return 'to' in action ? { hex: action.to } : null;
}

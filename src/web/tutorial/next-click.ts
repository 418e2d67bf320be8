import { FACING_NAMES, type Hex, type Unit } from '../../battle/index.ts';
import { sameList } from '../../rules/index.ts';
import type { DecisionContext, Offer } from '../play/decisions/offer.ts';
import type { LessonTask } from './lesson.ts';
import { fulfils } from './walkthrough.ts';

/** The next click of a task: a hex, or the selector of a control. */
export type NextClick = { readonly hex: Hex } | { readonly control: string };

function control(attribute: string, value: string): NextClick {
  return { control: `[data-${attribute}="${value}"]` };
}

function without(units: readonly Unit[], others: readonly Unit[]): Unit[] {
  return units.filter((unit) => !others.includes(unit));
}

/** Where to click next, given what is selected so far. */
export function nextClickOf(
  task: LessonTask,
  { view, selection }: DecisionContext,
  { choices = [] }: Offer,
): NextClick | null {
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
  if (action.type === 'orders') {
    const ticked = selection.orders.groups;
    // A wrong tick comes first, since it holds an order that another group needs.
    const [group] = [...without(ticked, action.groups), ...without(action.groups, ticked)];
    return control('order', `group-${battle.units[group].id}`);
  }
  if (action.type === 'shock' && selection.target === action.target) {
    const missing = without(action.units, selection.units).at(0);
    if (missing !== undefined) return { hex: position.hex[missing] };
  }
  if ('target' in action) return { hex: action.target };
  return 'to' in action ? { hex: action.to } : null;
}

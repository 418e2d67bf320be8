import { offerOf } from '../decisions/index.ts';
import type { Desk, Response } from '../decisions/offer.ts';
import type { Task } from './lesson.ts';

export function isMove(task: Task | undefined): boolean {
  return task?.gesture === 'act' && ['move', 'charge'].includes(task.action.type);
}

/** A move that would first ask for its facing is made with the one suggested, since its task asks for none. */
export function withFacing(response: Response, task: Task | undefined, desk: Desk): Response {
  if (!isMove(task) || response.kind !== 'select' || response.selection.to === null) return response;
  const { compass } = offerOf({ ...desk, selection: response.selection });
  return compass && compass.suggested !== null ? compass.choose(compass.suggested) : response;
}

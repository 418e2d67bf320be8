import type { DecisionContext, Response } from '../play/decisions/offer.ts';
import { offerOf } from '../play/decisions/offer-of.ts';
import type { LessonTask } from './lesson.ts';

export function isMove(task: LessonTask | undefined): boolean {
  return task?.gesture === 'act' && ['move', 'charge'].includes(task.action.type);
}

/** A move that would first ask for its facing is made with the one suggested, since its task asks for none. */
export function withFacing(
  response: Response,
  task: LessonTask | undefined,
  context: DecisionContext,
): Response {
  if (!isMove(task) || response.kind !== 'select' || response.selection.to === null) return response;
  const { compass } = offerOf({ ...context, selection: response.selection });
  return compass && compass.suggested !== null ? compass.choose(compass.suggested) : response;
}

import isEqual from 'fast-deep-equal';
import { enemyOf } from '../../battle/index.ts';
import { ascending, seedFrom, type Action, type Refusal } from '../../rules/index.ts';
import { Table } from '../../table/index.ts';
import type { Response } from '../play/decisions/offer.ts';
import type { Lesson, LessonStep, LessonTask } from './lesson.ts';

/** Whether an action is the one that a task asks for. */
export function fulfils(action: Action, task: LessonTask | undefined): boolean {
  if (!task || !('action' in task)) return false;
  // Groups are listed as they were ticked, in any order.
  if (action.type === 'orders') return isEqual({ ...action, groups: ascending(action.groups) }, task.action);
  if (!('facing' in action && 'facing' in task.action)) return isEqual(action, task.action);
  const mayFace = task.facings?.includes(action.facing) ?? true;
  return mayFace && isEqual({ ...action, facing: task.action.facing }, task.action);
}

/** A lesson under way at a table: its current step, the gestures that it allows, and the enemy's next action. */
export class Walkthrough {
  readonly lesson: Lesson;
  readonly table: Table;
  readonly steps: readonly LessonStep[];
  /** Called when the enemy may have more to play. */
  onCue: (() => void) | null = null;
  /** How many steps the learner has finished. */
  private finished = 0;
  private lastTask: LessonTask | undefined;

  /** Opens at a chapter, by playing all that comes before it. */
  constructor(lesson: Lesson, chapter = 0) {
    this.lesson = lesson;
    this.table = Table.start(lesson.battle, lesson.scenario, seedFrom(lesson.seed));
    this.steps = lesson.chapters.flatMap(({ steps }) => steps);
    while (this.chapter < chapter) this.playStep();
  }

  /**
   * The current step's index. A finished step stays current until the enemy has answered, or the next would
   * tell the result early.
   */
  get stepIndex(): number {
    return this.finished - Number(this.unplayed(this.finished) !== undefined);
  }

  /** Undefined once the lesson is over. */
  get step(): LessonStep | undefined {
    return this.steps.at(this.stepIndex);
  }

  get chapter(): number {
    const { chapters } = this.lesson;
    const { step } = this;
    return step ? chapters.findIndex(({ steps }) => steps.includes(step)) : chapters.length - 1;
  }

  /** What the learner has to do now, if anything. */
  get task(): LessonTask | undefined {
    return this.enemyAction ? undefined : this.step?.task;
  }

  /** What the enemy has to do now, if anything. */
  get enemyAction(): Action | undefined {
    return this.unplayed(this.finished + Number(!this.steps.at(this.finished)?.task));
  }

  /** Whether a click keeps to the lesson. */
  allows(response: Response): boolean {
    const { task } = this;
    switch (response.kind) {
      case 'refuse':
        return true;
      case 'select':
        // Such a warning comes only when something is being left undone, which only an `end` task asks for.
        if (response.selection.warned) return task?.gesture === 'end';
        // Selecting would put away the arrows that the task needs.
        return task?.gesture !== 'redo';
      case 'act':
        if (task?.gesture === 'end') return response.action.type === 'pass';
        return task?.gesture === 'act' && fulfils(response.action, task);
      case 'redo':
        return fulfils(response.action, task?.gesture === 'redo' ? task : this.lastTask);
      default:
        return false;
    }
  }

  /** Makes a gesture that keeps to the lesson, and notes whether it has done the task. */
  watch(gesture: LessonTask['gesture'], make: () => void): void {
    const { task, table } = this;
    const [entry, { activation }] = [table.record.entries.at(-1), table.record.game.play];
    make();
    const done =
      task?.gesture === 'end'
        ? gesture !== 'redo' && table.record.game.play.activation !== activation
        : gesture === task?.gesture && table.record.entries.at(-1) !== entry;
    if (!done) return;
    this.lastTask = task;
    this.finish();
  }

  /** Leaves a step that only explains. */
  next(): void {
    if (this.step && !this.step.task && !this.enemyAction) this.finish();
  }

  /** Plays the present step as it is written, or with another action for its task. */
  playStep(instead?: Action): void {
    const { table, step, task, stepIndex } = this;
    const { side } = this.lesson;
    const insist = (refusal: Refusal | null): void => {
      if (refusal) throw new Error(`The lesson is refused at "${step!.id}": ${refusal.reason}`);
    };
    if (task) {
      this.watch(task.gesture, () => {
        if (task.gesture === 'undo' || task.gesture === 'redo') table.undo(side);
        if (task.gesture === 'end') insist(table.endActivation(side));
        if ('action' in task) insist(table.act(side, instead ?? task.action));
      });
    }
    while (this.stepIndex === stepIndex && this.enemyAction)
      insist(table.act(enemyOf(side), this.enemyAction));
    if (!step!.task) this.next();
    if (this.stepIndex === stepIndex) throw new Error(`The lesson is stuck at "${step!.id}"`);
  }

  /** The enemy's first action not yet played, among the first `steps` steps. */
  private unplayed(steps: number): Action | undefined {
    const { side } = this.lesson;
    const played = this.table.record.entries.filter((entry) => entry.side !== side && !entry.follows);
    return this.steps
      .slice(0, steps)
      .flatMap(({ enemy }) => enemy)
      .at(played.length);
  }

  private finish(): void {
    this.finished++;
    this.onCue?.();
  }
}

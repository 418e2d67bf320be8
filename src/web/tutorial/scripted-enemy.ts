import type { Level } from '../../ai/index.ts';
import type { Side } from '../../battle/index.ts';
import type { Action, View } from '../../rules/index.ts';
import type { AsyncPlayer } from '../play/computer/computer.ts';
import type { Walkthrough } from './walkthrough.ts';

/** Plays the lesson's enemy, each action on its cue. Once the lesson is over, the computer takes its place. */
export class ScriptedEnemy implements AsyncPlayer {
  private readonly walkthrough: Walkthrough;
  private readonly computer: AsyncPlayer;

  constructor(walkthrough: Walkthrough, computer: AsyncPlayer) {
    this.computer = computer;
    this.walkthrough = walkthrough;
  }

  get closed(): boolean {
    return this.computer.closed;
  }

  async decide(level: Level, view: View, side: Side, seated: boolean): Promise<Action> {
    const { walkthrough } = this;
    while (seated && walkthrough.step) {
      if (walkthrough.enemyAction) return walkthrough.enemyAction;
      await new Promise<void>((resolve) => (walkthrough.onCue = resolve));
    }
    return this.computer.decide(level, view, side, seated);
  }

  close(): void {
    this.computer.close();
  }
}

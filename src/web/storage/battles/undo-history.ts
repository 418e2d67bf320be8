/** Steps share all that they leave unchanged, so this many weigh little. */
const DEPTH = 500;

/** A value that is never changed in place, with undo and redo. */
export class UndoHistory<T> {
  present: T;
  private past: T[] = [];
  private future: T[] = [];

  constructor(first: T) {
    this.present = first;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  push(next: T): void {
    this.past = [...this.past.slice(1 - DEPTH), this.present];
    this.present = next;
    this.future = [];
  }

  undo(): void {
    if (!this.canUndo) return;
    this.future.push(this.present);
    this.present = this.past.pop()!;
  }

  redo(): void {
    if (!this.canRedo) return;
    this.past.push(this.present);
    this.present = this.future.pop()!;
  }

  /** A change that no undo takes back. */
  rewrite(change: (value: T) => T): void {
    this.past = this.past.map(change);
    this.present = change(this.present);
    this.future = this.future.map(change);
  }
}

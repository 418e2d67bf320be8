/** How much search a decision gets. It is counted in evaluations, so that a seed gives the same game on any machine. */
export class Budget {
  readonly evaluations: number;
  left: number;
  private readonly deadline: number;

  /** At the deadline, by `performance.now`, the search gives its best so far. */
  constructor(evaluations: number, deadline = Infinity) {
    this.evaluations = evaluations;
    this.left = evaluations;
    this.deadline = deadline;
  }

  get isOutOfTime(): boolean {
    return this.deadline < Infinity && performance.now() > this.deadline;
  }

  get isSpent(): boolean {
    return !this.hasMoreThan(0);
  }

  hasMoreThan(share: number): boolean {
    return this.left > share * this.evaluations && !this.isOutOfTime;
  }

  spend(evaluations: number): void {
    this.left -= evaluations;
  }

  /** A new budget with the same deadline. */
  of(evaluations: number): Budget {
    return new Budget(evaluations, this.deadline);
  }
}

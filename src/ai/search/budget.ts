/** How much thought a decision gets. It is counted in evaluations, so that games repeat exactly. */
export class Budget {
  private left: number;
  private readonly isOutOfTime: () => boolean;

  /** `isOutOfTime` lets a clock cut the search short, which then gives its best so far. */
  constructor(evaluations: number, isOutOfTime: () => boolean = () => false) {
    this.left = evaluations;
    this.isOutOfTime = isOutOfTime;
  }

  get isSpent(): boolean {
    return this.left <= 0 || this.isOutOfTime();
  }

  spend(evaluations: number): void {
    this.left -= evaluations;
  }
}

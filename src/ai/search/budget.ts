/** How much thought a decision gets. It is counted in evaluations, so that games repeat exactly. */
export class Budget {
  readonly evaluations: number;
  private left: number;
  private readonly isOutOfTime: () => boolean;

  /** `isOutOfTime` lets a clock cut the search short, which then gives its best so far. */
  constructor(evaluations: number, isOutOfTime: () => boolean = () => false) {
    this.evaluations = evaluations;
    this.left = evaluations;
    this.isOutOfTime = isOutOfTime;
  }

  get isSpent(): boolean {
    return !this.hasMoreThan(0);
  }

  hasMoreThan(share: number): boolean {
    return this.left > share * this.evaluations && !this.isOutOfTime();
  }

  spend(evaluations: number): void {
    this.left -= evaluations;
  }
}

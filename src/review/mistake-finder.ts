import type { Evaluation } from '../ai/evaluation/evaluation.ts';
import { SIDES } from '../battle/index.ts';
import { mistakeOf, type Mistake } from './mistake.ts';
import { costOf, firstCostOf } from './second-look.ts';
import type { Suspect } from './suspect.ts';

/** For each side: how many suspects get a second look, and how many mistakes are listed. */
const MOST = { suspects: 12, mistakes: 5 };
/** In points: a mistake that costs less is not listed. */
const LEAST_COST = 0.2;

/** Whether a later mistake only leaves an earlier one's weakness unmended. Only the earlier is then listed. */
function repeats(later: Mistake, earlier: Mistake): boolean {
  const { kind, hex } = later.reason;
  return (
    later.played.action?.type === 'pass' &&
    later.side === earlier.side &&
    earlier.entry < later.entry &&
    earlier.turn >= later.turn - 1 &&
    earlier.cost >= later.cost / 2 &&
    hex !== undefined &&
    kind === earlier.reason.kind &&
    hex === earlier.reason.hex
  );
}

/** Keeps each side's worst suspects, and the mistakes that a second look confirms among them. */
export class MistakeFinder {
  /** Each side's costliest, largest first. */
  mistakes: readonly Mistake[] = [];
  private readonly evaluation: Evaluation;
  private readonly effort: number;
  /** The worst first, and the two sides' by turns, so that both have findings early. */
  private suspects: readonly Suspect[] = [];
  private readonly examined = new Set<number>();
  private readonly found: Mistake[] = [];

  constructor(evaluation: Evaluation, effort: number) {
    this.evaluation = evaluation;
    this.effort = effort;
  }

  get waiting(): Suspect[] {
    return this.suspects.filter(({ entry }) => !this.examined.has(entry));
  }

  add(suspects: readonly Suspect[]): void {
    const all = [...this.suspects, ...suspects].sort((a, b) => firstCostOf(b) - firstCostOf(a));
    const bySide = SIDES.map((side) => all.filter((suspect) => suspect.side === side));
    this.suspects = Array.from({ length: Math.ceil(this.effort * MOST.suspects) }, (_, rank) =>
      bySide.flatMap((own) => own[rank] ?? []),
    ).flat();
  }

  examine(suspect: Suspect): void {
    const { evaluation, found } = this;
    const cost = costOf(evaluation, suspect, this.effort);
    this.examined.add(suspect.entry);
    if (cost < LEAST_COST) return;
    found.push(mistakeOf(evaluation, suspect, cost));
    const ranked = found
      .filter((mistake) => !found.some((other) => repeats(mistake, other)))
      .sort((a, b) => b.cost - a.cost || a.entry - b.entry);
    const told = SIDES.flatMap((side) => ranked.filter((each) => each.side === side).slice(0, MOST.mistakes));
    this.mistakes = ranked.filter((mistake) => told.includes(mistake));
  }
}

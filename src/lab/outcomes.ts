import type { Result } from '../record/index.ts';
import type { GameOutcome } from './simulation.ts';
import { Mean, shareOf, type Estimate } from './statistics.ts';

export const RESULTS = ['french', 'draw', 'allied'] as const satisfies readonly Result[];

/** The French points less the Allied. */
export function marginOf({ points }: GameOutcome): number {
  return points.french - points.allied;
}

/** How a run's games ended. It keeps counts and sums, never the games. */
export class Outcomes {
  games = 0;
  actions = 0;
  readonly results: Record<Result, number> = { french: 0, draw: 0, allied: 0 };
  readonly points = { french: new Mean(), allied: new Mean() };
  readonly margin = new Mean();
  /** By margin: how many games ended with it. */
  readonly margins = new Map<number, number>();

  add(game: GameOutcome): void {
    const margin = marginOf(game);
    this.games++;
    this.actions += game.actions;
    this.results[game.winner]++;
    this.points.french.add(game.points.french);
    this.points.allied.add(game.points.allied);
    this.margin.add(margin);
    this.margins.set(margin, (this.margins.get(margin) ?? 0) + 1);
  }

  shareOf(result: Result): Estimate {
    return shareOf(this.results[result], this.games);
  }
}

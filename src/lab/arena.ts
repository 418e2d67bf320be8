import * as z from 'zod';
import type { PlayerName } from '../ai/index.ts';
import { SIDE_NAMES, type Battle } from '../battle/index.ts';
import { measuredScenarios } from './printed.ts';
import { seedOfGame, type Match } from './simulation.ts';
import { meanOf, shareOf, type Estimate } from './statistics.ts';

/** A contest between two players, in pairs of games. The sides are unequal, so a pair is one seed played from both. */
export interface Contest {
  readonly player: PlayerName;
  readonly opponent: PlayerName;
  readonly pairs: number;
  readonly seed: string;
  readonly effort: number;
  /** The one scenario to play, in place of the printed ones. */
  readonly scenario?: string;
}

/** One game of a contest, as its file of results keeps it. */
export const boutSchema = z.object({
  player: z.string(),
  opponent: z.string(),
  effort: z.number(),
  scenario: z.string(),
  seed: z.string(),
  /** The side that the player took. */
  side: z.enum(SIDE_NAMES),
  /** The player's points less the opponent's. */
  margin: z.int(),
});
export type Bout = z.infer<typeof boutSchema>;
/** A game of a contest that is still to be played. */
export type Fixture = Omit<Bout, 'margin'>;

export function fixtureKeyOf({ player, opponent, effort, scenario, seed, side }: Fixture): string {
  return JSON.stringify([player, opponent, effort, scenario, seed, side]);
}

/** A contest's games, pair by pair. The pairs take the printed scenarios in turn. */
export function fixturesOf(battle: Battle, contest: Contest): Fixture[] {
  const { player, opponent, pairs, seed, effort } = contest;
  const scenarios = measuredScenarios(battle);
  return Array.from({ length: pairs }, (_, pair) => {
    const scenario = contest.scenario ?? scenarios[pair % scenarios.length].id;
    return SIDE_NAMES.map((side) => ({
      player,
      opponent,
      effort,
      scenario,
      seed: seedOfGame(seed, pair),
      side,
    }));
  }).flat();
}

export function matchOf({ player, opponent, effort }: Contest, { scenario, side }: Fixture): Match {
  const [french, allied] = side === 'french' ? [player, opponent] : [opponent, player];
  return { scenario, french, allied, effort };
}

interface MatchScore {
  readonly won: number;
  readonly tied: number;
  readonly lost: number;
  /** The share of pairs won, a tie counting half. */
  readonly share: Estimate;
  /** Summed over a pair's two games. */
  readonly margin: Estimate;
}

/** From the margins of a contest's games, in the order of its fixtures. */
export function matchScoreOf(margins: readonly number[]): MatchScore {
  const sums = margins.flatMap((margin, game) => (game % 2 === 0 ? [margin + margins[game + 1]] : []));
  const [won, tied, lost] = [1, 0, -1].map((sign) => sums.filter((sum) => Math.sign(sum) === sign).length);
  return { won, tied, lost, share: shareOf(won + tied / 2, sums.length), margin: meanOf(sums) };
}

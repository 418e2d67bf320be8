import type { Random } from '../rules/index.ts';
import { Cadet } from './cadet.ts';
import type { Level } from './levels.ts';
import type { Player } from './player.ts';
import { RandomPlayer } from './random.ts';
import { Recruit } from './recruit.ts';
import { Searcher } from './searcher.ts';
import { TRICKS, PassivePlayer } from './tricks.ts';

interface Effort {
  /** The share of a level's evaluations that it gets; by default all. */
  readonly effort?: number;
  /**
   * Also stops each search by the clock, at twice the time that the level is meant to take. The game then depends on
   * the machine's speed.
   */
  readonly capped?: boolean;
}

export const MOST_EFFORT = 10;

type Maker = (random: Random, effort?: Effort) => Player;

/** What the captain spends on an activation. A player's subordinates think as much. */
export const CAPTAIN = { evaluations: 200, milliseconds: 250 };

function searcher(evaluations: number, milliseconds: number): Maker {
  return (random, { effort = 1, capped = false } = {}) =>
    new Searcher(random, {
      evaluations: Math.ceil(evaluations * effort),
      milliseconds: capped ? 2 * milliseconds : Infinity,
    });
}

export const LEVELS: Readonly<Record<Level, Maker>> = {
  cadet: (random) => new Cadet(random),
  recruit: (random) => new Recruit(random),
  captain: searcher(CAPTAIN.evaluations, CAPTAIN.milliseconds),
  veteran: searcher(5600, 500),
  marshal: searcher(64_000, 3000),
};

/** Opponents for testing the levels, which the app does not offer. */
const SPARRING = {
  random: (random) => new RandomPlayer(random),
  dash: (random) => new Recruit(random, TRICKS.dash),
  sit: (random) => new PassivePlayer(random),
  flee: (random) => new Recruit(random, TRICKS.flee),
  grab: (random) => new Recruit(random, TRICKS.grab),
  envelop: (random) => new Recruit(random, TRICKS.envelop),
  hunt: (random) => new Recruit(random, TRICKS.hunt),
} satisfies Record<string, Maker>;

export type PlayerName = Level | keyof typeof SPARRING;

/** Each is made with a random stream of its own. */
export const PLAYERS: Readonly<Record<PlayerName, Maker>> = { ...LEVELS, ...SPARRING };
export const PLAYER_NAMES = Object.keys(PLAYERS) as readonly PlayerName[];

import type { Random } from '../rules/index.ts';
import type { Player } from './player.ts';
import { RandomPlayer } from './random.ts';
import { Recruit } from './recruit.ts';
import { Searcher } from './searcher.ts';
import { DOCTRINES, Sitter } from './tricks.ts';

export interface Effort {
  /** The share of a level's evaluations that it gets; by default all. */
  readonly effort?: number;
  /** Caps thinking by the clock too, at twice the time that the level is meant to take. */
  readonly capped?: boolean;
}

export const MOST_EFFORT = 10;

type Maker = (random: Random, effort?: Effort) => Player;

function searcher(evaluations: number, milliseconds: number): Maker {
  return (random, { effort = 1, capped = false } = {}) =>
    new Searcher(random, Math.ceil(evaluations * effort), capped ? 2 * milliseconds : Infinity);
}

/** The opponents that a person can choose, weakest first. */
export const LEVELS = {
  recruit: () => new Recruit(),
  veteran: searcher(3000, 500),
  marshal: searcher(18_000, 3000),
} satisfies Record<string, Maker>;
export type Level = keyof typeof LEVELS;

const SPARRING = {
  random: (random) => new RandomPlayer(random),
  dash: () => new Recruit(DOCTRINES.dash),
  sit: () => new Sitter(),
  flee: () => new Recruit(DOCTRINES.flee),
  grab: () => new Recruit(DOCTRINES.grab),
} satisfies Record<string, Maker>;

export type PlayerName = Level | keyof typeof SPARRING;

/** Each is made with a random stream of its own. */
export const PLAYERS: Readonly<Record<PlayerName, Maker>> = { ...LEVELS, ...SPARRING };
